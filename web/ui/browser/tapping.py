"""Taps, and what made them. A finger's tap on a card, a cell or a move is taken as the finger lifts.

To make a click of it, a browser hit-tests, restyles and moves the focus, all before the answer can be drawn. Any touch
that is not plainly a tap is still left to the browser.
"""

import asyncio
from collections.abc import Callable
from typing import Literal, NamedTuple

from pyscript import document, window

from ui.browser.dom import Element, JsEvent, by_id, listen
from ui.commands.table import PressMove, TapCard

SLOP = 12  # pixels that a finger may move and still make a tap
COASTING_MS = 200  # A touch so soon after a scroll is there to stop it.
LONGEST_TAP_MS = 600
HOLD_SECONDS = LONGEST_TAP_MS / 1000
PRESSED_SECONDS = 0.3
_TAKEN_AT_ONCE = ", ".join(["[data-cell]", *(f"[data-action={it.action}]" for it in (TapCard, PressMove))])


class Tap(NamedTuple):
    target: Element
    x: float
    y: float
    time: float  # when the finger or the mouse's button went down
    by: Literal["finger", "mouse", "key"]
    has_moved_focus: bool = True


def is_finger(pointer: JsEvent) -> bool:
    """VoiceOver presses a button with a touch of next to no size, and its users cannot slide.

    On Android the size says nothing: some phones give a real finger none, and TalkBack presses a button as a mouse.
    """
    if pointer.pointerType == "mouse":
        return False
    return bool(pointer.width >= 1 or pointer.height >= 1 or "Android" in window.navigator.userAgent)


class Tapping:
    def __init__(self, take: Callable[[Tap], None], hold: Callable[[Tap], bool]) -> None:
        """`hold` is told of a long press on a card or a cell, and returns whether that has used the press up."""
        self._take = take
        self._hold = hold
        self._holding: asyncio.TimerHandle | None = None
        self._was_held = False
        self._landed: Tap | None = None
        self._is_taken_at_once = False
        self._scrolled_at = float("-inf")

    def listen(self) -> None:
        listen(document, "pointerdown", self._land)
        listen(document, "click", self._click)
        for event in ("pointerup", "pointercancel", "gotpointercapture"):
            listen(by_id("game"), event, self._stop_holding)
        listen(by_id("game"), "touchend", self._lift)
        listen(by_id("game"), "scroll", self._scroll, capture=True)

    def _land(self, event: JsEvent) -> None:
        target, by_finger = event.target, is_finger(event)
        self._landed = Tap(target, event.clientX, event.clientY, event.timeStamp, "finger" if by_finger else "mouse")
        self._is_taken_at_once = bool(
            by_finger
            and event.isPrimary
            and target.closest(_TAKEN_AT_ONCE)
            and not document.activeElement.matches(":focus-visible")  # Only a click takes the keyboard's ring away.
        )
        self._was_held = False
        if target.closest("#hand .card, [data-cell]"):
            self._holding = asyncio.get_running_loop().call_later(HOLD_SECONDS, self._note_held, self._landed)
        if button := target.closest("button"):
            button.setAttribute("data-pressed", "")
            asyncio.get_running_loop().call_later(PRESSED_SECONDS, button.removeAttribute, "data-pressed")

    def _note_held(self, tap: Tap) -> None:
        self._was_held = self._scrolled_at < tap.time and self._hold(tap)

    def _stop_holding(self, event: JsEvent) -> None:
        """A drag captures the pointer for the whole table. A touch is always captured by what it lands on."""
        if self._holding and (event.type != "gotpointercapture" or event.target.id == "game"):
            self._holding.cancel()

    def _click(self, click: JsEvent) -> None:
        landed, self._landed = self._landed, None
        if self._was_held and click.detail:
            return
        tap = Tap(click.target, click.clientX, click.clientY, click.timeStamp, "mouse" if click.detail else "key")
        self._take(tap._replace(time=landed.time, by=landed.by) if landed and click.detail else tap)

    def _scroll(self, event: JsEvent) -> None:
        self._scrolled_at = event.timeStamp

    def _lift(self, event: JsEvent) -> None:
        landed, is_taken_at_once, self._is_taken_at_once = self._landed, self._is_taken_at_once, False
        if not (landed and is_taken_at_once and event.cancelable) or self._scrolled_at > landed.time - COASTING_MS:
            return
        touch = event.changedTouches.item(0)
        is_short = event.timeStamp - landed.time < LONGEST_TAP_MS
        if is_short and abs(touch.clientX - landed.x) + abs(touch.clientY - landed.y) < SLOP:
            event.preventDefault()
            self._take(landed._replace(has_moved_focus=False))
