"""What each event sounds like."""

from game.rules import events
from ui.core.notes import Note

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
LEAP: list[Note] = [
    ("square", pitch, pitch, index * 0.07, 0.14) for index, pitch in enumerate((392, 494, 587, 784, 988))
]
CRASH: list[Note] = [("sawtooth", 120, 30, 0, 0.45), ("sine", 70, 35, 0, 0.6), ("sine", 330, 220, 0.35, 0.3)]


def notes_of(event: events.Event) -> list[Note]:
    if isinstance(event, events.Went) and event.how in ("ride", "pull"):
        return _RIDE
    return _SOUNDS.get(type(event), [])
