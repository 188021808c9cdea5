"""Where a card may be laid, and laying it."""

from game.rules.cards import Card
from game.rules.climbing import leg_up
from game.rules.events import Events, Laid
from game.rules.grid import Cell, Cells
from game.rules.moves import Seat
from game.rules.piles import remove_piece
from game.rules.state import State


def places(state: State, card: Card) -> Cells:
    """The corners at which the card may be laid.

    R8 needs no check of its own for climbers: each one who counts for it stands on a card or on the foot.
    """
    corners = state.cliff.fits(card)
    if card.wrecks == "beside" and (climbers := state.exposed_cells()):  # R12
        for piece in state.cliff.fixtures:
            if piece.cells & climbers:
                beside = piece.cells << 1 | piece.cells >> 1
                for offset in card.offsets:
                    corners &= ~(beside >> offset)
    return corners


def lay(state: State, seat: Seat, card: Card, corner: Cell, events: Events) -> None:
    if card.kind == "hazard" and state.ruleset.mode == "race":  # D12
        state.has_laid_hazard = True
        for old in state.cliff.marked_by(seat):
            remove_piece(state, old, "replaced", events)
    piece = state.cliff.laid(card, corner, seat)
    state.cliff = state.cliff.adding(piece)
    events.append(Laid(seat, piece))
    if card.wrecks:
        for wrecked in state.cliff.wrecked_by(piece):
            remove_piece(state, wrecked, "wrecked", events)
    if card.leg_up:
        leg_up(state, seat, piece, events)
