"""What has happened that a player did not do themselves, since their last action."""

from itertools import pairwise
from typing import NamedTuple

from game.rules import events
from game.rules.cards import Card
from game.rules.events import Event, Events
from game.rules.grid import Cell, Grid
from game.rules.moves import Seat
from game.rules.variants import variant
from game.session.table.session import Session
from game.session.table.story import told

MOST_MOVES = 100


@variant
class Climbed(NamedTuple):
    """All of another climber's moves, as one."""

    seat: Seat
    rows: int


@variant
class Bounced(NamedTuple):
    """A fall from which a ride brought the climber back."""

    seat: Seat
    cause: Card


Headline = Event | Climbed | Bounced


def news(session: Session, reader: Seat) -> Events:
    """The events that are news to the reader since their last action, as the reader saw them."""
    found: Events = []
    for number in range(max(session.news_from(reader), session.moves_made - MOST_MOVES), session.moves_made):
        is_meant = session.is_own_move(number, reader)
        for event in session.events(number, reader):
            if isinstance(event, events.Fell) or (isinstance(event, events.Handled) and event.how == "drew_trap"):
                is_meant = False  # What follows a fall or a trap is nobody's doing.
            if not (isinstance(event, events.TurnBegan | events.Passed) or (is_meant and _is_own_doing(event))):
                found.append(event)
    return found


def headlines(happened: Events, grid: Grid, reader: Seat, most: int) -> list[Headline]:
    """What matters most to the reader, in its order. What was done to them comes before what others have done."""
    items = [*with_true_falls(_with_blockers(told(happened)), grid), *_climbs(happened, grid)]
    last_hand_overs = {it.seat: it for it in items if isinstance(it, events.HandedOver)}
    items = [it for it in items if not isinstance(it, events.HandedOver) or last_hand_overs[it.seat] is it]
    ranked = sorted([(weight, at) for at, item in enumerate(items) if (weight := _weight(item, reader))])
    return [items[at] for at in sorted([at for _, at in ranked[-most:]])]


def with_true_falls(story: Events, grid: Grid) -> list[Headline]:
    """The story, in which a fall ends where any ride from its landing does."""
    items: list[Headline] = list(story)
    for at, pair in enumerate(pairwise(story)):
        match pair:
            case events.Fell(seat, origin, _, cause) as fall, events.Went(rider, "ride", route) if rider == seat:
                is_back = grid.row(route[-1]) >= grid.row(origin)
                items[at] = Bounced(seat, cause) if is_back else fall._replace(landing=route[-1])
    return items


def _with_blockers(story: Events) -> Events:
    """The story, in which a hazard is blocked by the player whose card did it."""
    items = list(story)
    for at, pair in enumerate(pairwise(story), 1):
        match pair:
            case events.Played(seat), events.Removed(piece, "warded"):
                items[at] = events.Handled(seat, "cancelled", piece.card)
    return items


def _climbs(happened: Events, grid: Grid) -> list[Climbed]:
    routes: dict[Seat, list[Cell]] = {}
    for event in happened:
        if isinstance(event, events.Went):
            routes.setdefault(event.seat, []).extend(event.route)
        elif isinstance(event, events.Fell):
            routes.setdefault(event.seat, []).extend((event.origin, event.landing))
    climbs = [Climbed(seat, grid.row(route[-1]) - grid.row(route[0])) for seat, route in routes.items()]
    return sorted([it for it in climbs if it.rows > 0], key=lambda it: it.rows)


def _weight(item: Headline, reader: Seat) -> int:
    """How much the item matters to the reader. It is 0 if it is not worth telling."""
    match item:
        case events.DeckRanOut() | events.CameHome() | events.Resigned() | events.HandedOver():
            return 7
        case events.Fell(seat) | events.Troubled(seat) | events.Stole(_, seat) | events.Went(seat, "push" | "pull"):
            return 6 if seat == reader else 4
        case events.Handled(seat, "cancelled") | Bounced(seat):
            return 6 if seat == reader else 4
        case events.Played(seat, card) if card.kind == "interrupt" and seat == reader:
            return 6
        case events.Handled(_, "drew_trap", card) if not card.cells:  # It strikes at once, and is never on the cliff.
            return 5
        case events.Spurred(seat) | events.PickedUp(seat) if seat == reader:
            return 5
        case events.Laid(_, piece) if piece.card.kind != "path":
            return 3
        case Climbed(seat) if seat != reader:
            return 2
        case events.Removed(_, "wrecked" | "cut") | events.Petrified() | events.Handled(_, "washed_away"):
            return 1
    return 0


def _is_own_doing(event: Event) -> bool:
    """Whether this event of a player's own move is one that they meant to happen."""
    match event:
        case events.Went(_, how):
            return how != "push"
        case events.Handled(_, how):
            return how in ("offered", "gripped", "discarded", "fetched")
        case events.Spurred(_, how):
            return how == "high_five"
    return isinstance(event, events.Laid | events.Played | events.Drew | events.PickedUp)
