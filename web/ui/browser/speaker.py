"""Short synthesised sounds."""

from contextlib import suppress

from pyscript import window

from ui.browser import dom
from ui.browser.dom import JsObject, by_id
from ui.core.notes import Note

VOLUME = 0.12


class Speaker:
    def __init__(self) -> None:
        self._context: JsObject = None

    def wake(self) -> None:
        """Get ready to sound, which only a tap allows. A stopped context may stay silent, so it is replaced."""
        if by_id("sound").checked and not (self._context and self._context.state == "running"):
            self.drop()
            with suppress(*dom.REFUSALS):
                self._context = window.AudioContext.new()
                dom.ignore_refusal(self._context.resume())

    def drop(self) -> None:
        """Give the context up. After a lock or a visit to another app, an iPhone's can run and be silent."""
        context, self._context = self._context, None
        if context:
            dom.ignore_refusal(context.close())

    def play(self, notes: list[Note]) -> None:
        context = self._context
        if not (context and by_id("sound").checked and context.state == "running"):
            return
        for wave, first, last, delay, length in notes:
            start = context.currentTime + delay
            tone, loudness = context.createOscillator(), context.createGain()
            tone.type = wave
            tone.frequency.setValueAtTime(first, start)
            tone.frequency.exponentialRampToValueAtTime(last, start + length)
            loudness.gain.setValueAtTime(VOLUME, start)
            loudness.gain.exponentialRampToValueAtTime(0.001, start + length)
            tone.connect(loudness).connect(context.destination)
            tone.start(start)
            tone.stop(start + length)
