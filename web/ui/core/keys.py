"""A key that has been pressed, and the shortcuts that every screen has."""

from typing import NamedTuple

from ui.core.commands import Command
from ui.core.common import Redo, Undo

PRESSES = ("Enter", " ")  # the keys that press whatever has the focus


class Key(NamedTuple):
    name: str
    place: str = ""  # where the key is on a US keyboard, as in "KeyZ"
    with_control: bool = False
    with_shift: bool = False


def shortcut(key: Key) -> Command | None:
    """Undo or Redo, for their usual keys. In a layout of another alphabet, a shortcut goes by the key's place."""
    letter = (key.name if key.name.isascii() else key.place.removeprefix("Key")).lower()
    if not (key.with_control and letter in ("z", "y")):
        return None
    return Redo() if key.with_shift or letter == "y" else Undo()
