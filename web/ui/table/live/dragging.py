"""The table's gestures: dragging a card from the hand, and a finger along the chart of a finished game."""

from pyscript import document

from game.rules.grid import NOWHERE
from game.rules.moves import Seat
from ui.board.live.cliff import LiveCliff
from ui.browser import dom
from ui.browser.dom import Element, by_id
from ui.browser.pointers import Press
from ui.core.commands import Command, Dispatch
from ui.core.html import Html
from ui.table.commands import DragCard, DropCard, PointAt, Scrub

ABOVE_FINGER = 1.5  # cells


class Drag:
    """A card on its way. The browser has no part in it, or a sideways start would scroll, or go Back."""

    def __init__(self, dispatch: Dispatch, cliff: LiveCliff, card: Element, press: Press) -> None:
        self._dispatch = dispatch
        self._cliff = cliff
        self._card = card.getAttribute("data-value")
        self._picture = Html(card.querySelector(".picture").outerHTML)
        self._lines_up = ABOVE_FINGER if press.by == "finger" else 0
        self._last = press.x, press.y
        self._screen_width = dom.root.clientWidth
        self._is_over = False
        self.has_lifted = False

    def move(self, x: float, y: float) -> None:
        if not self._goes_on():
            return
        if not self.has_lifted:
            last, self._last = self._last, (x, y)
            if _scrolls_hand(last, x, y):
                return
            self._dispatch(DragCard(self._card))
            self.has_lifted = True
            dom.fill("dragged", self._picture)
        self._dispatch(PointAt(*self._cliff.cells_at(x, y, self._lines_up)))
        by_id("dragged").style.transform = f"translate({x}px, {y}px)"

    def finish(self, x: float, y: float) -> Command | None:
        is_dropped = self._goes_on() and self.has_lifted
        self.cancel()
        return DropCard(*self._cliff.cells_at(x, y, self._lines_up), self._seat_at(x, y)) if is_dropped else None

    def cancel(self) -> None:
        if self.has_lifted and not self._is_over:
            self._dispatch(PointAt(NOWHERE, NOWHERE))
        self._is_over = True
        dom.fill("dragged")

    def _goes_on(self) -> bool:
        if self._screen_width != dom.root.clientWidth:  # The screen has been turned.
            self.cancel()
        return not self._is_over

    def _seat_at(self, x: float, y: float) -> Seat:
        """The player whose name is at this point, or whose climber is, if it has been set apart from a crowd."""
        if chip := (under := document.elementFromPoint(x, y)) and under.closest("#seats [data-value]"):
            return int(chip.getAttribute("data-value"))
        return self._cliff.climbers.fanned_at(x, y)


class Scrubbing:
    def __init__(self, dispatch: Dispatch) -> None:
        self._dispatch = dispatch

    def move(self, x: float, y: float) -> None:
        self._dispatch(Scrub(share_of_chart(x), is_tap=False))

    def finish(self, x: float, y: float) -> None: ...
    def cancel(self) -> None: ...


def is_on_chart(target: Element) -> bool:
    return bool(target.closest("#chart:has(.scrubbed)") and not target.closest(".chart-head"))


def share_of_chart(x: float) -> float:
    box = (by_id("chart").querySelector(".scrubbed") or by_id("chart")).getBoundingClientRect()
    return float((x - box.left) / (box.width or 1))


def _scrolls_hand(last: tuple[float, float], x: float, y: float) -> bool:
    """Scroll a hand that is too large for its frame, while the finger stays on it. Returns whether it did."""
    hand = by_id("hand")
    box = hand.getBoundingClientRect()
    is_large = hand.scrollWidth > hand.clientWidth or hand.scrollHeight > hand.clientHeight
    if is_scrolled := bool(is_large and box.left <= x <= box.right and box.top <= y <= box.bottom):
        hand.scrollBy(last[0] - x, last[1] - y)
    return is_scrolled
