"""Hints in a climb win where a win can be proved, and never claim one that is not."""

import random

import pytest

from game.rules.goal import may_reach_goal
from game.rules.legal import legal_moves
from game.rules.notation import write_move
from game.session.jobs.proving import Prover
from game.session.modes.expedition import LEARNER, climbs
from game.session.modes.goals import Ascent
from game.session.table.draft import Cue
from tests.games import MONSOON, position, state_of
from tests.sweeps import sweep
from ui.features.expedition.commands import PlayClimb
from ui.table.commands import AskHint, TypeMove

TEAM_CLIMBS = [id for id, climb in climbs().items() if not climb.rival]
CHECKING_WIDTH = 12  # none that the hints try


def follow_hints(stage):
    """Returns what the hints said in place of a plan, if they did, and whether any spoke of the top."""
    has_promised = False
    while not stage.wait().model.is_over:
        draft = stage.do(AskHint()).wait().model.draft
        if not draft.plan:
            return draft.remark, has_promised
        has_promised |= "takes you to the top" in stage.words
        stage.do(TypeMove(write_move(draft.hinted, draft.view.cliff.grid)))
    return None, has_promised


def is_won(stage, id):
    return bool(Ascent.of(climbs()[id], stage.session).stars)


@pytest.mark.parametrize("id", climbs())
def test_hints_win_from_the_start(stage, id):
    follow_hints(stage.do(PlayClimb(id, "alone")))
    assert is_won(stage, id)


@pytest.mark.parametrize("id", [TEAM_CLIMBS[0], *map(sweep, TEAM_CLIMBS[1:])])
def test_two_people_can_do_any_team_climb(stage, id):
    follow_hints(stage.do(PlayClimb(id, "guest")))
    assert stage.session.seats.people == [0, 1]
    assert is_won(stage, id)


@pytest.mark.parametrize(
    ("id", "seed"), [*((id, 0) for id in list(climbs())[::6]), *(sweep(id, seed) for id in climbs() for seed in (1, 2))]
)
def test_after_wandering_off_the_line_hints_win_or_say_that_they_cannot(stage, id, seed):
    dice, line = random.Random(f"{id} {seed}"), climbs()[id].wins[0].split(", ")
    stage.page.fields.pop("auto-end", None)
    session, leaving = stage.do(PlayClimb(id, "alone")).session, dice.randrange(len(line) // 2)
    while stage.wait().session.moves_made < leaving:
        stage.do(TypeMove(line[session.moves_made]))
    for _ in range(1 + seed % 2):
        if moves := stage.wait().model.draft.moves:
            verb = dice.choice(sorted({move.verb for move in moves}))
            stage.do(
                TypeMove(write_move(dice.choice([it for it in moves if it.verb == verb]), session.view().cliff.grid))
            )
    state = stage.wait().session.record.last_state()
    can_be_proved = next(Prover(session.table, LEARNER).wins(state, CHECKING_WIDTH), None) is not None
    refusal, has_promised = follow_hints(stage)
    assert is_won(stage, id) or not (can_be_proved or has_promised)
    assert refusal in (None, Cue.NO_WAY, Cue.NOT_FOUND)


def test_with_no_way_left_both_the_coach_and_the_hint_say_so(stage):
    stage.do(PlayClimb("broken-stairs"))
    while may_reach_goal(view := stage.wait().session.view(), LEARNER):
        far = [move for move in legal_moves(view) if move.verb == "play"] or legal_moves(view)
        stage.do(TypeMove(write_move(far[-1], view.cliff.grid)))
    assert "no way to the goal" in stage.scene.goal
    assert stage.do(AskHint()).wait().model.draft.remark is Cue.NO_WAY


@pytest.mark.parametrize(
    ("players", "fields", "can"),
    [
        (["c10 ladder"], {}, True),
        (["c9 ladder"], {"board": ["ladder c8"]}, False),
        (["c9 ladder charm"], {"board": ["ladder c8"]}, True),
        (["c12", "a1"], {"board": []}, False),
        (["c11", "a1 helping-hand"], {"board": ["ladder c11"]}, True),
        (["c10 ladder"], {"prizes": ["gem h5"]}, False),
    ],
    ids=["a ladder", "a row short", "and a handhold", "a friend left behind", "who may be pulled up", "a far gem"],
)
def test_the_goal_is_for_everybody_and_every_gem(players, fields, can):
    start = position(*players, mode="coop", **{"board": ["ladder c9"], "last_turns": 99} | fields)
    assert may_reach_goal(state_of(start, deck=MONSOON), LEARNER) is can


@pytest.mark.parametrize("id", climbs())
def test_the_goal_is_never_denied_on_the_way_to_it(stage, id):
    record = stage.do(PlayClimb(id, "alone")).session.record
    for win in climbs()[id].wins:
        states = record._replace(moves=tuple(win.split(", "))).replay(record.first_state())
        assert all(may_reach_goal(state, LEARNER) for _, _, state in states)
