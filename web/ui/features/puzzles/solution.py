"""A puzzle that plays itself, to show how it is done. Watching it does not count as solving it."""

from functools import partial

from game.session.modes.puzzles import puzzles
from game.session.table.session import Session
from game.session.table.sources import Script
from ui.core.buttons import Button
from ui.core.context import Context
from ui.core.effects import Effects, Write
from ui.features.puzzles.puzzle import Visit, next_button, note, puzzle_mode
from ui.table.mode import Outcome
from ui.table.screen import sit_down


def show_solution(context: Context, id: str) -> Effects:
    puzzle = puzzles()[id]
    visit = Visit(puzzle, had_hint=True)

    def outcome(session: Session, context: Context) -> Outcome:
        try_it = Button(visit.again, context.say("puzzle.try_it"), "main")
        return Outcome(context.say("puzzle.was_solution"), (next_button(puzzle, context), try_it))

    script = Script(lambda session: puzzle.solution[session.moves_made], is_marked=True)
    scripts = dict.fromkeys(range(len(puzzle.record.table.players)), script)
    mode = puzzle_mode(visit)._replace(outcome=outcome, scripts=scripts, hint=None, has_undo=False, keep_progress=None)
    return [Write(partial(note, context, "shown-puzzles", id)), *sit_down(context, mode, Session(puzzle.record))]
