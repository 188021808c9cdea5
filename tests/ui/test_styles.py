"""The family style, head starts and the short cliff."""

import pytest

from game.session.table.seating import STYLES, field_name
from game.session.table.session import Session
from tests.browser.scenes import ambush
from tests.games import position
from tests.ui.ceremony import ceremony
from ui.commands.table import Redo, Reveal, TypeMove, Undo
from ui.screens.start import NewGame

FAMILY = dict.fromkeys(STYLES["family"], True)
ONE_ACTION = position("c1 ladder", "e1", actions=1, deck=["vine"] * 4)


def test_start_cells_are_tapped_without_lifting_the_curtain(stage):
    stage.do(NewGame())
    for cell in ("b1", "c1"):
        assert (stage.scene.name, stage.hand, cell in stage.targets) == ("curtain", [], True)
        stage.tap(cell, is_repeat=True)
    assert (stage.moves, stage.scene.name, stage.targets) == (("start b1", "start c1"), "curtain", [])


@pytest.mark.parametrize(("held", "screen"), [("charm", "curtain"), ("vine", "table")])
def test_only_who_can_answer_is_asked_and_the_asking_cannot_be_undone(stage, held, screen):
    stage.open(ambush(held), table=FAMILY).do(TypeMove("play slip p2"))
    assert (stage.scene.name, Undo in stage.scene.tools) == (screen, False)


def test_a_spent_turn_ends_by_itself_and_one_undo_takes_back_its_last_move_too(stage):
    stage.open(ONE_ACTION, table=FAMILY).tap("b1")
    assert (stage.words, Undo in stage.scene.tools) == ("Nothing more to do, so your turn is ending.", True)
    assert (stage.wait().moves, stage.scene.name) == (("step b1", "end"), "curtain")
    assert Session(stage.app.screen.session.record).record.moves == stage.moves
    assert stage.do(Undo(), Reveal()).wait().moves == ()
    assert stage.do(Redo()).wait().moves == ("step b1", "end")


def test_a_turn_does_not_end_before_its_undo_or_over_cards_just_drawn(stage):
    assert stage.open(ONE_ACTION, table=FAMILY).tap("b1").do(Undo()).wait().moves == ()
    assert stage.tap("Draw cards").wait().moves == ("draw",)


def test_the_family_style_has_no_empty_hand_over_and_half_the_ceremony():
    strict, family = (ceremony(style, seeds=range(3)) for style in ("strict", "family"))
    assert strict["empty hand-overs"] > 0 == family["empty hand-overs"]
    assert family["taps that are not moves"] <= strict["taps that are not moves"] / 2


def test_a_head_start_follows_its_player_and_lasts_its_turns(stage):
    stage.world.fields |= {"first": "2", "head-start-1": "2", field_name("open_hands"): "on"}
    stage.do(NewGame()).tap("a1", "g1")
    actions = []
    for _ in range(6):
        actions.append(stage.app.screen.session.view().actions)
        stage.do(TypeMove("end"))
    assert actions == [2, 3, 2, 3, 2, 2]


@pytest.mark.parametrize("players", "234")
def test_the_short_cliff(stage, players):
    stage.world.fields |= {"short-cliff": "on", "players": players}
    assert stage.do(NewGame()).scene.board.cliff.grid.rows == 8
