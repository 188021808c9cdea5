"""The rule for stray taps. A control that rests is dimmed, and a tap on it does nothing. Keys are never stray.

A second tap on one spot within half a second is part of a double tap; after that, the same button means it. A risky
control that has just come under the finger waits for one fixed time. Any may have, if the screen has changed by itself.
"""

from typing import NamedTuple

from ui.core.commands import Command

DOUBLE_TAP_MS = 500
NEW_CONTROL_MS = 1100
WOBBLE = 14  # pixels between two taps that are meant for one spot
LONG_AGO = float("-inf")


class Control(NamedTuple):
    name: object  # It is the same for as long as the control means the same.
    kind: type[Command]


class LastTap(NamedTuple):
    x: float
    y: float
    time: float
    control: Control


class StrayTaps:
    """Times are in milliseconds, on the clock that stamps the browser's events."""

    def __init__(self) -> None:
        self.last: LastTap | None = None  # None before the first tap, and while the player uses the keyboard
        self._changed_at = LONG_AGO

    def note_tap(self, x: float, y: float, time: float, control: Control) -> None:
        self.last = LastTap(x, y, time, control)

    def note_early_tap(self) -> None:
        """A button was pressed while Python loaded, and an impatient finger may press again."""
        self.last = LastTap(-1, -1, LONG_AGO, Control(None, Command))

    def note_key(self) -> None:
        self.last = None

    def note_change(self, time: float) -> None:
        """The screen has changed by itself, as when a turn ends or a bot has moved."""
        self._changed_at = time

    def is_near_last_tap(self, x: float, y: float) -> bool:
        return self.last is not None and max(abs(x - self.last.x), abs(y - self.last.y)) <= WOBBLE

    @property
    def all_new_until(self) -> float:
        """Until when every risky control counts as new."""
        return self._changed_at + NEW_CONTROL_MS if self.last else LONG_AGO

    def rests_until(self, control: Control, is_under_last_tap: bool) -> float:
        until = self.all_new_until if control.kind.is_risky else LONG_AGO
        if not (self.last and is_under_last_tap):
            return until
        if control.kind is self.last.control.kind and control.kind.may_repeat:
            return until
        is_new = control.kind.is_risky and control.name != self.last.control.name
        return max(until, self.last.time + (NEW_CONTROL_MS if is_new else DOUBLE_TAP_MS))
