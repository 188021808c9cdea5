"""The screens and the way between them."""

import re

from tests.browser.scenes import ONE_STEP_LEFT, SIMPLE, ambush
from tests.games import FROZEN, position
from ui.core.common import Back, Redo, ShowGallery, Speak, Undo
from ui.core.routes import ToStart
from ui.table.commands import AskHint, ShowLog, StepThrough, TypeMove
from ui.table.log import MOVES_ON_A_PAGE

WITH_BOT = {"players": [{}, {"bot": "normal"}]}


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
    moving.do(ToStart()).wait().tick()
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
    assert "Parrot wins!" in stage.scene.finale
    assert "polyline" not in stage.scene.dock.chart
    stage.do(StepThrough("previous"))
    assert stage.scene.finale == ""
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
