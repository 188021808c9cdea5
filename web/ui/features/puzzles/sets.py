"""The sets of puzzles, or the puzzles of one set."""

from game.session.modes.puzzles import Puzzle, next_unsolved, sets
from game.session.storage.progress import finished, solved_puzzles
from ui.core.buttons import Button, button, group
from ui.core.context import Context
from ui.core.html import NOTHING, Html, icon, joined, labelled, tag
from ui.core.routes import ShowPuzzles
from ui.core.sheets import Sheet
from ui.features.puzzles.commands import PlayPuzzle


def puzzles_sheet(context: Context, idea: str) -> Sheet:
    return _one_set(context, idea) if idea else _all_sets(context)


def _all_sets(context: Context) -> Sheet:
    say, solved, rows = context.say, solved_puzzles(context.store), []
    for idea, listed in sets().items():
        count = f"{sum(it.id in solved for it in listed)}/{len(listed)}"
        words = tag("span", tag("b", say(f"idea.{idea}")), " ", tag("small", say(f"idea.{idea}_note")))
        rows.append(button(ShowPuzzles(idea), words, " ", tag("i", count), class_="set"))
    return Sheet(say("page.puzzles"), _next_button(context, next_unsolved(solved)) + group("stack", *rows))


def _one_set(context: Context, idea: str) -> Sheet:
    say, solved, unaided = context.say, solved_puzzles(context.store), finished(context.store, "puzzles")
    buttons = []
    for number, puzzle in enumerate(sets()[idea], 1):
        mark = NOTHING
        if puzzle.id in unaided:
            mark = labelled(say("puzzle.solved"), icon("check"), css_class="tick")
        elif puzzle.id in solved:
            mark = labelled(say("puzzle.hinted"), icon("hint"))
        buttons.append(Button(PlayPuzzle(puzzle.id), str(number), "quiet", mark))
    upcoming = next((it for it in sets()[idea] if it.id not in solved), None)
    body = tag("p", say(f"idea.{idea}_note")) + _next_button(context, upcoming) + group("numbers", *buttons)
    return Sheet(say(f"idea.{idea}"), body + Button(ShowPuzzles(), say("puzzle.all"), "quiet"))


def _next_button(context: Context, puzzle: Puzzle | None) -> Html:
    return joined(Button(PlayPuzzle(puzzle.id), context.say("puzzle.next"), "main") if puzzle else "")
