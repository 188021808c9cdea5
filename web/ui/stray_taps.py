"""The one rule for stray taps: a control rests until the player has had time to see that it is there.

A player has not had that time if the control lies under their last tap, which may be half of a double tap; or if the
screen has just changed by itself, so that a tap which is on its way was meant for what was there before. A control
that rests is dimmed, and a tap on it does nothing. Keys are never stray.
"""

from typing import Literal, NamedTuple

from ui.commands import Command

DOUBLE_TAP_MS = 450
SLOW_DOUBLE_TAP_MS = 1200  # for a weighty command
LATE_TAP_MS = 700
WOBBLE = 14  # pixels between two taps that are meant for one spot

# What a second tap on the cell that was just tapped would do. Laying a card and stepping onto it are often meant so.
SecondTap = Literal["lays", "steps", ""]


class LastTap(NamedTuple):
    x: float
    y: float
    time: float
    kind: type[Command]


class StrayTaps:
    """Times are in milliseconds, on the clock that stamps the browser's events."""

    def __init__(self) -> None:
        self.last: LastTap | None = None  # None before the first tap, and while the player uses the keyboard
        self._changed_at = float("-inf")

    def note_tap(self, x: float, y: float, time: float, command: Command) -> None:
        self.last = LastTap(x, y, time, type(command))

    def note_early_tap(self) -> None:
        """A button was pressed while Python loaded, and an impatient finger may press again."""
        self.last = LastTap(-1, -1, float("-inf"), Command)

    def note_key(self) -> None:
        self.last = None

    def note_change(self, time: float) -> None:
        """The screen has changed by itself, as when a turn ends or a bot has moved."""
        self._changed_at = time

    def is_near_last_tap(self, x: float, y: float) -> bool:
        return self.last is not None and max(abs(x - self.last.x), abs(y - self.last.y)) <= WOBBLE

    def rests_until(self, kind: type[Command], is_under_last_tap: bool, second_tap: SecondTap = "") -> float:
        """When a control that sends this kind of command can be tapped again."""
        if not self.last:
            return float("-inf")
        until = self._changed_at + LATE_TAP_MS if kind.is_weighty else float("-inf")
        if is_under_last_tap:
            until = max(until, self.last.time + _rest_after(self.last.kind, kind, second_tap))
        return until


def _rest_after(last: type[Command], kind: type[Command], second_tap: SecondTap) -> float:
    if kind is last and (kind.may_repeat or second_tap == "lays"):
        return 0
    if kind is last and second_tap == "steps":
        return DOUBLE_TAP_MS
    return SLOW_DOUBLE_TAP_MS if kind.is_weighty else DOUBLE_TAP_MS
