"""The screens and the way between them."""

import asyncio
import json
import re

import pytest

from game.formats import link
from game.session.storage.saves import saves
from game.session.table.seating import SWITCHES, field_name
from game.tools.site.archives import WEB
from tests.browser.player import with_deck
from tests.browser.scenes import ONE_STEP_LEFT, SIMPLE, ambush
from tests.games import FROZEN, position
from ui.commands.general import Back, CloseDialog, Go, OpenFile, OpenLink, Show, ShowGallery, ShowMenu, Speak
from ui.commands.reading import read_command
from ui.commands.review import Wind
from ui.commands.start import NewGame, Resume
from ui.commands.table import AskHint, Redo, ShowLog, TypeMove, Undo
from ui.sheets.log import MOVES_ON_A_PAGE

WITH_BOT = {"players": [{}, {"bot": "normal"}]}


def file_of(record, arrival=None):
    async def read():
        if arrival:
            await arrival.wait()
        return json.dumps(with_deck(record)).encode()

    return OpenFile("game.json", read)


def test_every_button_of_the_page_names_a_command():
    named = re.findall(r'data-action="([\w-]+)"(?: data-value="([^"]+)")?', (WEB / "index.html").read_text("utf-8"))
    assert len(named) > 15
    assert [read_command(*name).action for name in named] == [action for action, _ in named]


@pytest.mark.parametrize("switch", SWITCHES)
@pytest.mark.parametrize("mode", ["race", "coop"])
def test_each_switch_changes_a_new_game_of_its_modes(stage, monkeypatch, switch, mode):
    monkeypatch.setattr("ui.screens.start.fresh_seed", lambda: 1)
    records = []
    for on in ({}, {field_name(switch): "on"}):
        stage.page.fields |= {"mode": mode, **on}
        records.append(stage.do(Go("start"), NewGame()).session.record._replace(id="").to_data())
    assert (records[0] != records[1]) == (mode in SWITCHES[switch])
    assert stage.app.context.say(f"page.{switch}")
    assert stage.app.context.say(f"page.{switch}_note")


def test_a_file_that_opens_late_does_not_replace_a_game_begun_meanwhile(stage):
    arrival = asyncio.Event()
    stage.do(file_of(SIMPLE, arrival)).tick()
    begun = stage.do(NewGame()).app.screen
    arrival.set()
    stage.wait().tick()
    assert stage.app.screen == begun
    assert len(saves(stage.store)) == 1
    assert stage.page.notices == [
        "Your file or link had not opened yet. To see it, open it again from the start screen."
    ]


def test_of_two_things_opened_the_later_counts(stage):
    arrival = asyncio.Event()
    stage.do(file_of(SIMPLE, arrival), OpenLink(f"#{link.pack(json.dumps(with_deck(ONE_STEP_LEFT)))}")).wait()
    arrival.set()
    stage.tick()
    assert stage.scene.board.at[0] == stage.cell("c11")
    assert stage.page.notices == []


def test_a_bad_move_in_a_file_is_named_and_the_game_before_it_offered(stage):
    stage.do(file_of({"position": SIMPLE, "moves": ["draw", "step a9"]})).wait()
    assert "game.json: move 2" in stage.page.dialog.body
    assert stage.press("Play on").moves == ("draw",)


def test_back_closes_a_dialog_and_then_leaves_the_game_saved(stage):
    stage.open(SIMPLE).do(TypeMove("draw"), ShowMenu(), Back())
    assert stage.page.dialog is None
    assert stage.scene.name == "table"
    assert stage.do(Back()).scene.name == "start"
    assert stage.do(Resume()).wait().moves == ("draw",)


def test_a_save_is_deleted_only_after_a_question(stage):
    stage.open(SIMPLE).do(Go("start"), Show("saves")).press("Delete")
    assert saves(stage.store)
    stage.press("Delete")
    assert not any(stage.store.values())
    assert stage.scene.resume == ""


