"""A finger on a slider. The knob follows it, and the slider is pressed only if the finger lifts far enough along."""

import asyncio

from ui.browser import dom
from ui.browser.dom import Element
from ui.core.commands import Command

FAR_ENOUGH = 0.4  # of the slider's width
NEVER_MORE_THAN = 140  # pixels, since a child's thumb cannot cross a tablet
SHOWING_HOW_SECONDS = 1.6


class Slide:
    def __init__(self, slider: Element, x: float) -> None:
        self._slider = slider
        self._start = x
        self._needed = min(FAR_ENOUGH * slider.offsetWidth, NEVER_MORE_THAN)

    def move(self, x: float, y: float) -> None:
        slid = max(x - self._start, 0)
        self._slider.style.setProperty("--slid", f"{slid}px")
        self._slider.setAttribute("data-slid", "enough" if slid >= self._needed else "some")

    def finish(self, x: float, y: float) -> Command | None:
        self.cancel()
        # The curtain may have changed under the finger, and be for somebody else by now.
        if x - self._start >= self._needed and self._slider.isConnected:
            return dom.command_of(self._slider)
        show_how(self._slider)
        return None

    def cancel(self) -> None:
        self._slider.style.removeProperty("--slid")
        self._slider.removeAttribute("data-slid")


def show_how(slider: Element) -> None:
    slider.setAttribute("data-shows-how", "")
    asyncio.get_running_loop().call_later(SHOWING_HOW_SECONDS, slider.removeAttribute, "data-shows-how")
