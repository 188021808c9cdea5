"""The controls that rest, by the rule in `ui.core.stray_taps`. Each is `aria-disabled` until it can be tapped."""

import asyncio

from pyscript import document, window

from ui.browser.dom import Element
from ui.browser.pointers import Press
from ui.core.commands import KINDS, Command
from ui.core.stray_taps import NEW_CONTROL_MS, Control, StrayTaps

CONTROLS = "[role=gridcell], button[data-action]"  # A grid names the command of its cells.


class Resting:
    def __init__(self) -> None:
        self.rule = StrayTaps()
        self.occasion: object = None
        self._marked: list[Element] = []
        self._under_last_tap: Element | None = None
        self._timer: asyncio.TimerHandle | None = None

    def admit(self, tap: Press, command: Command) -> bool:
        """Whether a tap counts. One that does is from now on the last tap."""
        element = tap.target.closest(CONTROLS)
        is_under_last_tap = bool(element and element == self._under_last_tap) or self.rule.is_near_last_tap(
            tap.x, tap.y
        )
        if tap.time < self.rule.rests_until(self._control(element, type(command)), is_under_last_tap):
            return False
        self.note_tap(tap, command)
        if element and command.is_risky and not command.may_repeat:  # The page may not be drawn until the next frame.
            self._mark(element)
        return True

    def note_tap(self, tap: Press, command: Command) -> None:
        self._under_last_tap = tap.target.closest(CONTROLS) or None
        self.rule.note_tap(tap.x, tap.y, tap.time, self._control(self._under_last_tap, type(command)))

    def note_key(self) -> None:
        self.rule.note_key()
        self.unmark()

    def unmark(self) -> None:
        """Take every mark off. Call it before each drawing, which marks other buttons for reasons of its own."""
        if self._timer:
            self._timer.cancel()
        for element in self._marked:
            element.removeAttribute("aria-disabled")
        self._marked, self._timer = [], None

    def mark(self) -> None:
        """Mark the controls that rest. Call it after each drawing; it calls itself whenever a rest is over."""
        self.unmark()
        if not (last := self.rule.last):
            return
        now, ends = window.performance.now(), []
        if (end := self.rule.all_new_until) > now:
            ends.append(end)
            risky = [f"[data-action={action}]" for action, kind in KINDS.items() if kind.is_risky]
            for element in document.querySelectorAll(", ".join(risky)):
                self._mark(element)
        if now < last.time + NEW_CONTROL_MS:
            under = document.elementFromPoint(last.x, last.y)
            if element := (under and under.closest(CONTROLS)):
                kind = KINDS[element.closest("[data-action]").getAttribute("data-action")]
                if (end := self.rule.rests_until(self._control(element, kind), is_under_last_tap=True)) > now:
                    ends.append(end)
                    self._mark(element)
            self._under_last_tap = element or None
        if ends:
            self._timer = asyncio.get_running_loop().call_later((min(ends) - now) / 1000, self.mark)

    def _control(self, element: Element | None, kind: type[Command]) -> Control:
        names = [element.getAttribute(it) or "" for it in ("id", "data-action", "data-value")] if element else []
        return Control((self.occasion, *names), kind)

    def _mark(self, element: Element) -> None:
        if not element.hasAttribute("aria-disabled"):
            element.setAttribute("aria-disabled", "true")
            self._marked.append(element)
