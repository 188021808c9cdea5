"""The cards on the board. A cliff is treated as immutable: laying or removing a card gives a new one."""

from typing import NamedTuple

from game.rules.cards import Card
from game.rules.grid import Cell, Cells, Direction, Grid, shifted
from game.rules.moves import NOBODY, Move, Seat


class Piece(NamedTuple):
    """A card on the board."""

    card: Card
    corner: Cell
    cells: Cells
    owner: Seat = NOBODY  # whose marker a hazard carries
    serial: int = 0  # tells hazards apart as they move

    def moved(self, offset: int) -> "Piece":
        corner = self.corner + offset
        return Piece(self.card, corner, shifted(self.card.cells, corner), self.owner, self.serial)


def named_piece(move: Move, candidates: list[Piece]) -> Piece:
    """The first of the candidates that has the card and the corner which the move names."""
    return next(piece for piece in candidates if piece.card.whole is move.target and piece.corner == move.cell)


class Cliff:
    __slots__ = ("arrows", "built", "covered", "fixtures", "free", "grid", "hazards", "paths", "walkable")

    def __init__(
        self,
        grid: Grid,
        fixtures: tuple[Piece, ...] = (),
        built: Cells = 0,
        paths: Cells = 0,
        arrows: dict[Cell, Direction] | None = None,
        hazards: tuple[Piece, ...] = (),
        covered: Cells = 0,
    ) -> None:
        self.grid = grid
        self.fixtures = fixtures  # the path and obstacle cards
        self.built = built  # the cells of the fixtures and the terrain
        self.paths = paths
        self.arrows = arrows or {}
        self.hazards = hazards  # oldest first
        self.covered = covered  # the cells under hazards
        self.walkable: Cells = paths & ~covered | grid.foot  # D2
        self.free: Cells = grid.above_foot & ~(built | covered)

    @classmethod
    def untouched(cls, grid: Grid) -> "Cliff":
        """The cliff with only its terrain. That is no piece, so nothing that removes pieces can remove it."""
        return cls(grid, (), grid.footing | grid.rock, grid.footing, grid.currents)

    @property
    def pieces(self) -> tuple[Piece, ...]:
        return self.fixtures + self.hazards

    def fits(self, card: Card) -> Cells:
        """The corners at which the card lies on the board, off the foot and clear of other cards (R8, D8)."""
        if card.width > self.grid.columns:
            return 0
        free, corners = self.free, self.grid.corners[card.width]
        for offset in card.footprint:
            corners &= free >> offset
        return corners

    def holds(self, piece: Piece) -> bool:
        """Whether the whole piece is on the board."""
        return self.grid.holds(piece.corner, piece.card.width, piece.card.height)

    def laid(self, card: Card, corner: Cell, owner: Seat = NOBODY) -> Piece:
        """The card as it would lie here. One that trims keeps as many of its lower rows as fit (D39)."""
        if card.trims and card.cells << corner & ~self.free:
            for part, shift in reversed(card.cuts):
                if not part.cells << corner + shift & ~self.free:
                    return self.new_piece(part, corner + shift)
        return self.new_piece(card, corner, owner)

    def new_piece(self, card: Card, corner: Cell, owner: Seat = NOBODY) -> Piece:
        if card.kind != "hazard":
            return Piece(card, corner, card.cells << corner)
        return Piece(card, corner, card.cells << corner, owner, self.hazards[-1].serial + 1 if self.hazards else 1)

    def adding(self, piece: Piece) -> "Cliff":
        card, corner, cells, _, _ = piece
        if card.kind == "hazard":
            return self._with_hazards((*self.hazards, piece))
        paths = self.paths | cells if card.kind == "path" else self.paths
        arrows = self.arrows
        if card.arrows:
            arrows = arrows | {corner + offset: arrow for offset, arrow in card.arrows.items()}
        return Cliff(self.grid, (*self.fixtures, piece), self.built | cells, paths, arrows, self.hazards, self.covered)

    def removing(self, piece: Piece) -> "Cliff":
        if piece.card.kind == "hazard":
            return self._with_hazards(tuple([other for other in self.hazards if other.serial != piece.serial]))
        kept = ~piece.cells
        fixtures = tuple([other for other in self.fixtures if other.cells & kept])
        arrows = self.arrows
        if piece.card.arrows:
            arrows = {cell: arrow for cell, arrow in arrows.items() if kept >> cell & 1}
        return Cliff(self.grid, fixtures, self.built & kept, self.paths & kept, arrows, self.hazards, self.covered)

    def updating(self, hazard: Piece) -> "Cliff":
        """The cliff with this hazard in place of the one that has its serial."""
        return self._with_hazards(tuple([hazard if old.serial == hazard.serial else old for old in self.hazards]))

    def fixture_at(self, cell: Cell) -> Piece | None:
        here = 1 << cell
        if here & self.built:
            for piece in self.fixtures:
                if piece.cells & here:
                    return piece
        return None

    def hazard(self, serial: int) -> Piece:
        for hazard in self.hazards:
            if hazard.serial == serial:
                return hazard
        raise LookupError(serial)

    @property
    def marked(self) -> list[Piece]:
        """The hazards that carry a marker, and so will move."""
        return [hazard for hazard in self.hazards if hazard.owner != NOBODY]

    def marked_by(self, seat: Seat) -> list[Piece]:
        return [hazard for hazard in self.hazards if hazard.owner == seat]

    def wrecked_by(self, hazard: Piece) -> list[Piece]:
        """The paths and obstacles that the hazard destroys where it lies (D15)."""
        if not hazard.card.wrecks:
            return []
        reach = hazard.cells
        if hazard.card.wrecks == "beside":
            reach |= reach << 1 | reach >> 1
        return [piece for piece in self.fixtures if piece.cells & reach] if reach & self.built else []

    def struck_by(self, hazard: Piece) -> Cells:
        """The cells from which the hazard throws a climber: its own, and those of the cards that it destroys."""
        struck = hazard.cells
        for piece in self.wrecked_by(hazard):
            struck |= piece.cells
        return struck

    def _with_hazards(self, hazards: tuple[Piece, ...]) -> "Cliff":
        covered = 0
        for hazard in hazards:
            covered |= hazard.cells
        return Cliff(self.grid, self.fixtures, self.built, self.paths, self.arrows, hazards, covered)
