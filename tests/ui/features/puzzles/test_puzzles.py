"""The puzzles."""

import json

import pytest

from game.session.modes.puzzles import Puzzle, puzzles
from game.session.storage.progress import finished, solved_puzzles
from tests.games import FIXTURES
from ui.core.routes import ShowPuzzles, ToStart
from ui.features.puzzles.commands import PlayPuzzle, ShowSolution
from ui.table.commands import AskHint, TypeMove

FIRST_OF_THEME = list({puzzle.theme: puzzle for puzzle in reversed(puzzles().values())}.values())


@pytest.mark.parametrize("puzzle", FIRST_OF_THEME, ids=lambda puzzle: puzzle.theme)
def test_a_puzzle_is_failed_shown_and_then_solved_by_its_hints(stage, puzzle):
    stage.do(PlayPuzzle(puzzle.id), TypeMove("end")).wait()
    assert stage.buttons == ["Show how", "Restart"]
    stage.tap("Show how").wait()
    assert list(stage.moves)[: len(puzzle.solution)] == puzzle.solution
    assert solved_puzzles(stage.store) == set()
    stage.tap("Try it yourself")
    while "Next puzzle" not in stage.buttons:
        stage.do(AskHint()).wait()
        stage.make(stage.model.draft.hinted).wait()
    assert finished(stage.store, "hinted-puzzles") == {puzzle.id}
    assert finished(stage.store, "puzzles") == set()
    assert "solved with hints" in stage.do(ShowPuzzles(puzzle.idea)).page.dialog.body
    stage.do(PlayPuzzle(puzzle.id), *map(TypeMove, puzzle.solution)).wait()
    assert "solved with hints" not in stage.do(ShowPuzzles(puzzle.idea)).page.dialog.body


def test_another_line_that_works_is_accepted(stage):
    def has_two_orders(puzzle):
        return puzzle.theme == "summit" and all(
            move.startswith(("play ledge", "play lift")) for move in puzzle.solution[:2]
        )

    puzzle = next(filter(has_two_orders, puzzles().values()))
    first, second, *rest = puzzle.solution
    stage.do(PlayPuzzle(puzzle.id), *map(TypeMove, (second, first, *rest))).wait()
    assert stage.buttons == ["Next puzzle"]


def test_a_puzzles_rival_who_falls_onto_a_ring_stops_somewhere(stage, monkeypatch):
    start = json.loads((FIXTURES / "faults" / "slip-onto-ring.json").read_bytes())["position"]
    puzzle = Puzzle("ring", "summit", "rides", start, [])
    monkeypatch.setitem(puzzles(), puzzle.id, puzzle)
    stage.do(PlayPuzzle(puzzle.id), TypeMove("play slip p2")).wait()
    assert stage.moves[-1].startswith("stop ")
    assert stage.model.draft.moves


@pytest.mark.parametrize("id", puzzles())
def test_every_solution_plays_itself_and_solves_nothing(stage, id):
    stage.do(ShowSolution(id), TypeMove("end")).wait()
    solution = puzzles()[id].solution
    assert list(stage.moves)[: len(solution)] == solution
    assert (stage.buttons[-1]) == ("Try it yourself")
    assert solved_puzzles(stage.store) == set()


def test_a_solution_that_is_copied_after_it_was_shown_has_the_light_bulb(stage):
    puzzle = FIRST_OF_THEME[0]
    stage.do(ShowSolution(puzzle.id)).wait().do(
        ToStart(), PlayPuzzle(puzzle.id), *map(TypeMove, puzzle.solution)
    ).wait()
    assert (finished(stage.store, "hinted-puzzles"), finished(stage.store, "puzzles")) == ({puzzle.id}, set())
