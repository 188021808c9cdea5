"""Sound as data."""

from typing import Literal, NamedTuple


class Note(NamedTuple):
    """A tone that slides between two pitches, in Hz. For noise, the pitch is that of the band which is let through."""

    wave: Literal["sine", "triangle", "square", "sawtooth", "noise"]
    first: float
    last: float
    start: float  # in seconds, like its length
    length: float
    volume: float = 1


class Sound(NamedTuple):
    notes: list[Note]
    buzz: tuple[int, ...] = ()  # milliseconds on and off, in turn, for a device that can
