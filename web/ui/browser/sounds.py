"""Short synthesised sounds. A note is its wave, its first and last pitch in Hz, and its start and length in seconds."""

from contextlib import suppress

from pyscript import window

from game.rules import events
from game.session.table.feats import Feat, Shown
from ui.browser import dom
from ui.browser.dom import JsObject, by_id

Note = tuple[str, int, int, float, float]

VOLUME = 0.12
_FANFARE = [("triangle", pitch, pitch, index * 0.11, 0.25) for index, pitch in enumerate((523, 659, 784, 1047))]
_SOUNDS: dict[type, list[Note]] = {
    events.Went: [("triangle", 330, 440, 0, 0.08)],
    events.Laid: [("sine", 220, 110, 0, 0.1), ("triangle", 700, 500, 0, 0.03)],
    events.Fell: [("sine", 880, 160, 0, 0.4), ("triangle", 110, 55, 0.4, 0.12)],
    events.HazardMoved: [("triangle", 95, 70, 0, 0.18)],
    events.Removed: [("sawtooth", 160, 50, 0, 0.18)],
    events.Drew: [("triangle", 600, 900, 0, 0.05), ("triangle", 700, 1000, 0.08, 0.05)],
    events.Played: [("sine", 587, 587, 0, 0.12), ("sine", 880, 880, 0.09, 0.2)],
    events.DeckRanOut: [("sine", 392, 392, 0, 0.25), ("sine", 294, 294, 0.2, 0.35)],
    events.PickedUp: [("square", 988, 988, 0, 0.07), ("sine", 1319, 1319, 0.07, 0.3)],
    events.Spurred: [("sine", 262, 523, 0, 0.16), ("sine", 392, 784, 0.14, 0.24)],
    events.CameHome: _FANFARE,
}
_RIDE: list[Note] = [("triangle", 300, 760, 0, 0.3)]
_LEAP: list[Note] = [
    ("square", pitch, pitch, index * 0.07, 0.14) for index, pitch in enumerate((392, 494, 587, 784, 988))
]
_CRASH: list[Note] = [("sawtooth", 120, 30, 0, 0.45), ("sine", 70, 35, 0, 0.6), ("sine", 330, 220, 0.35, 0.3)]


def _notes_of(event: Shown) -> list[Note]:
    match event:
        case Feat(kind):
            return _CRASH if kind == "fall" else _LEAP
        case events.Went(_, "ride" | "pull"):
            return _RIDE
    return _SOUNDS.get(type(event), [])


class Sounds:
    def __init__(self) -> None:
        self._context: JsObject = None

    def wake(self) -> None:
        """Browsers let sound start only from a tap. A context that has stopped may stay silent, so it is replaced."""
        if by_id("sound").checked and not (self._context and self._context.state == "running"):
            self.drop()
            with suppress(*dom.REFUSALS):
                self._context = window.AudioContext.new()
                dom.ignore_refusal(self._context.resume())

    def drop(self) -> None:
        """After a lock or a visit to another app, an iPhone's context can say that it is running, and be silent."""
        context, self._context = self._context, None
        if context:
            dom.ignore_refusal(context.close())

    def play(self, event: Shown) -> None:
        context = self._context
        if not (context and by_id("sound").checked and context.state == "running"):
            return
        for wave, first, last, delay, length in _notes_of(event):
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
