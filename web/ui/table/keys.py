"""What a key means at the table."""

from game.rules.grid import NOWHERE, Cell
from ui.core.commands import Command
from ui.core.keys import PRESSES, Key
from ui.table.commands import PutBack, StepThrough, TapCell

_STEPS = {
    "ArrowLeft": StepThrough("previous"),
    "ArrowRight": StepThrough("next"),
    "Home": StepThrough("first"),
    "End": StepThrough("last"),
}


def command_for(key: Key, focused: Cell) -> Command | None:
    """What the key means, with the focus on this cell or on none."""
    if key.name == "Escape":
        return PutBack()
    if focused == NOWHERE:
        return _STEPS.get(key.name)
    return TapCell(focused, "pointer") if key.name in PRESSES else None
