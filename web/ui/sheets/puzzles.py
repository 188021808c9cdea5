"""The sets of puzzles, or the puzzles of one set."""

from html import escape

from game.session.modes.puzzles import Puzzle, next_unsolved, sets
from game.session.storage.progress import finished, solved_puzzles
from ui.commands.general import Leaf, Play
from ui.context import Context
from ui.drawing.markup import Button, Html, group, sends, tag, tick_mark
from ui.drawing.units import icon
from ui.scenes import Sheet


def sheet(context: Context, idea: str) -> Sheet:
    return _one_set(context, idea) if idea else _all_sets(context)


def _all_sets(context: Context) -> Sheet:
    say, solved, rows = context.say, solved_puzzles(context.store), ""
    for idea, listed in sets().items():
        count = f"{sum(it.id in solved for it in listed)}/{len(listed)}"
        words = f"{tag('b', say(f'idea.{idea}'))} {tag('small', say(f'idea.{idea}_note'))}"
        rows += f'<button type="button" class="set" {sends(Leaf("puzzles", idea))}>'
        rows += f"<span>{words}</span> {tag('i', count)}</button>"
    return Sheet(say("page.puzzles"), f'{_next_button(context, next_unsolved(solved))}<div class="stack">{rows}</div>')


def _one_set(context: Context, idea: str) -> Sheet:
    say, solved, unaided = context.say, solved_puzzles(context.store), finished(context.store, "puzzles")
    buttons = []
    for number, puzzle in enumerate(sets()[idea], 1):
        mark = ""
        if puzzle.id in unaided:
            mark = tick_mark(say("puzzle.solved"))
        elif puzzle.id in solved:
            mark = f'<span role="img" aria-label="{escape(say("puzzle.hinted"))}">{icon("hint")}</span>'
        buttons.append(Button(Play("puzzle", puzzle.id), str(number), "quiet", mark))
    upcoming = next((it for it in sets()[idea] if it.id not in solved), None)
    body = tag("p", say(f"idea.{idea}_note")) + _next_button(context, upcoming) + group("numbers", *buttons)
    return Sheet(say(f"idea.{idea}"), body + Button(Leaf("puzzles"), say("puzzle.all"), "quiet").html)


def _next_button(context: Context, puzzle: Puzzle | None) -> Html:
    return Button(Play("puzzle", puzzle.id), context.say("puzzle.next"), "main").html if puzzle else ""
