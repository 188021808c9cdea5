"""What a key means at the table."""

from typing import NamedTuple

from game.rules.grid import NOWHERE, Cell, Direction
from ui.commands import Command
from ui.commands.review import Wind
from ui.commands.table import PutBack, Redo, TapCell, Undo

ARROWS: dict[str, Direction] = {"ArrowUp": "up", "ArrowDown": "down", "ArrowLeft": "left", "ArrowRight": "right"}
PRESSES = ("Enter", " ")
_WINDING = {"ArrowLeft": Wind("previous"), "ArrowRight": Wind("next"), "Home": Wind("first"), "End": Wind("last")}


class Key(NamedTuple):
    name: str
    place: str = ""  # where the key is on a US keyboard, as in "KeyZ"
    with_control: bool = False
    with_shift: bool = False


def command_for(key: Key, focused: Cell, can_wind: bool) -> Command | None:
    # In a layout of another alphabet, a shortcut goes by the key's place.
    letter = (key.name if key.name.isascii() else key.place.removeprefix("Key")).lower()
    if key.with_control and letter in ("z", "y"):
        return Redo() if key.with_shift or letter == "y" else Undo()
    if key.name == "Escape":
        return PutBack()
    if focused != NOWHERE:
        return TapCell(focused, "pointer") if key.name in PRESSES else None
    return _WINDING.get(key.name) if can_wind else None
