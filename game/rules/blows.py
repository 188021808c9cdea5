"""Finding the pending blow, and whom it would hit. A blow is a hazard's step or an aimed card, about to land (D16)."""

from game.rules.agenda import Aim, Blow
from game.rules.cliff import Piece
from game.rules.moves import Seat
from game.rules.state import State


def pending_blow(state: State) -> Blow:
    """The blow that an interrupt or steering question is about."""
    blow = state.agenda[0]
    assert isinstance(blow, Blow)
    return blow


def victims(state: State, blow: Blow) -> list[Seat]:
    """The seats that the aimed card, or the hazard's next step, would hit, in turn order (D14)."""
    if isinstance(blow, Aim):
        return [blow.victim]
    assert blow.direction
    cliff = state.cliff
    return struck_climbers(state, cliff.hazard(blow.serial).moved(cliff.grid.offsets[blow.direction]))


def struck_climbers(state: State, hazard: Piece) -> list[Seat]:
    struck = state.cliff.struck_by(hazard) & state.exposed_cells()
    return [seat for seat in state.turn_order() if struck >> state.at[seat] & 1] if struck else []