def test_a_tap_skips_the_animation_and_answers_only_within_the_turn(moving):
    moving.open(SIMPLE).wait().tap("b1")
    assert moving.scene.is_moving
    assert moving.tap("a1").moves == ("step b1", "step a1")
    moving.open(position("c1", "e1", board=["boulder c9 p2"], actions=0)).tap("End turn")
    assert moving.model.is_watching
    assert moving.tap("f1").moves == ("end",)
    assert moving.scene.name == "curtain"


def test_redo_outlasts_the_curtain(stage):
    stage.open(SIMPLE).do(TypeMove("end"), Undo()).reveal()
    assert Redo in stage.scene.tools
    assert stage.do(Redo()).moves == ("end",)


def test_a_bot_plays_its_turn_and_stops_when_the_game_is_left(moving):
    moving.open(ambush(), table=WITH_BOT).do(TypeMove("end")).wait()
    assert moving.moves[-1] == "end"
    assert moving.scene.dock.hand_label == "Parrot's cards"
    session = moving.session
    made = moving.do(TypeMove("end")).moves
    moving.do(Go("start")).wait().tick()
    assert session.record.moves == made


def test_a_hint_that_comes_after_a_move_is_dropped(stage):
    stage.open(position("c10 lift", "a1", board=["ledge c10"])).do(AskHint()).wait()
    assert stage.words == "Step 1: Lay Lift above you. This plan takes you to the top."
    stage.open(SIMPLE).do(AskHint(), TypeMove("step b1")).wait().tick()
    assert "plan" not in stage.words


def test_the_language_changes_in_the_middle_of_a_move(moving):
    moving.open(SIMPLE).wait().do(TypeMove("end"), Speak("ru"))
    assert not moving.scene.is_moving
    assert moving.scene.dock.slider.text == "Я — Лягушка"


def test_a_finished_game_is_wound_back_and_played_again(stage):
    stage.open(ONE_STEP_LEFT).do(TypeMove("step c12"))
    assert stage.scene.board.winners == (0,)
    assert "polyline" not in stage.scene.dock.chart
    stage.do(Wind("previous"))
    assert stage.scene.board.winners == ()
    assert "polyline" in stage.scene.dock.chart
    assert stage.scene.name == "over"
    assert stage.scene.board.at[0] == stage.cell("c11")
    assert stage.do(Back()).tap("Play again").scene.dock.slider.text.startswith("I am Frog")


def test_a_long_log_is_shown_a_page_at_a_time(stage):
    stage.open(position("a1", "g1"), *["end"] * 1001, deck=type(FROZEN)({**FROZEN.data, "rounds": 999})).do(ShowLog())
    rounds = []
    while True:
        page = re.findall(r"Round (\d+)", stage.page.dialog.body)
        assert len(page) <= MOVES_ON_A_PAGE
        rounds = page + rounds
        if "Earlier" not in stage.page.dialog.body:
            break
        stage.press("Earlier")
    assert rounds == [str(turn // 2 + 1) for turn in range(1, 1002)]


def test_the_cost_of_drawing_a_deck_does_not_grow_with_its_shapes(stage):
    cards = {f"slab-{number}": {"kind": "path", "count": 1, "shape": ["^#" * 13] * 59} for number in range(3)}
    deck = type(FROZEN)({"board": {"columns": 26, "rows": 60}, "cards": cards})
    stage.open(position("a1", "b1"), deck=deck).do(ShowGallery())
    assert stage.page.dialog.body.count("<") < 50 * len(cards)


def test_a_command_that_drawing_itself_raises_waits_for_the_drawing_to_end(stage):
    drawn = []

    def draw(picture):
        dialog = picture().dialog
        if not dialog:
            stage.app.dispatch(ShowMenu())
        drawn.append(dialog)

    stage.page.draw = draw
    stage.do(Go("start"))
    assert drawn == [None, "menu"]


def test_the_table_goes_on_once_the_sheet_about_a_crash_is_closed(stage):
    stage.open(position("a1", "c1"), table={"players": [{}, {"bot": "easy"}]}).do(TypeMove("end"))
    stage.app.crash(RuntimeError())
    stage.errors.clear()
    assert stage.do(CloseDialog()).wait().session.view().round == 2
