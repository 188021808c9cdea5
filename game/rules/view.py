"""What one seat may know: states and events with the other cards hidden. The page and the bots play from these."""

from typing import NewType

from game.rules.cards import UNKNOWN
from game.rules.events import Drew, Event, Stole
from game.rules.moves import Seat
from game.rules.state import State

# A state with UNKNOWN for each hidden card, and no generator. The rules run on it, so previews need no second engine.
View = NewType("View", State)

_FACE_DOWN = (UNKNOWN,)


def view_of(state: State, seat: Seat, open_hands: bool = False) -> View:
    """The state with all that the seat may not know hidden. Pass NOBODY for an onlooker's view."""
    view = state.copy()
    view.rng = 0
    view.deck = _FACE_DOWN * len(state.deck)
    view.traps = _FACE_DOWN * len(state.traps)
    if state.ruleset.shows_next_trap:  # D36
        view.traps = state.traps[:1] + view.traps[1:]
    if state.ruleset.mode == "race" and not open_hands:
        hands = [_FACE_DOWN * len(hand) for hand in state.hands]
        if seat >= 0:
            hands[seat] = state.hands[seat]
        view.hands = tuple(hands)
    return View(view)


def event_for(event: Event, seat: Seat) -> Event:
    """An event of a game with hidden hands, as the seat saw it."""
    if isinstance(event, Drew) and event.seat != seat:
        return event._replace(cards=_FACE_DOWN * len(event.cards))
    if isinstance(event, Stole) and seat not in (event.seat, event.victim):
        return event._replace(card=UNKNOWN)
    return event
