from collections import Counter
from itertools import pairwise

import pytest

from game.bots.imagining import imagine
from game.session.jobs.solving import solution, solve
from game.session.modes.puzzles import puzzles, verdict
from game.tools.mining.puzzles import EFFORT, chosen, finds, obvious_moves
from tests.games import position, record_of
from tests.sweeps import sweep

PUZZLES = list(puzzles().values())
SAMPLED = [puzzle if index % 10 == 0 else sweep(puzzle) for index, puzzle in enumerate(PUZZLES)]


def test_there_are_enough_of_each_theme_in_rising_difficulty():
    assert len(PUZZLES) >= 100
    assert min(Counter(puzzle.theme for puzzle in PUZZLES).values()) >= 20
    assert all(easier.level <= harder.level for easier, harder in pairwise(PUZZLES) if easier.theme == harder.theme)


@pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle.id)
def test_it_is_solved_with_no_luck(puzzle):
    first = puzzle.record.first_state()
    assert (first.deck, first.discard, first.traps, verdict(puzzle.theme, first, first)) == ((), (), (), None)
    for seed in range(3):
        record = puzzle.record._replace(seed=seed, moves=tuple(puzzle.solution))
        assert verdict(puzzle.theme, first, record.last_state()) == "solved"


@pytest.mark.parametrize("puzzle", SAMPLED, ids=lambda puzzle: puzzle.id)
def test_it_is_not_solved_by_the_obvious_move(puzzle):
    first = puzzle.record.first_state()
    for move in obvious_moves(puzzle.theme, first):
        assert solution(puzzle.theme, imagine(first, move), EFFORT) is None


def test_a_way_that_begins_by_climbing_down_is_found():
    puzzle = next(it for it in PUZZLES if it.theme == "stop")
    moves, _ = solve(puzzle.record._replace(moves=("step c10",)).to_json(), "stop")
    last = puzzle.record._replace(moves=("step c10", *moves)).last_state()
    assert verdict("stop", puzzle.record.first_state(), last) == "solved"


def test_no_way_is_said_only_when_every_line_has_been_tried(monkeypatch):
    start = position("a1 ladder", "e11", board=["ladder e11"])
    assert solve(record_of(start).to_json(), "stop") == "no_way"
    monkeypatch.setattr("game.session.jobs.solving.HINT_EFFORT", 10)
    assert solve(record_of(start).to_json(), "stop") == "not_found"


@pytest.mark.sweep
def test_mining_finds_puzzles():
    seeds = range(7, 99)  # Most games give no puzzle, and that of seed 7 gives one quickly.
    found = next(filter(None, map(finds, seeds)))
    [puzzle] = chosen(found, found[0].puzzle.theme, 1)
    last = puzzle.record._replace(moves=tuple(puzzle.solution)).last_state()
    assert verdict(puzzle.theme, puzzle.record.first_state(), last) == "solved"
