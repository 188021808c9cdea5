"""Any card may be given up for a handhold, so that no hand is without a way up (D47)."""

from game.rules.cards import HANDHOLD, Card
from game.rules.events import Events, Handled
from game.rules.laying import lay
from game.rules.piles import throw_away
from game.rules.state import State


def may_grip(state: State) -> bool:
    cliff = state.cliff
    above = state.at[state.turn] + cliff.grid.stride
    return state.ruleset.deck.has_handholds and state.actions > 0 and cliff.free >> above & 1 == 1


def grip(state: State, card: Card, events: Events) -> None:
    seat = state.turn
    state.actions -= 1
    throw_away(state, seat, card)
    events.append(Handled(seat, "gripped", card))
    lay(state, seat, HANDHOLD, state.at[seat] + state.cliff.grid.stride, events)
