"""What a bot works out once about a cliff: its distances now, and after the marked hazards have moved."""

from typing import NamedTuple

from game.bots.distances import Distances
from game.rules.cliff import Cliff, Piece
from game.rules.climbing import landing, ride
from game.rules.grid import Cell, Cells
from game.rules.moves import Seat


class Sweep(NamedTuple):
    """One step of a hazard."""

    owner: Seat
    struck: Cells
    cliff: Cliff  # after the step


class Survey:
    __slots__ = ("danger", "later", "now", "sweeps")

    def __init__(self, cliff: Cliff) -> None:
        self.now = self.later = Distances(cliff)
        self.sweeps: list[Sweep] = []
        self.danger: Cells = 0
        later = cliff
        for hazard in cliff.marked:
            later = self._move(later, hazard)
        if later is not cliff:
            self.later = Distances(later)

    def after_falls(self, cell: Cell, owners: int = -1) -> Cell:
        """Where a climber who stays put ends up, once the hazards of these owners (a bit each) have moved."""
        if self.danger >> cell & 1:
            for owner, struck, cliff in self.sweeps:
                if struck >> cell & 1 and owners >> owner & 1:
                    cell = after_fall(cliff, cell)
        return cell

    def _move(self, cliff: Cliff, hazard: Piece) -> Cliff:
        card, grid = hazard.card, cliff.grid
        if card.moves == "steered" or card.moves is None:
            # Its owner will pick the worst way, so every cell next to it is unsafe.
            near = Piece(card, hazard.corner, grid.around(hazard.cells))
            self._strike(hazard.owner, cliff.struck_by(near), cliff)
            return cliff
        for _ in range(card.steps):
            hazard = hazard.moved(grid.offsets[card.moves])
            cliff = cliff.updating(hazard)
            struck = cliff.struck_by(hazard)
            for piece in cliff.wrecked_by(hazard):
                cliff = cliff.removing(piece)
            self._strike(hazard.owner, struck, cliff)
            if not cliff.holds(hazard):
                return cliff.removing(hazard)
        return cliff

    def _strike(self, owner: Seat, struck: Cells, cliff: Cliff) -> None:
        struck &= cliff.grid.exposed
        self.danger |= struck
        self.sweeps.append(Sweep(owner, struck, cliff))


def after_fall(cliff: Cliff, cell: Cell) -> Cell:
    cell = landing(cliff, cell)
    return ride(cliff, cell)[0][-1] if cell in cliff.arrows else cell
