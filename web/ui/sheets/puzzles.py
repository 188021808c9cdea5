"""The puzzles, by theme."""

from typing import get_args

from game.session.modes.puzzles import Theme, number_of, puzzles
from game.session.storage.progress import finished
from ui.commands.general import Go, Leaf
from ui.drawing.markup import Button, group, tag, tick_mark
from ui.ports import Device
from ui.scenes import Sheet
from ui.text.language import Language

THEMES: tuple[Theme, ...] = get_args(Theme)


def sheet(say: Language, device: Device, argument: str) -> Sheet:
    solved, theme = set(finished(device.store, "puzzles")), argument or THEMES[0]
    listed = [puzzle for puzzle in puzzles().values() if puzzle.theme == theme]
    upcoming = next((puzzle for puzzle in listed if puzzle.id not in solved), None)
    tick = tick_mark(say("puzzle.solved"))
    body = group(
        "row tabs", *(Button(Leaf("puzzles", it), say(f"puzzle.{it}"), "current" * (it == theme)) for it in THEMES)
    )
    count = say("puzzle.count", solved=sum(puzzle.id in solved for puzzle in listed), count=len(listed))
    body += tag("p", f"{say(f'puzzle.{theme}_goal')} {count}")
    for level in sorted({puzzle.level for puzzle in listed}):
        buttons = (
            Button(
                Go("puzzle", it.id), str(number_of(it)), "main" if it is upcoming else "quiet", tick * (it.id in solved)
            )
            for it in listed
            if it.level == level
        )
        body += tag("h3", say(f"puzzle.level_{level}")) + group("numbers", *buttons)
    return Sheet(say("page.puzzles"), body)
