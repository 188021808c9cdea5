"""How many actions each cell is from the summit, counting what it takes to build the missing paths."""

from game.rules.cards import Card
from game.rules.cliff import Cliff
from game.rules.climbing import ride
from game.rules.grid import Cell, Cells, cells_of, each_cell

# The price of a way onto a cell. A typical path card takes one action to draw and one to lay, and is two cells tall.
STEP = 1
HALF_LADDER = 3
WHOLE_LADDER = 4
AWKWARD = 4  # a gap that only a flat card fills, or a hazard to wait for
WALL = 9  # a card in the way, which may yet be destroyed
SOLID = 40  # Rock, or a current that flows another way, is never passed. This only gives a dead end some distance.
ROPE_SIGHT = 6  # steps within which a climber counts on a rope


class Distances:
    """Dijkstra's algorithm from the summit down, run one ring of equally distant cells at a time, only as far as asked.

    A rope serves only one climber, so the search treats its cells as empty, and `by_rope` makes up for that.
    """

    def __init__(self, cliff: Cliff, shapes: tuple[Card, ...], gem: Cells = 0) -> None:
        """`shapes` has a card for each shape of path in the deck, or none if any gap will do. The goal may be a gem."""
        self.cliff = cliff
        self.ropes: Cells = 0
        for piece in cliff.fixtures:
            if piece.card.pulled_up:
                self.ropes |= piece.cells
        self._rides = _rides(cliff) if cliff.arrows else []
        self._conveyors: Cells = 0
        self._lasting_rides = []
        self._rope_ends = self.ropes  # where a climber is after using a rope, even one that carries them
        for starts, ends in self._rides:
            self._conveyors |= starts
            if starts & self.ropes:
                self._rope_ends |= ends
            else:
                self._lasting_rides.append((starts, ends))
        stride = cliff.grid.stride
        self._solid = cliff.grid.rock | cliff.grid.footing & self._conveyors
        self._plain = cliff.walkable & ~(self._conveyors | self.ropes)
        free = (_fillable(cliff, shapes) if shapes else cliff.free) | self.ropes & ~cliff.covered
        self._awkward = free
        for hazard in cliff.marked:
            self._awkward |= hazard.cells
        self._room_above = free & free >> stride
        self._room_beside = self._room_above | self._room_above << stride
        # With no flat card, a gap of one row is passed by a ladder beside it.
        self._goes_round = bool(shapes) and all(card.height > 1 for card in shapes)
        self._due = [gem or cliff.grid.summit] + [0] * SOLID
        self._gem = gem
        self._unseen = cliff.grid.board
        self._rings: list[Cells] = []
        self._known: dict[Cell, int] = {}
        self._by_rope: dict[tuple[Cell, Cells], int] = {}

    def of(self, cell: Cell) -> int:
        distance = self._known.get(cell, -1)
        if distance < 0:
            bit, rings = 1 << cell, self._rings
            while self._unseen & bit:
                self._spread()
            distance = len(rings) - 1
            while not rings[distance] & bit:
                distance -= 1
            self._known[cell] = distance
        return distance

    def by_rope(self, cell: Cell, ropes: Cells) -> int:
        """The cell's distance for a climber who can count on using these ropes."""
        ropes &= self.cliff.walkable
        if not ropes:
            return self.of(cell)
        if (cell, ropes) not in self._by_rope:
            best = self.of(cell)
            reached = front = 1 << cell
            barred = self.ropes & ~ropes
            for steps in range(1, ROPE_SIGHT + 1):
                if not (front and ropes & ~reached):
                    break
                front = self.step_from(front) & ~(reached | barred)
                reached |= front
                if arrived := front & self._rope_ends:
                    best = min(best, steps + min(map(self.of, each_cell(arrived))))
            self._by_rope[cell, ropes] = best
        return self._by_rope[cell, ropes]

    def nearer_than(self, cell: Cell) -> Cells:
        cells = 0
        for ring in self._rings[: self.of(cell)]:
            cells |= ring
        return cells

    def step_from(self, cells: Cells) -> Cells:
        """Where one step from these cells can end, rides included."""
        entered = self.cliff.grid.around(cells) & self.cliff.walkable
        reached = entered & ~self._conveyors
        if reached != entered:
            for starts, ends in self._rides:
                if starts & entered:
                    reached |= ends
        return reached

    def _spread(self) -> None:
        due, distance, stride = self._due, len(self._rings), self.cliff.grid.stride
        ring = due[distance] & self._unseen
        due.append(0)
        self._rings.append(ring)
        if not ring:
            return
        self._unseen ^= ring
        entered = ring & self._plain
        for starts, ends in self._lasting_rides:
            if ends & ring or starts & ring & self._gem:
                entered |= starts
        if entered:
            due[distance + STEP] |= entered >> stride | entered << 1 | entered >> 1 | entered << stride
        if gaps := ring & self._awkward:
            sideways, below = gaps & self._room_beside, gaps >> stride
            due[distance + HALF_LADDER] |= (gaps & self._room_above) >> stride | sideways << 1 | sideways >> 1
            bottoms = below & self._room_above
            due[distance + WHOLE_LADDER] |= bottoms >> stride
            if self._goes_round:
                due[distance + WHOLE_LADDER] |= bottoms << 1 | bottoms >> 1
            due[distance + AWKWARD] |= below | gaps << 1 | gaps >> 1
        due[distance + WALL] |= (ring & ~self._solid) >> stride
        due[distance + SOLID] |= ring >> stride
        if self._gem:  # It may lie below the climber, or to one side of a dead end.
            due[distance + AWKWARD] |= (ring & self._awkward) << stride
            due[distance + SOLID] |= self.cliff.grid.around(ring)


def _fillable(cliff: Cliff, shapes: tuple[Card, ...]) -> Cells:
    """The empty cells that some path of the deck could cover."""
    cells = 0
    for card in shapes:
        corners = cliff.fits(card)
        for offset in card.footprint:
            cells |= corners << offset
        if cells == cliff.free:
            break
    return cells


def _rides(cliff: Cliff) -> list[tuple[Cells, Cells]]:
    """Pairs of masks: the conveyor cells of one ride, and the cells where that ride may end."""
    rides = []
    unridden = cliff.walkable
    for cell in cliff.arrows:
        if unridden >> cell & 1:
            route, ring = ride(cliff, cell)
            starts, ends = cells_of(route + ring), cells_of(ring or route[-1:])
            starts &= unridden if route[-1] in cliff.arrows else unridden & ~ends
            unridden ^= starts
            rides.append((starts, ends))
    return rides
