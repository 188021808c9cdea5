"""Dragging a card from the hand. The browser is given no part in it, or a sideways start would scroll, or go Back."""

from typing import NamedTuple

from pyscript import document

from game.rules.grid import NOWHERE, Cell
from game.rules.moves import NOBODY, Seat
from ui.browser import dom
from ui.browser.dom import JsEvent, by_id, listen
from ui.browser.page import BrowserPage
from ui.browser.tapping import SLOP, is_finger
from ui.commands import Dispatch
from ui.commands.table import DragCard, DropCard, PointAt
from ui.scenes import TableScene

ABOVE_FINGER = 1.5  # cells


class Grip(NamedTuple):
    card: str
    picture: str
    x: float
    y: float
    screen_width: int
    is_finger: bool
    question: object  # that was on the screen when the card was taken
    has_lifted: bool = False


class Dragging:
    def __init__(self, dispatch: Dispatch, page: BrowserPage) -> None:
        self._dispatch = dispatch
        self._page = page
        self._grip: Grip | None = None
        self._release = dom.OccasionalListener(document, "pointerup", self._up)

    def listen(self) -> None:
        listen(document, "pointerdown", self._down)
        listen(by_id("game"), "pointermove", self._move)
        # Otherwise Chromium makes a quick drag an unseen fling, and spends the next tap on stopping it.
        listen(by_id("hand"), "touchmove", dom.prevent_default)
        listen(document, "pointercancel", lambda _: self._let_go())

    @property
    def is_under_way(self) -> bool:
        return self._grip is not None

    def _down(self, event: JsEvent) -> None:
        if event.isPrimary and not event.button and (card := event.target.closest("#hand .card")):
            picture = card.querySelector(".picture").outerHTML
            id, width = card.getAttribute("data-value"), dom.root.clientWidth
            self._grip = Grip(id, picture, event.clientX, event.clientY, width, is_finger(event), self._question())
            self._release.switch(on=True)

    def _move(self, event: JsEvent) -> None:
        if not (grip := self._grip_for(event)):
            return
        x, y = event.clientX, event.clientY
        if not grip.has_lifted:
            if abs(x - grip.x) + abs(y - grip.y) < SLOP:
                return
            if _scrolls_hand(x, y, grip):
                self._grip = grip._replace(x=x, y=y)
                return
            by_id("game").setPointerCapture(event.pointerId)  # The card may be redrawn, and a touch lost with it.
            self._dispatch(DragCard(grip.card))
            self._grip = grip._replace(has_lifted=True, question=self._question())
        self._dispatch(PointAt(*self._cells_at(x, y, grip)))
        scene = self._page.scene
        has_ghost = isinstance(scene, TableScene) and scene.marks.ghost is not None
        dom.fill("dragged", "" if has_ghost else grip.picture)
        by_id("dragged").style.transform = f"translate({x}px, {y}px)"

    def _up(self, event: JsEvent) -> None:
        if not (grip := self._grip_for(event)):
            return
        self._let_go()
        if grip.has_lifted:
            x, y = event.clientX, event.clientY
            drop = DropCard(*self._cells_at(x, y, grip), self._seat_at(x, y))
            # A mouse clicks as it drops, and a finger may land again. Either is then a second tap.
            self._page.resting.rule.note_tap(x, y, event.timeStamp, drop)
            self._page.answer_tap(self._dispatch, drop)

    def _grip_for(self, event: JsEvent) -> Grip | None:
        """A second finger has no say. The drag ends if the screen is turned, or its question has gone."""
        if not (self._grip and event.isPrimary):
            return None
        if self._grip.screen_width != dom.root.clientWidth or self._grip.question != self._question():
            self._let_go()
        return self._grip

    def _question(self) -> object:
        scene = self._page.scene
        return scene.question if isinstance(scene, TableScene) else None

    def _let_go(self) -> None:
        grip, self._grip = self._grip, None
        self._release.switch(on=False)
        if grip and grip.has_lifted:
            dom.fill("dragged", "")
            self._dispatch(PointAt(NOWHERE, NOWHERE))

    def _seat_at(self, x: float, y: float) -> Seat:
        """The player whose name is at this point, or whose climber is, if it has been set apart from a crowd."""
        if chip := (under := document.elementFromPoint(x, y)) and under.closest("#seats [data-value]"):
            return int(chip.getAttribute("data-value"))
        return self._page.table.cliff.climbers.fanned_at(x, y) if self._page.table else NOBODY

    def _cells_at(self, x: float, y: float, grip: Grip) -> tuple[Cell, Cell]:
        if not self._page.table:
            return NOWHERE, NOWHERE
        return self._page.table.cliff.cells_at(x, y, ABOVE_FINGER if grip.is_finger else 0)


def _scrolls_hand(x: float, y: float, grip: Grip) -> bool:
    """A hand too large for its frame follows the finger, for as long as the finger stays on it."""
    hand = by_id("hand")
    box = hand.getBoundingClientRect()
    is_large = hand.scrollWidth > hand.clientWidth or hand.scrollHeight > hand.clientHeight
    if is_scrolled := bool(is_large and box.left <= x <= box.right and box.top <= y <= box.bottom):
        hand.scrollBy(grip.x - x, grip.y - y)
    return is_scrolled
