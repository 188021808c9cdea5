"""Synthesised sound: that of each event, and the jungle behind them."""

from contextlib import suppress
from random import uniform

from pyscript import window

from ui.browser import dom
from ui.browser.dom import JsObject, by_id
from ui.core.sound import Note, Sound

VOLUME = 0.12
RATE = 22050  # samples in a second, for noise and for the jungle
NOISE_SAMPLES = 1 << 15
NOISE_PEAK = 1 << 15


class Speaker:
    def __init__(self) -> None:
        self._context: JsObject = None
        self._noise: JsObject = None
        self._recording: JsObject = None  # of the jungle
        self._is_recording = False
        self._jungle: JsObject = None  # the recording, while it plays
        self._background: tuple[list[Note], float] | None = None

    def wake(self) -> None:
        """Get ready to sound, which only a tap allows. A stopped context may stay silent, so it is replaced."""
        if by_id("sound").checked and not (self._context and self._context.state == "running"):
            self.drop()
            with suppress(*dom.REFUSALS):
                self._context = window.AudioContext.new()
                dom.ignore_refusal(self._context.resume())
                dom.after_paint(self.follow_switches)

    def drop(self) -> None:
        """Give the context up. After a lock or a visit to another app, an iPhone's can run and be silent."""
        context, self._context, self._jungle = self._context, None, None
        if context:
            dom.ignore_refusal(context.close())

    def play(self, sound: Sound) -> None:
        context = self._context
        if not (context and by_id("sound").checked and context.state == "running"):
            return
        self._schedule(context, sound.notes, uniform(0.95, 1.05))  # Twice the very same would sound like a machine.
        if sound.buzz and hasattr(window.navigator, "vibrate"):
            window.navigator.vibrate(dom.as_js(sound.buzz))

    def set_background(self, background: tuple[list[Note], float] | None) -> None:
        """Give the notes that come round again and again, with the seconds that a round takes. None stops them."""
        self._background = background
        self.follow_switches()

    def follow_switches(self) -> None:
        """Start or stop the background. It is recorded once and then loops, so it needs no Python while it plays."""
        is_wanted = self._context and self._background and by_id("sound").checked and by_id("jungle-sounds").checked
        if self._jungle and not is_wanted:
            self._jungle.stop()
            self._jungle = None
        elif is_wanted and not self._jungle and self._recording:
            self._jungle = _looping(self._context, self._recording)
            self._jungle.connect(self._context.destination)
            self._jungle.start()
        elif is_wanted and self._background and not self._is_recording:
            self._is_recording = True
            dom.spawn(self._record(*self._background))

    async def _record(self, notes: list[Note], seconds: float) -> None:
        with suppress(*dom.REFUSALS):
            studio = window.OfflineAudioContext.new(1, int(seconds * RATE), RATE)
            self._schedule(studio, notes, 1)
            self._recording = await studio.startRendering()
            self.follow_switches()

    def _schedule(self, context: JsObject, notes: list[Note], tuning: float) -> None:
        now = context.currentTime
        for wave, first, last, delay, length, volume in notes:
            start, loudness = now + delay, context.createGain()
            if wave == "noise":
                source, pitched = _looping(context, self._white_noise(context)), context.createBiquadFilter()
                pitched.type = "bandpass"
                source.connect(pitched)
                volume /= NOISE_PEAK
            else:
                source = pitched = context.createOscillator()
                source.type = wave
            pitched.frequency.setValueAtTime(first * tuning, start)
            pitched.frequency.exponentialRampToValueAtTime(last * tuning, start + length)
            peak, gain = VOLUME * volume, loudness.gain
            gain.setValueAtTime(0, start)
            gain.linearRampToValueAtTime(peak, start + length * (0.4 if length > 1 else 0.06))
            gain.exponentialRampToValueAtTime(peak / 100, start + length)
            pitched.connect(loudness).connect(context.destination)
            source.start(start)
            source.stop(start + length)

    def _white_noise(self, context: JsObject) -> JsObject:
        """Its samples are the browser's random numbers as they come, and so go up to `NOISE_PEAK`."""
        if not self._noise:
            self._noise = context.createBuffer(1, NOISE_SAMPLES, RATE)
            self._noise.getChannelData(0).set(window.crypto.getRandomValues(window.Int16Array.new(NOISE_SAMPLES)))
        return self._noise


def _looping(context: JsObject, buffer: JsObject) -> JsObject:
    source = context.createBufferSource()
    source.buffer, source.loop = buffer, True
    return source
