"""What has happened that a player did not do themselves, since their last action."""

from game.rules import events
from game.rules.events import Event, Events
from game.rules.moves import Seat
from game.session.table.session import Session

MOST_MOVES = 100
_ONLY_THE_LAST = (events.Went, events.Fell, events.HandedOver)


def news(session: Session, reader: Seat) -> Events:
    """The events that are news to the reader since their last action, as the reader saw them."""
    start = max(session.news_from(reader), session.moves_made - MOST_MOVES)
    return [
        event
        for number in range(start, session.moves_made)
        for event in session.events(number, reader)
        if _weight(event) and not (session.is_own_move(number, reader) and _is_own_doing(event))
    ]


def headlines(happened: Events, reader: Seat, most: int) -> Events:
    """The events that matter most to the reader, in their order. Of a climber's moves, only the last counts."""
    last = {(type(event), getattr(event, "seat", None)): event for event in happened}
    kept = [it for it in happened if not isinstance(it, _ONLY_THE_LAST) or last[type(it), it.seat] is it]
    ranked = sorted(range(len(kept)), key=lambda at: (victim(kept[at]) == reader, _weight(kept[at]), at))
    return [kept[index] for index in sorted(ranked[-most:])]


def victim(event: Event) -> Seat | None:
    match event:
        case events.Fell(seat) | events.Troubled(seat) | events.Went(seat, "push") | events.Stole(_, seat):
            return seat
    return None


def _weight(event: Event) -> int:
    """How much the event matters. It is 0 if the event is not news at all."""
    match event:
        case events.DeckRanOut() | events.CameHome() | events.Resigned() | events.HandedOver():
            return 7
        case _ if victim(event) is not None:
            return 6
        case events.Spurred(_, "second_wind") | events.Went(_, "pull"):
            return 6
        case events.Handled(_, "cancelled" | "drew_trap") | events.Removed(_, "warded" | "wrecked" | "cut"):
            return 5
        case events.Petrified() | events.PickedUp() | events.Handled(_, "trap_missed" | "washed_away"):
            return 4
        case events.Laid(_, piece) if piece.card.kind != "path":
            return 4
        case events.Went():
            return 3
        case events.Laid() | events.Played() | events.Spurred():
            return 2
        case events.Drew() | events.Handled() | events.HazardMoved():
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
