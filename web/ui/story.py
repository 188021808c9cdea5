"""The log."""

from typing import NamedTuple

from game.rules.events import Event, Fell, HazardMoved, TurnBegan
from game.rules.moves import NOBODY, Seat
from game.table.sitting import Sitting, Step
from ui.markup import Node, head, tag
from ui.narrator import Narrator

RECAP_LINES = 6
LOG_STEPS = 24


class Line(NamedTuple):
    seat: Seat
    text: str
    is_heading: bool


def lines(sitting: Sitting, narrator: Narrator, steps: list[Step], reader: Seat) -> list[Line]:
    """The steps as the reader saw them. A hazard's move is told once, however many cells it goes."""
    told: list[Line] = []
    for step in steps:
        moving = None
        for event in step.events:
            if isinstance(event, HazardMoved):
                if moving == event.after.serial:
                    continue
                moving = event.after.serial
            text = narrator.event(sitting.as_seen(event, reader))
            told.append(Line(_subject(event), text, isinstance(event, TurnBegan)))
    return told


def as_html(narrator: Narrator, told: list[Line]) -> str:
    return "".join(f'<li class="{"turn" * line.is_heading}">{_line_html(narrator, line)}</li>' for line in told)


class PublicLog:
    """The last steps as everybody saw them. Each is put into words only once."""

    def __init__(self, sitting: Sitting, narrator: Narrator) -> None:
        self._sitting = sitting
        self._narrator = narrator
        self._told: dict[int, tuple[Step, list[Node]]] = {}

    def nodes(self, moves_made: int) -> list[Node]:
        nodes = []
        for number in range(max(moves_made - LOG_STEPS, 0), moves_made):
            step = self._sitting.steps[number]
            if number not in self._told or self._told[number][0] is not step:
                self._told[number] = (
                    step,
                    [
                        Node(
                            (number, index), "li", {"class": "turn" * line.is_heading}, _line_html(self._narrator, line)
                        )
                        for index, line in enumerate(lines(self._sitting, self._narrator, [step], NOBODY))
                    ],
                )
            nodes += self._told[number][1]
        return nodes


def whole_log(sitting: Sitting, narrator: Narrator) -> str:
    viewer = sitting.viewer
    start = sitting.unseen_from(viewer) if viewer != NOBODY else len(sitting.steps)
    seen, unseen = (lines(sitting, narrator, steps, viewer) for steps in (sitting.steps[:start], sitting.steps[start:]))
    divider = tag("li", narrator.say("table.since"), "since") if unseen else ""
    body = as_html(narrator, seen) + divider + as_html(narrator, unseen)
    return f'<ol class="log">{body}</ol>' if body else tag("p", narrator.say("table.no_story"))


def recap(sitting: Sitting, narrator: Narrator) -> list[Line]:
    """What the holder missed."""
    steps = sitting.steps[sitting.unseen_from(sitting.holder) :]
    return [line for line in lines(sitting, narrator, steps, sitting.holder) if not line.is_heading]


def recap_html(narrator: Narrator, missed: list[Line], reader: Seat) -> str:
    """If there is no room for all, the lines that name the reader come before the latest."""
    if not missed:
        return ""
    ranked = sorted(range(len(missed)), key=lambda index: (narrator.names[reader] in missed[index].text, index))
    shown = [missed[index] for index in sorted(ranked[-RECAP_LINES:])]
    more = tag("small", narrator.say("table.more_in_log", count=len(missed) - len(shown))) * (len(missed) > len(shown))
    return f'{tag("b", narrator.say("table.since"))}<ol class="log">{as_html(narrator, shown)}</ol>{more}'


def _line_html(narrator: Narrator, line: Line) -> str:
    return (head(narrator.climbers[line.seat]) if line.seat != NOBODY else "") + tag("span", line.text)


def _subject(event: Event) -> Seat:
    if isinstance(event, HazardMoved):
        return event.after.owner
    seat: Seat = event.by if isinstance(event, Fell) and event.by != NOBODY else getattr(event, "seat", NOBODY)
    return seat
