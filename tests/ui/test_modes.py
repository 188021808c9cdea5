"""A mode is a value, and one file is enough for a new one."""

import sys
import textwrap

import pytest

import ui.modes
from game.session.modes.puzzles import number_of, puzzles
from ui.commands.general import Play
from ui.commands.table import TypeMove
from ui.table.screen import TableScreen

# The example in docs/architecture.md.
SPRINT = """
    from game.decks import shipped_deck
    from game.formats.record import Record
    from game.session.table.seating import solo_table
    from game.session.table.session import Session
    from ui.commands.general import Play
    from ui.drawing.markup import Button
    from ui.table.mode import Captions, Outcome, PlayMode
    from ui.table.screen import sit_down

    SPRINT = PlayMode(
        outcome=lambda session, context: Outcome("Time is up!", (Button(Play("sprint"), "Again"),)),
        is_over=lambda session: session.view().round > 1,
        captions=lambda session, context: Captions("Sprint", "Climb as high as you can in one turn."),
        layout="lesson",
    )

    def opened(context, argument):
        setup = {"setup": {"mode": "coop", "players": 1}}
        record = Record(shipped_deck("jungle"), setup, 1, solo_table(context.form()))
        return sit_down(context, SPRINT, Session(record))
"""


def test_a_new_mode_is_one_file(stage, tmp_path, monkeypatch):
    (tmp_path / "sprint.py").write_text(textwrap.dedent(SPRINT))
    monkeypatch.setattr(ui.modes, "__path__", [*ui.modes.__path__, str(tmp_path)])
    stage.do(Play("sprint"))
    del sys.modules["ui.modes.sprint"]
    assert "as high as you can" in stage.scene.goal
    stage.tap("a1").do(TypeMove("end"))
    while stage.model.draft.moves:
        stage.make(stage.model.draft.moves[0])
    assert (stage.words, stage.buttons) == ("Time is up!", ["Again"])


@pytest.mark.parametrize("command", [Play("daily"), Play("lesson", "paths"), Play("solution", next(iter(puzzles())))])
def test_every_mode_is_played_on_the_one_table(stage, command):
    assert type(stage.do(command).app.screen) is TableScreen


def test_a_puzzles_rival_who_falls_onto_a_ring_stops_somewhere(stage):
    [puzzle] = [it for it in puzzles().values() if (it.theme, number_of(it)) == ("summit", 25)]
    stage.do(Play("puzzle", puzzle.id), TypeMove("play slip p2")).wait()
    assert stage.moves[-1].startswith("stop ")
    assert stage.model.draft.moves


@pytest.mark.parametrize("id", puzzles())
def test_every_solution_plays_itself_and_solves_nothing(stage, id):
    stage.do(Play("solution", id), TypeMove("end")).wait()
    solution = puzzles()[id].solution
    assert (list(stage.moves)[: len(solution)], stage.buttons[-1], stage.store) == (solution, "Try it yourself", {})
