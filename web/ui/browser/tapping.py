"""A finger's tap on a card, a cell or a move is taken as it lifts.

To make a click of it, a browser hit-tests, restyles and moves the focus, all before the answer can be drawn. Any touch
that is not plainly a tap is still left to the browser.
"""

from collections.abc import Callable
from typing import Literal, NamedTuple

from pyscript import document

from ui.browser.dom import Element, JsEvent, by_id, listen
from ui.browser.dragging import DRAG_PIXELS
from ui.commands.table import PressMove, Reveal, TapCard

COASTING_MS = 200  # A touch so soon after a scroll is there to stop it.
_TAKEN = ", ".join(["[data-cell]", *(f"[data-action={it.action}]" for it in (TapCard, PressMove, Reveal))])


class Tap(NamedTuple):
    target: Element
    x: float
    y: float
    time: float
    by: Literal["touch", "click", "key"]

    @classmethod
    def of_click(cls, click: JsEvent) -> "Tap":
        return cls(click.target, click.clientX, click.clientY, click.timeStamp, "click" if click.detail else "key")


class Tapping:
    def __init__(self, take: Callable[[Tap], None]) -> None:
        self._take = take
        self._landed: Tap | None = None
        self._scrolled_at = float("-inf")

    def listen(self) -> None:
        listen(by_id("game"), "touchend", self._lift)
        listen(by_id("game"), "scroll", self._scroll, capture=True)

    def land(self, event: JsEvent) -> None:
        self._landed = None
        if not (event.pointerType == "touch" and event.isPrimary and event.target.closest(_TAKEN)):
            return
        if not document.activeElement.matches(":focus-visible"):  # Only a click takes the keyboard's ring away.
            self._landed = Tap(event.target, event.clientX, event.clientY, event.timeStamp, "touch")

    def _scroll(self, event: JsEvent) -> None:
        self._scrolled_at = event.timeStamp

    def _lift(self, event: JsEvent) -> None:
        landed, self._landed = self._landed, None
        if not (landed and event.cancelable) or self._scrolled_at > landed.time - COASTING_MS:
            return
        touch = event.changedTouches.item(0)
        if abs(touch.clientX - landed.x) + abs(touch.clientY - landed.y) < DRAG_PIXELS:
            event.preventDefault()
            self._take(landed)
