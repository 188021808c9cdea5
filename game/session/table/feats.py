"""What is worth a cheer or a gasp: as it happens, and when the game is over."""

from collections import Counter
from typing import Literal, NamedTuple

from game.rules.events import Event, Fell, Laid, Went
from game.rules.grid import Cell
from game.rules.moves import NOBODY, Seat
from game.rules.variants import variant
from game.session.table.session import Session
from game.session.table.story import told

BIG_LEAP = 4  # rows in one turn
LONG_FALL = 3

Kind = Literal["leap", "fall", "knocks", "paths", "height"]
LEAST: dict[Kind, int] = {"leap": 2, "knocks": 1, "fall": 2, "paths": 2}  # that is worth a mention


@variant
class Feat(NamedTuple):
    kind: Kind
    seat: Seat
    size: int


Shown = Event | Feat


def with_feats(session: Session, move_number: int) -> list[Shown]:
    """A move's events as the viewer saw them, and after them any big leap or long fall that it has made."""
    events = session.events(move_number, session.curtain.viewer)
    row = session.ruleset.deck.grid(session.ruleset.mode, session.ruleset.players).row
    falls = [it for it in told(events) if isinstance(it, Fell) and row(it.origin) - row(it.landing) >= LONG_FALL]
    feats = [Feat("fall", fall.seat, row(fall.origin) - row(fall.landing)) for fall in falls]
    if any(isinstance(event, Went) and event.how != "start" for event in events):
        seat, now = _rows_this_turn(session, move_number + 1, move_number)
        if now >= BIG_LEAP and now > _rows_this_turn(session, move_number, move_number)[1]:
            feats.append(Feat("leap", seat, now))
    return [*events, *feats]


def awards(session: Session) -> list[Feat]:
    """One true thing for each seat of a finished game, and of a different kind for each where that can be."""
    sizes = _sizes(session)
    seats = range(len(session.table.players))
    given: dict[Seat, Feat] = {}
    for seat in sorted(seats, key=lambda seat: not session.view().has_won(seat)):
        unused = [kind for kind in LEAST if all(feat.kind != kind for feat in given.values())]
        worthy = [kind for kind in unused if sizes[kind][seat] >= _least(kind, sizes[kind])]
        kind: Kind = max(worthy, key=lambda it: sizes[it][seat] / max(sizes[it].values()), default="height")
        given[seat] = Feat(kind, seat, sizes[kind][seat])
    return [given[seat] for seat in seats]


def _least(kind: Kind, sizes: Counter[Seat]) -> int:
    """What it takes to get the award. The biggest leap and the bravest fall are for nobody who was outdone."""
    return max([LEAST[kind], *sizes.values()]) if kind in ("leap", "fall") else LEAST[kind]


def route_of(session: Session, seat: Seat) -> list[Cell]:
    """Every cell on which the climber has been, in order."""
    route = [cell] if (cell := session.view(0).at[seat]) >= 0 else []
    for number in range(session.moves_made):
        for event in session.events(number, NOBODY):
            if isinstance(event, Went | Fell) and event.seat == seat:
                route += event.route if isinstance(event, Went) else [event.landing]
    return route


def _rows_this_turn(session: Session, moves_made: int, of_move: int) -> tuple[Seat, int]:
    """Whose turn a move is in, and how far they have climbed since its first action once so many moves are made."""
    view, first = session.view(of_move), of_move
    for number in reversed(range(of_move)):
        earlier = session.view(number)
        if (earlier.round, earlier.turn) != (view.round, view.turn):
            break
        if earlier.question == "action":
            first = number
    start, row = session.view(first), view.cliff.grid.row
    if start.question != "action":
        return view.turn, 0
    return view.turn, row(session.view(moves_made).at[view.turn]) - row(start.at[view.turn])


def _sizes(session: Session) -> dict[Kind, Counter[Seat]]:
    sizes: dict[Kind, Counter[Seat]] = {kind: Counter() for kind in (*LEAST, "height")}
    row = session.view().cliff.grid.row
    happened = []
    for number in range(session.moves_made):
        events = session.events(number, NOBODY)
        happened += events
        if any(isinstance(event, Went) for event in events):
            seat, rows = _rows_this_turn(session, number + 1, number)
            sizes["leap"][seat] = max(sizes["leap"][seat], rows)
    for event in told(happened):
        match event:
            case Fell(seat, origin, landing, _, by):
                sizes["fall"][seat] = max(sizes["fall"][seat], row(origin) - row(landing))
                if by not in (NOBODY, seat) and session.ruleset.mode == "race":
                    sizes["knocks"][by] += 1
            case Laid(seat, piece) if piece.card.kind == "path":
                sizes["paths"][seat] += 1
    for seat in range(len(session.table.players)):
        sizes["height"][seat] = max(map(row, route_of(session, seat)), default=0)
    return sizes
