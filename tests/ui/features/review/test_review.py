"""Looking back at a finished game."""

import re

import pytest

from game.session.jobs.review import Review
from game.session.storage.saves import saves
from tests.browser.scenes import BLUNDERED
from tests.games import position
from tests.ui.stage import plain
from ui.features.review.commands import NextTurningPoint, ReviewSeat, ShowChart
from ui.features.review.notes import chances_picture
from ui.table.commands import AskHint, LookBack, Scrub, StepThrough, TypeMove


def test_a_review_opens_the_hands_and_leads_to_each_turning_point(stage):
    stage.open(*BLUNDERED).do(LookBack(), ShowChart())
    assert "<progress" in stage.scene.dock.chart
    stage.wait().tap("Next big moment")
    assert "A better plan takes you to the top." in plain(stage.scene.dock.move)
    assert plain(stage.scene.marks.preview) == "1 2"
    assert "Snake" in repr(stage.scene.seats)
    stage.do(Scrub(0.5, is_tap=True), AskHint()).wait()
    assert plain(stage.scene.dock.move).startswith("1/2 · Hint: Go up")


@pytest.mark.parametrize(("button", "moves"), [("Play from here", ("end",)), ("Same cards again", ())])
def test_playing_on_from_a_review_leaves_the_old_game_alone(stage, button, moves):
    [old] = saves(stage.open(*BLUNDERED).store)
    stage.do(StepThrough("last"), *([StepThrough("previous")] if moves else [])).wait().tap(button)
    assert stage.moves == moves
    assert saves(stage.store)[1:] == [old]


@pytest.fixture
def at_mistake(stage):
    return stage.open(*BLUNDERED).do(LookBack()).wait().do(NextTurningPoint())


def test_a_mark_says_the_step_that_the_chart_shows(at_mistake):
    assert "chance to win: 100%" in plain(at_mistake.scene.dock.chart)
    assert plain(at_mistake.scene.dock.move).startswith("?? Big mistake 100% → 0%")
    assert "mistake" in plain(at_mistake.do(ReviewSeat(1)).wait().scene.dock.move)
    assert "Try it again" not in at_mistake.buttons


def test_the_better_line_plays_itself_and_leads_back(at_mistake):
    assert at_mistake.tap("Show me").wait().moves == ("play lift c11", "step c11")
    assert "Try it again" in at_mistake.tap("Go back").buttons


def test_a_mistake_is_tried_again_until_it_is_mended_and_nothing_is_saved(at_mistake):
    stored = dict(at_mistake.store)
    assert at_mistake.tap("Try it again").do(TypeMove("end")).wait().words.startswith("There is a better way")
    at_mistake.tap("Try it again").do(TypeMove("play lift c11"), TypeMove("step c11")).wait()
    assert at_mistake.words.startswith("Well done")
    assert dict(at_mistake.store) == stored


def test_a_better_turn_can_be_played_on_from(at_mistake):
    at_mistake.tap("Try it again").do(TypeMove("play lift c11"), TypeMove("step c11")).wait().tap("Keep playing").wait()
    assert at_mistake.moves == ("play lift c11", "step c11")
    assert at_mistake.session.record.practice


def test_it_opens_at_once_on_the_best_moment_and_then_on_the_one_thing_to_learn(stage):
    fall = position("a1 slip ladder", "e9", board=["ladder e9"])
    stage.open(fall, "play slip p2", "play ladder a2", "resign p1").do(LookBack())
    assert "The best moment Frog falls 8 rows!" in plain(stage.scene.dock.chart)
    assert stage.wait().scene.board.at[1] == stage.cell("e1")
    assert stage.tap("Play from here").moves == ()

    stage.open(*BLUNDERED).do(LookBack()).tap("One thing to learn").wait()
    assert "Parrot chose: End turn. A better plan takes you to the top." in plain(stage.scene.dock.chart)
    assert stage.buttons == ["Play from here", "Show me", "Try it again"]
    assert "polyline" in stage.do(ShowChart()).scene.dock.chart


def test_of_marks_that_would_cover_each_other_the_largest_is_drawn(stage):
    review = Review(99)
    steps = {10: (75, ("good_luck", None)), 11: (5, ("bad_luck", None)), 60: (80, ("good_move", None))}
    review.add([steps.get(made, (50, None)) for made in range(100)])
    chart = chances_picture(stage.open(*BLUNDERED).model.wording, review, [1] * 100, 0, 0)
    assert sorted(re.findall(r'class="mark (\w+)', chart)) == ["bad_luck", "good_move"]


@pytest.mark.parametrize(("bot", "lesson"), [(None, 0), ("easy", None)])
def test_the_thing_to_learn_is_never_a_robots_mistake(stage, bot, lesson):
    session = stage.open(*BLUNDERED, table={"players": [{"bot": bot}, {}]}).session
    review = Review(session.moves_made)
    review.add([(100, None), (0, ("blunder", (["draw"], [])))])
    assert review.lesson(session) == lesson
