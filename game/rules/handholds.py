"""Taking a handhold. Any card may be given up for a handhold, so that no hand is without a way on (D47)."""

from game.rules.cards import HANDHOLD
from game.rules.cliff import Cliff
from game.rules.climbing import step
from game.rules.events import Events, Handled, Laid
from game.rules.grid import SIDEWAYS, Cell, Direction
from game.rules.moves import Move
from game.rules.piles import throw_away
from game.rules.state import State


def ways_to_grip(state: State) -> tuple[Direction, ...]:
    """The directions in which the player whose turn it is may take a handhold."""
    if not (state.actions and state.ruleset.deck.has_handholds):
        return ()
    return holds_from(state.cliff, state.at[state.turn])


def holds_from(cliff: Cliff, here: Cell) -> tuple[Direction, ...]:
    """The directions in which a climber here can take a handhold: up or, if that cell is not free, sideways.

    A climber on the foot or the summit cannot go sideways.
    """
    if cliff.free >> here + cliff.grid.stride & 1:
        return ("up",)
    if not cliff.grid.exposed >> here & 1:
        return ()
    return tuple([side for side in SIDEWAYS if cliff.free >> here + cliff.grid.offsets[side] & 1])


def grip(state: State, move: Move, events: Events) -> None:
    assert move.direction
    seat = state.turn
    state.actions -= 1
    throw_away(state, seat, move.card)
    hold = state.cliff.new_piece(HANDHOLD, state.at[seat] + state.cliff.grid.offsets[move.direction])
    state.cliff = state.cliff.adding(hold)
    events += [Handled(seat, "gripped", move.card), Laid(seat, hold)]
    step(state, seat, hold.corner, events)
