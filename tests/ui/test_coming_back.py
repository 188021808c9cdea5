"""The daily climb, the puzzles and the review."""

from datetime import timedelta

import pytest

from game.session.modes import daily
from game.session.modes.daily_deals import FIRST_TWIST_DAY, climb_of
from game.session.modes.puzzles import puzzles
from game.session.storage.progress import finished
from game.session.storage.saves import saves
from tests.browser.scenes import BLUNDERED
from tests.games import decisions
from tests.ui.stage import plain
from ui.commands.general import Go, Play, Show
from ui.commands.review import Scrub, ShowReview, Wind
from ui.commands.start import Resume
from ui.commands.table import AskHint, ShareResult, TypeMove

FIRST_OF_THEME = list({puzzle.theme: puzzle for puzzle in reversed(puzzles().values())}.values())


def climb(stage, day):
    stage.page.fields.pop("auto-end", None)
    record = stage.do(Play("daily", str(day))).session.record
    for _, move in decisions(record._replace(moves=tuple(climb_of(day).line.split(",")))):
        stage.make(move)
    return stage.wait()


def test_only_the_first_attempt_at_a_day_counts_and_its_result_spoils_nothing(stage):
    today = stage.device.day
    climb(stage, today).do(ShareResult()).wait()
    par, [shared] = climb_of(today).par, stage.device.sent
    heading, *picture, score, streak, address = shared.splitlines()
    assert heading == "Jungle Ascent 2026-12-26"
    assert (score) == (f"★★★ At the top in {par} turns.")
    assert streak == "1 day in a row."
    assert address == "https://example.org/#daily=2026-12-26"
    assert [len(line) for line in picture] == [par] * 4
    assert picture[0][-1] == "🟨"
    assert set("".join(picture)) <= set("🟩🟥⬜🟨")
    assert "Next climb in 5 h 12 min" in stage.scene.dock.chart
    counted = daily.attempts(stage.store)
    assert stage.do(Go("start"), Play("daily")).scene.name == "over"
    stage.tap("Try again")
    assert stage.moves == ()
    assert daily.attempts(stage.store) == counted


def test_a_day_says_its_twist_and_its_goal_and_shows_the_next_trap(stage):
    stage.device.day = FIRST_TWIST_DAY
    briefing = plain(stage.do(Play("daily")).scene.large_card.html)
    assert [
        words for words in ("Every trap is a Boulder", "before the cards run out", "★★★ in") if words not in briefing
    ] == []
    assert stage.do(TypeMove("start c1")).scene.large_card is None
    assert "Next trap Boulder" in plain(stage.scene.piles)
    assert stage.do(Go("start"), Resume()).wait().scene.look == climb_of(FIRST_TWIST_DAY).look


@pytest.mark.parametrize(("difficulty", "is_shown"), [("easier", True), ("rulebook", False)])
def test_in_a_team_game_the_next_trap_is_shown_only_on_the_easier_setting(stage, difficulty, is_shown):
    stage.open({"mode": "coop", "players": 2, "difficulty": difficulty})
    assert ("Next trap" in stage.scene.piles) == is_shown
    assert {card.id for card in stage.session.view().traps[1:]} == {"?"}


def test_a_climb_is_saved_like_any_game_and_is_the_same_on_another_device(stage, device):
    stage.do(Play("daily"), TypeMove("start c1"))
    assert stage.do(Go("start"), Resume()).wait().moves == stage.do(Play("daily")).moves == ("start c1",)
    assert device().do(Play("daily"), TypeMove("start c1")).hand == stage.hand


def test_the_par_is_shown_once_while_a_move_is_animated(moving):
    piles = moving.do(Play("daily")).scene.piles
    assert moving.do(TypeMove("start c1")).scene.is_moving
    assert moving.scene.piles == piles


def test_a_past_day_earns_stars_but_no_streak_and_tomorrow_is_not_shown(stage):
    today = stage.device.day
    climb(stage, today - timedelta(1)).do(Show("calendar"))
    assert "25 ★★★" in stage.sheet
    assert "Days in a row: 0" in stage.sheet
    assert stage.do(Play("daily", str(today + timedelta(1)))).session.record.daily == str(today)


def test_a_hint_costs_the_third_star_and_asks_first(stage):
    stage.do(Play("daily"), AskHint()).wait()
    assert "Hint:" not in stage.words
    assert "Hint:" in stage.press("Take a hint").wait().words
    assert daily.attempt_at(stage.store, stage.device.day).had_hint


@pytest.mark.parametrize("puzzle", FIRST_OF_THEME, ids=lambda puzzle: puzzle.theme)
def test_a_puzzle_is_failed_shown_and_then_solved_by_its_hints(stage, puzzle):
    stage.do(Play("puzzle", puzzle.id), TypeMove("end")).wait()
    assert stage.buttons == ["Show how", "Restart"]
    stage.tap("Show how").wait()
    assert list(stage.moves)[: len(puzzle.solution)] == puzzle.solution
    assert stage.store == {}
    stage.tap("Try it yourself")
    while "Next puzzle" not in stage.buttons:
        stage.do(AskHint()).wait()
        stage.make(stage.model.draft.hinted).wait()
    assert finished(stage.store, "hinted-puzzles") == {puzzle.id}
    assert finished(stage.store, "puzzles") == set()
    assert "solved with hints" in stage.do(Show("puzzles", puzzle.idea)).page.dialog.body
    stage.do(Play("puzzle", puzzle.id), *map(TypeMove, puzzle.solution)).wait()
    assert "solved with hints" not in stage.do(Show("puzzles", puzzle.idea)).page.dialog.body


def test_another_line_that_works_is_accepted(stage):
    def has_two_orders(puzzle):
        return puzzle.theme == "summit" and all(
            move.startswith(("play ledge", "play lift")) for move in puzzle.solution[:2]
        )

    puzzle = next(filter(has_two_orders, puzzles().values()))
    first, second, *rest = puzzle.solution
    stage.do(Play("puzzle", puzzle.id), *map(TypeMove, (second, first, *rest))).wait()
    assert stage.buttons == ["Next puzzle"]


def test_a_review_opens_the_hands_and_leads_to_each_turning_point(stage):
    stage.open(*BLUNDERED).do(ShowReview())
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
    stage.do(Wind("previous")).wait().tap(button)
    assert stage.moves == moves
    assert saves(stage.store)[1:] == [old]
