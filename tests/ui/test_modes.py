"""A mode is a value, and one file is enough for a new one."""

import json
import re
import sys
from pathlib import Path

import pytest

import ui.modes
from game.session.modes.puzzles import Puzzle, puzzles
from tests.games import FIXTURES
from ui.commands.general import Play
from ui.commands.table import TypeMove
from ui.table.screen import TableScreen

MANUAL = Path(__file__).parents[2] / "docs" / "architecture.md"


def test_a_new_mode_is_one_file(stage, tmp_path, monkeypatch):
    [example] = re.findall(r"(?s)```python\n(.*?)```", MANUAL.read_text(encoding="utf-8"))
    (tmp_path / "sprint.py").write_text(example, encoding="utf-8")
    monkeypatch.setattr(ui.modes, "__path__", [*ui.modes.__path__, str(tmp_path)])
    stage.do(Play("sprint"))
    del sys.modules["ui.modes.sprint"]
    assert "as high as you can" in stage.scene.goal
    stage.tap("a1").do(TypeMove("end"))
    while stage.model.draft.moves:
        stage.make(stage.model.draft.moves[0])
    assert stage.words == "Time is up!"
    assert stage.buttons == ["Again"]


@pytest.mark.parametrize(
    "command", [Play("daily"), Play("expedition", "up-we-go"), Play("solution", next(iter(puzzles())))]
)
def test_every_mode_is_played_on_the_one_table(stage, command):
    assert type(stage.do(command).app.screen) is TableScreen


def test_a_puzzles_rival_who_falls_onto_a_ring_stops_somewhere(stage, monkeypatch):
    start = json.loads((FIXTURES / "faults" / "slip-onto-ring.json").read_bytes())["position"]
    puzzle = Puzzle("ring", "summit", "rides", start, [])
    monkeypatch.setitem(puzzles(), puzzle.id, puzzle)
    stage.do(Play("puzzle", puzzle.id), TypeMove("play slip p2")).wait()
    assert stage.moves[-1].startswith("stop ")
    assert stage.model.draft.moves


@pytest.mark.parametrize("id", puzzles())
def test_every_solution_plays_itself_and_solves_nothing(stage, id):
    stage.do(Play("solution", id), TypeMove("end")).wait()
    solution = puzzles()[id].solution
    assert list(stage.moves)[: len(solution)] == solution
    assert (stage.buttons[-1]) == ("Try it yourself")
    assert stage.store == {}
