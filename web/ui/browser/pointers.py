"""The one path for fingers, pens and the mouse: pointer events become taps, long presses and gestures.

A tap is taken as the pointer lifts, and the click that follows is cancelled. A click counts only if no pointer came
before it, as from a key or a screen reader. Fields and labels are left to the browser.
"""

import asyncio
from typing import Literal, NamedTuple, Protocol

from pyscript import document, window

from ui.browser import dom
from ui.browser.dom import Element, JsEvent, OccasionalListener, listen
from ui.core.commands import Command

SLOP = 12  # pixels that a finger may move and still make a tap
COASTING_MS = 200  # A touch so soon after a finger's scroll is there to stop it.
TOGETHER_MS = 250  # Two fingers that land so close in time are a pinch or a palm.
LONGEST_TAP_MS = 2000  # A finger that stays for longer is only resting.
CLICK_MS = 500  # within which the browser makes a click of a tap
HOLD_SECONDS = 0.6
PRESSED_SECONDS = 0.3
_THE_BROWSERS = "input, select, textarea, label, summary, button:not([data-action])"


class Press(NamedTuple):
    target: Element
    x: float
    y: float
    time: float  # when the finger or the mouse's button went down
    by: Literal["finger", "mouse", "key"]
    was_held: bool = False


class Gesture(Protocol):
    def move(self, x: float, y: float) -> None: ...
    def finish(self, x: float, y: float) -> Command | None:
        """The pointer has lifted. Returns what that means."""

    def cancel(self) -> None: ...


class Audience(Protocol):
    """Whoever is told what the pointers do."""

    def tap(self, tap: Press) -> None: ...
    def hold(self, press: Press) -> None: ...
    def gesture_for(self, press: Press) -> Gesture | None: ...
    def finish_gesture(self, end: Press, command: Command) -> None: ...


class _Down:
    """The pointer that has the say."""

    def __init__(self, id: int, press: Press, holding: asyncio.TimerHandle) -> None:
        self.id = id
        self.press = press
        self.holding = holding
        self.has_moved = False
        self.gesture: Gesture | None = None


def is_finger(pointer: JsEvent) -> bool:
    """Whether a real finger made the event. VoiceOver presses with a touch of next to no size, and cannot slide.

    On Android the size says nothing: some phones give a real finger none, and TalkBack presses a button as a mouse.
    """
    if pointer.pointerType == "mouse":
        return False
    return bool(pointer.width >= 1 or pointer.height >= 1 or "Android" in window.navigator.userAgent)


class Pointers:
    def __init__(self, audience: Audience) -> None:
        self._audience = audience
        self._down: _Down | None = None
        self._lifted_at = self._coasted_at = float("-inf")
        self._moving = OccasionalListener(document, "pointermove", self._move)
        self._coasting = OccasionalListener(document, "scroll", self._coast, capture=True)

    def listen(self) -> None:
        listen(document, "pointerdown", self._land)
        listen(document, "pointerup", self._lift)
        listen(document, "pointercancel", self._cancel)
        listen(document, "click", self._click, capture=True)

    def _land(self, event: JsEvent) -> None:
        target, time, by_finger = event.target, event.timeStamp, is_finger(event)
        dom.set_attribute("page", "data-by-finger", "" if by_finger else None)
        self._coasting.switch(on=False)
        self._lifted_at = float("-inf")
        if not self._gives_way(event) or event.button or target.closest(_THE_BROWSERS):
            return
        if time < self._coasted_at + COASTING_MS:
            return
        if by_finger:  # Otherwise the browser would go on to focus whatever the tap has put under the finger.
            event.preventDefault()
        press = Press(target, event.clientX, event.clientY, time, "finger" if by_finger else "mouse")
        loop = asyncio.get_running_loop()
        self._down = _Down(event.pointerId, press, loop.call_later(HOLD_SECONDS, self._hold))
        self._moving.switch(on=True)
        if button := target.closest("button"):
            button.setAttribute("data-pressed", "")
            loop.call_later(PRESSED_SECONDS, button.removeAttribute, "data-pressed")

    def _gives_way(self, newcomer: JsEvent) -> bool:
        """Whether a pointer that lands may have the say. One that has lain still loses it, as a resting thumb."""
        if not (down := self._down):
            return True
        is_still_there = not newcomer.isPrimary
        if is_still_there and down.gesture:
            return False
        self._drop()
        return not (is_still_there and newcomer.timeStamp - down.press.time < TOGETHER_MS)

    def _hold(self) -> None:
        if down := self._down:
            down.press = down.press._replace(was_held=True)
            self._audience.hold(down.press)

    def _move(self, event: JsEvent) -> None:
        if not ((down := self._down) and event.pointerId == down.id):
            return
        x, y = event.clientX, event.clientY
        if not down.has_moved and abs(x - down.press.x) + abs(y - down.press.y) >= SLOP:
            down.has_moved = True
            down.holding.cancel()
            down.gesture = self._audience.gesture_for(down.press)
            if down.gesture:  # What it began on may be redrawn, and a touch lost with it.
                dom.root.setPointerCapture(down.id)
        if down.gesture:
            down.gesture.move(x, y)

    def _lift(self, event: JsEvent) -> None:
        self._lifted_at = event.timeStamp
        if event.target.closest(_THE_BROWSERS) and not self._down:
            self._lifted_at = float("-inf")
        if not ((down := self._down) and event.pointerId == down.id):
            return
        press, gesture, down.gesture = down.press, down.gesture, None
        self._drop()
        end = press._replace(x=event.clientX, y=event.clientY, time=event.timeStamp)
        if gesture:
            if command := gesture.finish(end.x, end.y):
                self._audience.finish_gesture(end, command)
        elif _is_tap(press, end, down.has_moved):
            self._audience.tap(press)

    def _cancel(self, event: JsEvent) -> None:
        """The browser has taken the finger over, most likely to scroll."""
        if self._down and event.pointerId == self._down.id:
            self._drop()
        self._coasting.switch(on=True)

    def _coast(self, event: JsEvent) -> None:
        self._coasted_at = event.timeStamp

    def _click(self, click: JsEvent) -> None:
        if click.detail and click.timeStamp - self._lifted_at < CLICK_MS:
            click.preventDefault()
        elif not click.target.closest(_THE_BROWSERS):
            by: Literal["mouse", "key"] = "mouse" if click.detail else "key"
            self._audience.tap(Press(click.target, click.clientX, click.clientY, click.timeStamp, by))
        self._lifted_at = float("-inf")

    def _drop(self) -> None:
        down, self._down = self._down, None
        self._moving.switch(on=False)
        if down:
            down.holding.cancel()
            if down.gesture:
                down.gesture.cancel()


def _is_tap(start: Press, end: Press, has_moved: bool) -> bool:
    """A pointer may wander within a button, as it may for a click."""
    if not start.target.isConnected or (start.by == "finger" and end.time - start.time > LONGEST_TAP_MS):
        return False
    if not has_moved:
        return True
    button = start.target.closest("button")
    return bool(button and button.contains(document.elementFromPoint(end.x, end.y)))
