"""The controls that rest, by the rule in `ui.stray_taps`. Each is marked `aria-disabled` until it can be tapped."""

import asyncio

from pyscript import document, window

from ui.browser.dom import Element
from ui.commands import Command
from ui.commands.reading import KINDS
from ui.commands.table import PressMove, TapCell
from ui.stray_taps import SLOW_DOUBLE_TAP_MS, SecondTap, StrayTaps

CONTROLS = "[data-cell], button[data-action]"
_WEIGHTY = ", ".join(["#cells", *(f"[data-action={action}]" for action, it in KINDS.items() if it.is_weighty)])


class Resting:
    def __init__(self) -> None:
        self.rule = StrayTaps()
        self._second_tap: SecondTap = ""
        self._marked: list[Element] = []
        self._under_last_tap: Element | None = None
        self._timer: asyncio.TimerHandle | None = None

    def admit(self, control: Element | None, command: Command, x: float, y: float, time: float) -> bool:
        """Whether a tap counts. One that does is from now on the last tap, and so is any on the curtain."""
        is_same_control = control is not None and control == self._under_last_tap
        is_under_last_tap = is_same_control or self.rule.is_near_last_tap(x, y)
        if time < self._rests_until(type(command), is_under_last_tap):
            # Whoever taps there again and again may be the attacker, who must not take the victim's hit.
            if is_under_last_tap and control and control.closest("#curtain") and isinstance(command, PressMove):
                self.rule.note_tap(x, y, time, command)
                self.mark(self._second_tap)
            return False
        self.rule.note_tap(x, y, time, command)
        self._under_last_tap = control
        if control and command.is_weighty and not command.may_repeat:  # The page may not be drawn until the next frame.
            self._mark(control)
        return True

    def note_key(self) -> None:
        self.rule.note_key()
        self.unmark()

    def unmark(self) -> None:
        """Call it before each drawing, which marks other buttons `aria-disabled` for reasons of its own."""
        if self._timer:
            self._timer.cancel()
        for control in self._marked:
            control.removeAttribute("aria-disabled")
        self._marked, self._timer = [], None

    def mark(self, second_tap: SecondTap) -> None:
        """Call it after each drawing. It calls itself whenever a control's rest is over."""
        self.unmark()
        self._second_tap = second_tap
        if not (last := self.rule.last):
            return
        now, ends = window.performance.now(), []
        # Away from the last tap, every weighty control rests for as long as a cell does.
        if (end := self._rests_until(TapCell, is_under_last_tap=False)) > now:
            ends.append(end)
            for control in document.querySelectorAll(_WEIGHTY):
                self._mark(control)
        if now < last.time + SLOW_DOUBLE_TAP_MS:
            under = document.elementFromPoint(last.x, last.y)
            control = self._under_last_tap = (under and under.closest(CONTROLS)) or None
            if control and (end := self._rests_until(_kind_of(control), is_under_last_tap=True)) > now:
                ends.append(end)
                self._mark(control)
        if ends:
            self._timer = asyncio.get_running_loop().call_later((min(ends) - now) / 1000, self.mark, second_tap)

    def _rests_until(self, kind: type[Command], is_under_last_tap: bool) -> float:
        return self.rule.rests_until(kind, is_under_last_tap, self._second_tap if kind is TapCell else "")

    def _mark(self, control: Element) -> None:
        if not control.hasAttribute("aria-disabled"):
            control.setAttribute("aria-disabled", "true")
            self._marked.append(control)


def _kind_of(control: Element) -> type[Command]:
    action = control.getAttribute("data-action")
    return KINDS[action] if action else TapCell
