"""The daily climb."""

from datetime import date, timedelta

import pytest

from game.session.modes import daily
from game.session.modes.daily_deals import FIRST_TWIST_DAY, climb_of
from tests.games import decisions
from tests.ui.stage import plain
from ui.core.routes import ShowCalendar, ToStart
from ui.features.daily.commands import PlayDaily
from ui.features.start.commands import Resume
from ui.table.commands import AskHint, ShareResult, TapElsewhere, TypeMove


def climb(stage, day):
    stage.page.fields.pop("auto-end", None)
    record = stage.do(PlayDaily(str(day))).session.record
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
    assert streak == "Days played in a row: 1."
    assert address == "https://example.org/#daily=2026-12-26"
    assert [len(line) for line in picture] == [par] * 4
    assert picture[0][-1] == "🟨"
    assert set("".join(picture)) <= set("🟩🟥⬜🟨")
    assert "Next climb in 5 h 12 min" in stage.scene.dock.chart
    counted = daily.attempts(stage.store)
    assert stage.do(ToStart(), PlayDaily()).scene.name == "over"
    stage.tap("Try again")
    assert stage.moves == ()
    assert daily.attempts(stage.store) == counted


def test_a_day_says_its_twist_and_its_goal_and_shows_the_next_trap(stage):
    stage.device.day = FIRST_TWIST_DAY
    briefing = plain(stage.do(PlayDaily()).scene.large_card.html)
    assert [
        words for words in ("Every trap is a Boulder", "before the cards run out", "★★★ in") if words not in briefing
    ] == []
    assert stage.do(TapElsewhere()).scene.large_card is None
    assert stage.do(TypeMove("start c1")).scene.large_card is None
    assert "Next trap Boulder" in plain(stage.scene.piles)
    assert stage.do(ToStart(), Resume()).wait().scene.look == climb_of(FIRST_TWIST_DAY).look


@pytest.mark.parametrize(("difficulty", "is_shown"), [("easier", True), ("rulebook", False)])
def test_in_a_team_game_the_next_trap_is_shown_only_on_the_easier_setting(stage, difficulty, is_shown):
    stage.open({"mode": "coop", "players": 2, "difficulty": difficulty})
    assert ("Next trap" in stage.scene.piles) == is_shown
    assert {card.id for card in stage.session.view().traps[1:]} == {"?"}


def test_a_climb_is_saved_like_any_game_and_is_the_same_on_another_device(stage, device):
    stage.do(PlayDaily(), TypeMove("start c1"))
    assert stage.do(ToStart(), Resume()).wait().moves == stage.do(PlayDaily()).moves == ("start c1",)
    assert device().do(PlayDaily(), TypeMove("start c1")).hand == stage.hand


def test_the_par_is_shown_once_while_a_move_is_animated(moving):
    piles = moving.do(PlayDaily()).scene.piles
    assert moving.do(TypeMove("start c1")).scene.is_moving
    assert moving.scene.piles == piles


def test_a_past_day_earns_stars_but_no_streak_and_tomorrow_is_not_shown(stage):
    today = stage.device.day
    climb(stage, today - timedelta(1)).do(ShowCalendar())
    assert "25 ★★★" in stage.sheet
    assert "Days in a row: 0" in stage.sheet
    assert stage.do(PlayDaily(str(today + timedelta(1)))).session.record.daily == str(today)


def test_a_hint_costs_the_third_star_and_asks_first(stage):
    stage.do(PlayDaily(), AskHint()).wait()
    assert "Hint:" not in stage.words
    assert "Hint:" in stage.press("Take a hint").wait().words
    assert daily.attempt_at(stage.store, stage.device.day).had_hint


def test_a_day_with_the_older_cards_says_that_it_has_no_handholds(stage):
    assert "no handholds" in str(stage.do(PlayDaily()).scene)
    stage.device.day = date(2027, 2, 1)
    assert "no handholds" not in str(stage.do(PlayDaily()).scene)
