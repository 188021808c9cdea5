import pytest

from game.bots.imagining import imagine
from game.formats.reading import read_record
from game.session.jobs.solving import solution, solve
from game.session.modes.puzzles import puzzles, sets, verdict
from game.tools.mining.puzzles import EFFORT, chosen, finds, idea_of, obvious_moves, trimmed
from tests.games import FIXTURES, position, record_of
from tests.sweeps import sweep

PUZZLES = list(puzzles().values())
SAMPLED = [puzzle if index % 10 == 0 else sweep(puzzle) for index, puzzle in enumerate(PUZZLES)]


def test_every_released_puzzle_keeps_its_id_and_is_in_the_set_of_its_idea():
    assert set((FIXTURES / "puzzle-ids.txt").read_text().split()) <= puzzles().keys()
    assert [puzzle.id for puzzle in PUZZLES if puzzle.idea != idea_of(puzzle)] == []
    assert min(map(len, sets().values())) >= 8


@pytest.mark.parametrize("puzzle", SAMPLED, ids=lambda puzzle: puzzle.id)
def test_nothing_can_be_taken_from_it(puzzle):
    assert trimmed(puzzle) == puzzle


@pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle.id)
def test_it_is_solved_with_no_luck(puzzle):
    first = puzzle.record.first_state()
    assert first.deck == ()
    assert first.discard == ()
    assert first.traps == ()
    assert verdict(puzzle.theme, first, first) is None
    for seed in range(3):
        record = puzzle.record._replace(seed=seed, moves=tuple(puzzle.solution))
        assert verdict(puzzle.theme, first, record.last_state()) == "solved"


@pytest.mark.parametrize("puzzle", SAMPLED, ids=lambda puzzle: puzzle.id)
def test_it_is_not_solved_by_the_obvious_move(puzzle):
    first = puzzle.record.first_state()
    for move in obvious_moves(puzzle.theme, first):
        assert solution(puzzle.theme, imagine(first, move), EFFORT) is None


def test_a_way_that_begins_by_climbing_down_is_found():
    record = read_record((FIXTURES / "faults" / "way-down-first.json").read_bytes())
    moves, _ = solve(record._replace(moves=("step c10",)).to_json(), "stop")
    last = record._replace(moves=("step c10", *moves)).last_state()
    assert verdict("stop", record.first_state(), last) == "solved"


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
