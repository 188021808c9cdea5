"""Choosing a cliff, reading its terrain, and painting one."""

import json

import pytest

from game import CLIFFS
from game.decks.cliffs import OFFERED_CLIFFS
from game.tools.site.form import form_blanks
from tests.games import position
from tests.ui.features.editor.test_editor import saved
from tests.ui.stage import plain
from tests.ui.words.test_words import ENGLISH
from ui.core.common import Undo
from ui.core.routes import OpenLink, ToStart
from ui.features.editor.commands import (
    CopyCliff,
    LeavePage,
    NewDeck,
    Nudge,
    OpenCard,
    OpenCliff,
    Paint,
    PlayWithDeck,
    SetField,
    ShareDeck,
)
from ui.features.history.commands import ShowSaves
from ui.features.start.commands import NewGame, Resume
from ui.table.commands import GiveUp, NextCliff


@pytest.mark.parametrize("name", CLIFFS)
def test_each_cliff_has_a_name_and_an_idea(name):
    assert {f"cliff_{name}", f"cliff_{name}_note"} <= ENGLISH["page"].keys()


def test_a_rematch_keeps_the_cliff_or_moves_on_to_the_next(stage):
    stage.page.fields["cliff"] = OFFERED_CLIFFS[-1]
    stage.do(NewGame(), GiveUp(0)).tap("Play again")
    assert stage.session.ruleset.deck.terrain.name == OFFERED_CLIFFS[-1]
    assert "Try Temple" in stage.do(GiveUp(0)).scene.dock.chart
    stage.do(NextCliff(), ToStart(), Resume()).wait()
    assert stage.session.ruleset.deck.terrain.name == OFFERED_CLIFFS[0]
    assert stage.session.table.games_played == 2
    assert "Race · Temple" in stage.do(ToStart(), ShowSaves()).sheet


def test_terrain_says_what_it_is_to_a_tap_and_to_a_screen_reader(stage):
    stage.open(position("a1", "b1"), cliff="terraces")
    assert stage.tap("d6").words.startswith("Rock shelf: Stand on it.")
    assert stage.scene.marks.labels[stage.cell("d6")] == "d6, Rock shelf"


def test_a_painted_cliff_is_played_and_travels_in_the_decks_file_and_link(stage, device):
    stage.do(NewDeck("canopy"), OpenCliff(), CopyCliff("bare"), SetField("rows", "4"), SetField("columns", "5"))
    stage.do(Paint(0, 2), SetField("brush", "^"), Paint(4, 1), LeavePage())
    lines = [".....", "....^", "#....", "_____"]
    assert saved(stage).data["cliff"] == lines
    other = device().do(OpenLink(stage.do(ShareDeck()).page.dialog.text)).wait()
    for each in (other, stage.do(PlayWithDeck())):
        assert list(each.do(NewGame()).wait().scene.board.cliff.grid.lines) == lines
    other.page.fields["own-cliff"] = "fork"
    assert other.do(ToStart(), NewGame()).wait().session.ruleset.deck.terrain.name == "fork"


@pytest.mark.parametrize("deck", ["canopy", "jungle"])
@pytest.mark.parametrize(
    "edits",
    [
        [Paint(1, 1), Paint(1, 1)],
        [*[Nudge("rows", -1)] * 9, *[Nudge("rows", 1)] * 9],
        [Nudge("columns", 1), Paint(1, 1), Paint(1, 1), Nudge("columns", -1)],
    ],
    ids=["a cell", "rows", "both"],
)
def test_an_edit_of_the_cliff_and_its_reverse_change_nothing(stage, deck, edits):
    before = saved(stage.do(NewDeck(deck))).data
    assert saved(stage.do(OpenCliff(), *edits, LeavePage())).data == before


def test_undo_shows_the_cliff_that_it_changes(stage):
    stage.do(NewDeck("canopy"), OpenCliff(), Paint(1, 1), LeavePage(), OpenCard(0), Undo())
    assert "The cliff" in plain(stage.scene.parts.head)


def test_the_short_cliffs_switch_becomes_the_short_cliff(device):
    stage = device(stored={"settings": '{"short-cliff": true, "theme": "dark"}'})
    assert json.loads(stage.store["settings"]) == {"cliff": "hill", "theme": "dark"}


@pytest.mark.parametrize("field", ["cliff", "own-cliff"])
@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("terraces", "temple"),
        ("gorge", "fork"),
        ("waterfall", "cascade"),
        ("ruin", "spire"),
        ("chimney", "gusts"),
        ("overhang", "caves"),
        ("knoll", "hill"),
        ("bare", "bare"),
    ],
)
def test_a_chosen_cliff_that_is_no_longer_offered_becomes_the_nearest_that_is(device, field, old, new):
    stage = device(stored={"settings": json.dumps({field: old, "name-1": "gorge"})})
    assert json.loads(stage.store["settings"]) == {field: new, "name-1": "gorge"}


def test_only_the_cliffs_on_offer_can_be_chosen(stage):
    editor = stage.do(NewDeck("canopy"), OpenCliff()).scene.parts.form
    picker = stage.do(LeavePage(), PlayWithDeck()).scene.own_deck
    for markup in (editor, picker, form_blanks()["cliffs"]):
        assert tuple(name for name in CLIFFS if f'value="{name}"' in markup) == OFFERED_CLIFFS


def test_a_fingers_first_tap_on_water_only_warns(stage):
    stage.open(position("d3", "a1", board=["ladder d2"]), cliff="waterfall").tap("e3", by="finger")
    assert stage.moves == ()
    assert stage.words.startswith("That will carry you down")
    assert stage.tap("e3", by="finger").moves == ("step e3",)


def test_where_a_path_does_not_fit_above_the_climber_its_ghost_is_beside_them(stage):
    stage.open(position("d3 ladder", "a1", board=["ladder d2"]), cliff="waterfall").tap("ladder")
    assert stage.scene.marks.ghost.corner == stage.cell("c3")
