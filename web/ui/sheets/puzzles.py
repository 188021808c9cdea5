"""The puzzles, by theme."""

from typing import get_args

from game.session.modes.puzzles import Theme, number_of, puzzles
from game.session.storage.progress import finished
from ui.commands.general import Leaf, Play
from ui.context import Context
from ui.drawing.markup import Button, classes, group, tag, tick_mark
from ui.scenes import Sheet

THEMES: tuple[Theme, ...] = get_args(Theme)


def sheet(context: Context, argument: str) -> Sheet:
    say = context.say
    solved, theme = finished(context.store, "puzzles"), argument or THEMES[0]
    listed = [puzzle for puzzle in puzzles().values() if puzzle.theme == theme]
    upcoming = next((puzzle for puzzle in listed if puzzle.id not in solved), None)
    tick = tick_mark(say("puzzle.solved"))
    tabs = [Button(Leaf("puzzles", it), say(f"puzzle.{it}"), classes(current=it == theme)) for it in THEMES]
    body = group("row tabs", *tabs)
    count = say("puzzle.count", solved=sum(puzzle.id in solved for puzzle in listed), count=len(listed))
    body += tag("p", f"{say(f'puzzle.{theme}_goal')} {count}")
    for level in sorted({puzzle.level for puzzle in listed}):
        buttons = []
        for puzzle in listed:
            if puzzle.level == level:
                look, mark = "main" if puzzle is upcoming else "quiet", tick if puzzle.id in solved else ""
                buttons.append(Button(Play("puzzle", puzzle.id), str(number_of(puzzle)), look, mark))
        body += tag("h3", say(f"puzzle.level_{level}")) + group("numbers", *buttons)
    return Sheet(say("page.puzzles"), body)
