"""A finished game's best moment. It is found from the events alone, so it needs no waiting."""

from itertools import groupby
from typing import NamedTuple

from game.rules.events import CameHome, Fell, Went
from game.rules.moves import NOBODY, Seat
from game.session.table.session import Session
from game.session.table.story import told

FALL_WORTH = 1.3  # of a row that is climbed
HOME_WORTH = 0.5  # rows, so that of two equal climbs it is the one to the top


class Highlight(NamedTuple):
    moves: range
    seat: Seat  # who climbed, or fell
    rows: int  # up, or down if it is below 0


def highlight(session: Session) -> Highlight | None:
    """The longest climb in one turn, or the longest fall."""
    row, found = session.view().cliff.grid.row, dict[Highlight, float]()
    views = [session.view(made) for made in range(session.moves_made)]
    for (_, seat), in_turn in groupby(range(len(views)), key=lambda made: (views[made].round, views[made].turn)):
        happened = {made: told(session.events(made, NOBODY)) for made in in_turn if views[made].question != "start"}
        climbs = [
            (made, it) for made, events in happened.items() for it in events if isinstance(it, Went) and it.seat == seat
        ]
        rows = sum(row(it.route[-1]) - row(it.route[0]) for _, it in climbs)
        if rows > 0:
            is_home = any(isinstance(it, CameHome) for it in happened[climbs[-1][0]])
            found[Highlight(range(min(happened), climbs[-1][0] + 1), seat, rows)] = rows + HOME_WORTH * is_home
        for made, events in happened.items():
            for fall in (it for it in events if isinstance(it, Fell)):
                rows = row(fall.origin) - row(fall.landing)
                first = made - 1 if views[made].question == "interrupt" else made
                found[Highlight(range(first, made + 1), fall.seat, -rows)] = FALL_WORTH * rows
    return max(found, key=found.__getitem__, default=None)
