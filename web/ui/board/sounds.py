"""What each event sounds like: wood, stone, water and animals, made of tones and noise."""

from game.rules import events
from game.rules.grid import Grid
from ui.board.brush import shake
from ui.board.cards import picture_of
from ui.core.sound import Note, Sound

JUNGLE_SECONDS = 14  # before the sounds behind the game come round again
SCALE = (392, 440, 523, 587, 659, 784, 880, 1047, 1175, 1319, 1568)  # Any of these sound well together.


def _knock(pitch: float, start: float = 0) -> list[Note]:
    """On wood."""
    return [Note("sine", pitch, pitch * 0.8, start, 0.09, 1.4), Note("noise", pitch * 4, pitch * 3, start, 0.03, 2)]


def _thud(start: float = 0, volume: float = 1) -> list[Note]:
    """Of stone, or of somebody who lands on it."""
    return [Note("sine", 150, 48, start, 0.24, 2.4 * volume), Note("noise", 700, 160, start, 0.22, 3 * volume)]


def _marimba(*steps: int, gap: float = 0.09) -> list[Note]:
    return [Note("triangle", SCALE[step], SCALE[step], at * gap, 0.3) for at, step in enumerate(steps)]


def _again(note: Note, times: int, gap: float, rise: float = 1) -> list[Note]:
    return [
        note._replace(first=note.first * rise**at, last=note.last * rise**at, start=note.start + at * gap)
        for at in range(times)
    ]


VOICES = {
    "parrot": [Note("sawtooth", 900, 1700, 0, 0.1, 0.6), Note("sawtooth", 1600, 950, 0.11, 0.2, 0.6)],
    "frog": _again(Note("square", 150, 230, 0, 0.05, 0.6), 4, 0.06, 1.08),
    "jaguar": [Note("sawtooth", 260, 95, 0, 0.4, 0.9), Note("noise", 600, 250, 0, 0.4, 1.5)],
    "monkey": _again(Note("sine", 480, 900, 0, 0.1), 3, 0.12, 1.15),
    "gecko": _again(Note("triangle", 1900, 1300, 0, 0.05), 4, 0.08),
    "goat": _again(Note("sawtooth", 470, 420, 0, 0.07, 0.6), 5, 0.065, 0.98),
}
_RUMBLE = [Note("noise", 190, 130, 0, 0.26, 6), Note("sine", 80, 55, 0, 0.2, 1.6)]
_HAZARDS = {
    "eagle": [Note("noise", 900, 300, 0, 0.18, 3), Note("sawtooth", 2100, 1500, 0, 0.16, 0.2)],
    "termites": _again(Note("noise", 2600, 1800, 0, 0.03, 4), 3, 0.065),
    "spider": _again(Note("noise", 3800, 3200, 0, 0.02, 3), 4, 0.05),
    "fireball": [Note("noise", 350, 1400, 0, 0.26, 4)],
    "golem": _thud(0.08, 0.7),
    "bees": [Note("sawtooth", 210, 245, 0, 0.26, 0.4), Note("sawtooth", 233, 215, 0, 0.26, 0.4)],
    "snake": [Note("noise", 5200, 6400, 0, 0.24, 1.6)],
}
_CARDS = _again(Note("noise", 2200, 4200, 0, 0.06, 1.6), 2, 0.09)
_SPLINTERS = [*_again(Note("noise", 2400, 900, 0, 0.06, 5), 3, 0.05, 0.8), *_knock(180, 0.02)]
_SPLASH = [Note("noise", 700, 2800, 0, 0.4, 3), *_again(Note("sine", 380, 820, 0.06, 0.06, 0.7), 3, 0.09, 1.2)]
_GONG = [
    Note("sine", 330, 326, 0, 0.9, 1.4),
    Note("sine", 911, 900, 0, 0.6, 0.7),
    Note("noise", 3000, 6000, 0, 0.15, 2),
]
LEAP = Sound(_marimba(2, 4, 5, 7, 9, gap=0.06))
CRASH = Sound(
    [*_thud(), *_again(Note("sine", 2300, 2900, 0.25, 0.07, 0.4), 4, 0.13)], (70,)
)  # Birds fly round the head.


def sound_of(event: events.Event, grid: Grid, climbers: tuple[str, ...], chain: int) -> Sound:
    """`chain` is how many rides have led up to the event. Each begins higher than the last."""
    match event:
        case events.Went(_, "ride", route) if grid.currents.get(route[0]) == "down":
            return Sound(_SPLASH)
        case events.Went(_, "ride" | "pull", route):
            steps = [min(2 * chain + at, len(SCALE) - 1) for at in range(min(len(route), 4))]
            return Sound([Note("noise", 500, 1500 + 400 * chain, 0, 0.3, 1.6), *_marimba(*steps, gap=0.07)])
        case events.Went(seat, "start"):
            return Sound(VOICES[climbers[seat]])
        case events.Went(_, "push"):
            return Sound([*_knock(210), *_thud(0, 0.5)], (30,))
        case events.Went():
            return Sound([*_knock(430), *_knock(520, 0.13)])
        case events.Fell(seat):
            whistle = Note("sine", 1250, 330, 0.1, 0.42, 0.6)
            return Sound([*_knock(190), *VOICES[climbers[seat]], whistle, *_thud(0.5)], (25, 470, 45))
        case events.HazardMoved(_, piece):
            return Sound(_HAZARDS.get(picture_of(piece.card), _RUMBLE))
        case events.Laid(_, piece):
            return Sound(
                _HAZARDS.get(picture_of(piece.card), _thud(0.1, 0.6))
                if piece.card.kind == "hazard"
                else _knock(260, 0.1)
            )
        case events.Removed(_, "wrecked" | "cut" | "warded") | events.Petrified():
            return Sound(_SPLINTERS, (20,))
        case events.Played(_, card) if card.kind == "interrupt":
            return Sound(_GONG, (15, 40, 15))
        case events.Drew() | events.Stole() | events.Played() | events.Handled() | events.Removed():
            return Sound(_CARDS)
        case events.PickedUp() | events.Spurred():
            return Sound(_marimba(5, 7, 9, gap=0.06))
        case events.CameHome(seat):
            return Sound([*_marimba(2, 4, 5, 7, 5, 7, gap=0.11), *VOICES[climbers[seat]]], (40, 60, 40, 60, 90))
        case events.DeckRanOut() | events.Troubled() | events.Ended("lost"):
            return Sound(_marimba(4, 2, 1, 0, gap=0.17))
    return Sound([])


def jungle() -> list[Note]:
    """Leaves in the wind, crickets, a frog and a few birds."""
    notes = [Note("noise", 600 + 250 * shake(at, 1), 900, at, 5, 0.2) for at in range(0, JUNGLE_SECONDS - 4, 3)]
    for start in (0.4, 4.9, 8.1, 11.8):
        notes += _again(Note("sine", 4300, 4400, start, 0.035, 0.07), 6, 0.075)
    for start, pitch, calls in ((1.7, 2100, 3), (6.3, 1500, 2), (9.6, 2700, 4), (12.6, 900, 2)):
        notes += _again(Note("sine", pitch, pitch * (1 + 0.35 * shake(pitch, 2)), start, 0.14, 0.16), calls, 0.2, 0.95)
    return notes + _again(Note("triangle", 170, 240, 3.6, 0.05, 0.25), 5, 0.07)
