"""A puzzle: it is played by the real rules, and any line that works solves it."""

from dataclasses import dataclass
from functools import partial

from game.rules.notation import write_move
from game.session.modes.puzzles import RIVAL, Puzzle, Verdict, next_unsolved, number_of, puzzles, rivals_move, verdict
from game.session.storage.progress import Course, finished, solved_puzzles, tick
from game.session.table.session import Session
from game.session.table.sources import Script
from ui.core.buttons import Button
from ui.core.context import Context
from ui.core.effects import AskWorker, Effect, Effects
from ui.core.routes import ShowPuzzles
from ui.features.puzzles.commands import PlayHintedPuzzle, PlayPuzzle, ShowSolution
from ui.table.commands import StartOver
from ui.table.mode import Captions, Outcome, PlayMode, hint_from_line, plan_or_none
from ui.table.screen import sit_down
from ui.table.surroundings import side_button


@dataclass
class Visit:
    """One sitting at a puzzle. A hint, or a look at the solution, still counts after starting again."""

    puzzle: Puzzle
    had_hint: bool = False

    @property
    def again(self) -> PlayPuzzle:
        return PlayHintedPuzzle(self.puzzle.id) if self.had_hint else PlayPuzzle(self.puzzle.id)


def play_puzzle(context: Context, id: str, had_hint: bool) -> Effects:
    puzzle, store = puzzles()[id], context.store
    was_shown = id in finished(store, "shown-puzzles") - solved_puzzles(store)
    return sit_down(context, puzzle_mode(Visit(puzzle, had_hint or was_shown)), Session(puzzle.record))


def puzzle_mode(visit: Visit) -> PlayMode:
    puzzle = visit.puzzle
    return PlayMode(
        partial(_outcome, visit),
        is_over=lambda session: _verdict(puzzle, session) is not None,
        captions=partial(_captions, puzzle),
        layout="puzzle",
        scripts={} if puzzle.theme == "team" else {RIVAL: Script(_rivals_move)},
        hint=partial(_hint, visit),
        keep_progress=partial(_note_if_solved, visit),
        commands={StartOver: lambda: [visit.again]},
    )


def next_button(puzzle: Puzzle, context: Context, css_class: str = "") -> Button:
    """The button to the next puzzle that is unsolved, or to the list if there is none."""
    if following := next_unsolved(solved_puzzles(context.store), after=puzzle):
        return Button(PlayPuzzle(following.id), context.say("puzzle.next"), css_class)
    return Button(ShowPuzzles(), context.say("puzzle.all"), css_class)


def _verdict(puzzle: Puzzle, session: Session) -> Verdict | None:
    return verdict(puzzle.theme, session.view(0), session.view())


def _rivals_move(session: Session) -> str:
    view = session.view()
    return write_move(rivals_move(view), view.cliff.grid)


def _captions(puzzle: Puzzle, session: Session, context: Context) -> Captions:
    say = context.say
    sides = side_button(ShowPuzzles(puzzle.idea), "puzzle", say("puzzle.all"))
    sides += side_button(StartOver(), "again", say("puzzle.retry"))
    sides += side_button(ShowSolution(puzzle.id), "next", say("puzzle.solution"))
    title = f"{say(f'idea.{puzzle.idea}')} {number_of(puzzle)}"
    return Captions(title, say(f"puzzle.{puzzle.theme}_goal"), side_buttons=sides)


def _hint(visit: Visit, session: Session) -> Effect:
    """The known solution, or once the player has left it, the worker's search."""
    visit.had_hint = True
    puzzle, made = visit.puzzle, list(session.record.moves)
    if len(made) < len(puzzle.solution) and made == puzzle.solution[: len(made)]:
        return hint_from_line(session, puzzle.solution[len(made) :])
    return AskWorker("solve", (session.record.to_json(), puzzle.theme), plan_or_none)


def _note_if_solved(visit: Visit, session: Session, context: Context) -> None:
    if _verdict(visit.puzzle, session) == "solved":
        note(context, "hinted-puzzles" if visit.had_hint else "puzzles", visit.puzzle.id)
    elif visit.had_hint:
        note(context, "shown-puzzles", visit.puzzle.id)


def note(context: Context, course: Course, id: str) -> None:
    tick(context.store, course, id, context.solo_table().players[0])


def _outcome(visit: Visit, session: Session, context: Context) -> Outcome:
    say, puzzle = context.say, visit.puzzle
    if _verdict(puzzle, session) == "solved":
        words = [say(f"puzzle.{puzzle.theme}_solved"), say("daily.with_hints") if visit.had_hint else ""]
        return Outcome(" ".join(words).strip(), (next_button(puzzle, context, "main"),))
    show_how = Button(ShowSolution(puzzle.id), say("puzzle.solution"))
    retry = Button(StartOver(), say("puzzle.retry"), "main")
    return Outcome(say(f"puzzle.{puzzle.theme}_failed"), (show_how, retry))
