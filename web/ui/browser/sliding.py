"""A finger on a slider. The knob follows it, and the slider is pressed only if the finger lifts far enough along."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple

from pyscript import document

from ui.browser import dom
from ui.browser.dom import Element, JsEvent, by_id, listen
from ui.browser.tapping import Tap, is_finger

FAR_ENOUGH = 0.4  # of the slider's width
NEVER_MORE_THAN = 140  # pixels, since a child's thumb cannot cross a tablet
SHOWING_HOW_SECONDS = 1.6


class Slide(NamedTuple):
    slider: Element
    pointer: int
    x: float
    needed: float


class Sliding:
    def __init__(self, press: Callable[[Tap], None]) -> None:
        self._press = press
        self._slide: Slide | None = None
        self._listeners = [
            dom.OccasionalListener(document, event, handler)
            for event, handler in (("pointermove", self._move), ("pointerup", self._up), ("pointercancel", self._end))
        ]

    def listen(self) -> None:
        for id in ("curtain-slider", "sheet-body"):
            listen(by_id(id), "pointerdown", self._down)
        # Otherwise Chromium makes a quick slide an unseen fling, and spends the next tap on stopping it.
        listen(by_id("curtain-slider"), "touchmove", dom.prevent_default)

    def _down(self, event: JsEvent) -> None:
        if is_finger(event) and not self._slide and (slider := event.target.closest(".slider")):
            needed = min(FAR_ENOUGH * slider.offsetWidth, NEVER_MORE_THAN)
            self._slide = Slide(slider, event.pointerId, event.clientX, needed)
            for listener in self._listeners:
                listener.switch(on=True)

    def _move(self, event: JsEvent) -> None:
        if (slide := self._slide) and event.pointerId == slide.pointer:
            slid = max(event.clientX - slide.x, 0)
            slide.slider.style.setProperty("--slid", f"{slid}px")
            slide.slider.setAttribute("data-slid", "enough" if slid >= slide.needed else "some")

    def _up(self, event: JsEvent) -> None:
        if not ((slide := self._slide) and event.pointerId == slide.pointer):
            return
        self._end(event)
        # The curtain may have changed under the finger, and be for somebody else by now.
        if event.clientX - slide.x >= slide.needed and slide.slider.isConnected:
            self._press(Tap(slide.slider, event.clientX, event.clientY, event.timeStamp, "finger"))
        else:
            show_how(slide.slider)

    def _end(self, _: JsEvent) -> None:
        if self._slide:
            self._slide.slider.style.removeProperty("--slid")
            self._slide.slider.removeAttribute("data-slid")
        self._slide = None
        for listener in self._listeners:
            listener.switch(on=False)


def show_how(slider: Element) -> None:
    slider.setAttribute("data-shows-how", "")
    asyncio.get_running_loop().call_later(SHOWING_HOW_SECONDS, slider.removeAttribute, "data-shows-how")
