"""Hints, bots and second tries, each of which goes by a plan for a whole turn."""

from datetime import date, timedelta

import pytest

from game.session.modes.daily_deals import FIRST_DAY, climb_of
from tests.games import JUNGLE, asking, position
from tests.sweeps import sweep
from tests.ui.stage import plain
from ui.features.daily.commands import PlayDaily
from ui.table.commands import AskHint, TakeHint, TapElsewhere, TypeMove

CLIMB = position("c2", "a1", board=["vine c2"])
BOT_SECOND = {"players": [{}, {"bot": "normal"}]}


def count_jobs(stage):
    asked, real_work = [], stage.bots.work

    async def work(job, question):
        asked.append(job)
        return await real_work(job, question)

    stage.bots.work = work
    return asked


def follow_hints(stage):
    """To the game's end. A hint is asked for only when no plan is on show, and each of its steps must then be shown."""
    while not stage.wait().model.is_over:
        if stage.scene.name == "curtain":
            stage.reveal()
        stage.do(TakeHint()).wait()
        plan = stage.model.draft.plan
        while plan and not stage.model.is_over:
            assert stage.model.draft.plan.moves == plan.moves
            plan = stage.make(stage.model.draft.hinted).wait().model.draft.plan


def test_a_plan_is_drawn_step_by_step_and_stays_while_it_is_followed(stage):
    asked = count_jobs(stage)
    stage.open(CLIMB).do(AskHint()).wait()
    assert stage.words == "Step 1: Go up. This plan takes you 2 rows up."
    assert plain(stage.scene.marks.preview) == "1 2"
    assert stage.tap("c3").wait().words.startswith("Step 2: Go up.")
    assert plain(stage.scene.marks.preview) == "2"
    assert asked == ["suggest"]


def test_a_plan_goes_when_it_is_left(stage):
    stage.open(CLIMB).do(AskHint()).wait().tap("c1").wait()
    assert "plan" not in stage.words
    assert stage.scene.marks.preview == ""


def test_a_victim_is_not_shown_the_plan_of_the_attacker(stage):
    start = position("a1 trouble", "c10 charm", board=["vine c10"], actions=0)
    stage.open(start, table=asking()).do(AskHint()).wait().do(TypeMove("play trouble p2")).wait()
    assert stage.model.draft.plan is None
    assert stage.reveal().model.draft.plan is None


def test_a_hinted_defence_that_is_passed_over_is_forgotten(stage):
    start = position("a1 slip", "c10 charm", board=["ledge c10"])
    stage.open(start, "play slip p2", table={"open_hands": True}).do(AskHint()).wait()
    assert stage.model.draft.plan.moves == ("play charm",)
    assert stage.do(TypeMove("pass"), TypeMove("end")).wait().model.draft.plan is None


def test_a_bot_is_asked_once_for_a_turn_in_which_it_learns_nothing(stage):
    asked = count_jobs(stage)
    stage.open(position("a1", "c2", board=["vine c2"], turn="p2"), table=BOT_SECOND).wait()
    assert stage.moves == ("step c3", "step c4", "end")
    assert asked == ["suggest"]


def test_a_tap_hurries_the_bots_until_a_person_is_asked(stage):
    stage.open(position("a1", "c2", board=["vine c2"], turn="p2"), table=BOT_SECOND)
    assert stage.scene.dock.note == "Tap the cliff to go faster"
    assert stage.do(TapElsewhere()).model.is_hurried
    assert not stage.wait().model.is_hurried


@pytest.mark.parametrize("days", [0, 34, *map(sweep, [*range(1, 8), *range(35, 42)])])
def test_hints_win_a_daily_climb_in_its_par(stage, days):
    day = stage.device.day = FIRST_DAY + timedelta(days)
    follow_hints(stage.do(PlayDaily()))
    assert stage.session.result == "won"
    assert stage.session.view().round == climb_of(day).par


@pytest.mark.parametrize(("mode", "players"), [("coop", 2), sweep("race", 2), sweep("race", 3)])
def test_hints_can_be_followed_through_a_whole_game(stage, mode, players):
    follow_hints(stage.open({"mode": mode, "players": players}, seed=5, deck=JUNGLE))
    assert stage.session.result is not None


@pytest.mark.parametrize(
    ("start", "words"),
    [
        (position("c3 ladder", "a1", board=["ladder c2", "boulder c5 p2"], actions=0), "leaves you in a hazard's way"),
        (position("c12 charm", "a1", mode="coop", board=["ladder c11"], last_turns=0), "the best that I can find"),
    ],
)
def test_a_hint_to_end_the_turn_promises_no_later_good_that_will_not_come(stage, start, words):
    stage.page.fields.pop("auto-end", None)
    assert words in stage.open(start).do(AskHint()).wait().words


def test_hints_win_a_daily_climb_that_has_left_the_line_of_its_par(stage):
    stage.device.day = day = date(2027, 1, 4)
    start = next(it for it in ("start a1", "start b1") if not climb_of(day).way_to_par((it,)))
    follow_hints(stage.do(PlayDaily(), TypeMove(start)))
    assert stage.session.result == "won"
