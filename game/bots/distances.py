"""How many actions each cell is from the summit, counting what it takes to build the missing paths."""

from collections.abc import Iterator
from itertools import count

from game.rules.cliff import Cliff
from game.rules.climbing import ride
from game.rules.grid import Cell, Cells, cells_of

# The price of a way onto a cell. A typical path card takes one action to draw and one to lay, and is two cells tall.
STEP = 1
HALF_LADDER = 3
WHOLE_LADDER = 4
AWKWARD = 4  # a gap that only a flat card fills, or a hazard to wait for
WALL = 9


class Distances:
    """A wave from the summit down, run only as far as somebody asks."""

    __slots__ = ("_rings", "_wave")

    def __init__(self, cliff: Cliff) -> None:
        self._rings: list[Cells] = []
        self._wave = _wave(cliff)

    def of(self, cell: Cell) -> int:
        bit = 1 << cell
        rings = self._rings
        for distance, ring in enumerate(rings):
            if ring & bit:
                return distance
        for ring in self._wave:
            rings.append(ring)
            if ring & bit:
                break
        return len(rings) - 1

    def nearer_than(self, cell: Cell) -> Cells:
        cells = 0
        for ring in self._rings[: self.of(cell)]:
            cells |= ring
        return cells


def _wave(cliff: Cliff) -> Iterator[Cells]:
    """The cells at distance 0, 1, 2 and so on. This is Dijkstra's algorithm, on a whole ring of cells at a time."""
    grid, free = cliff.grid, cliff.free
    stride = grid.stride
    rides = _rides(cliff)
    plain = cliff.walkable
    ride_ends = 0
    for ends, starts in rides.items():
        plain ^= starts
        ride_ends |= ends
    moving = 0
    for hazard in cliff.marked:
        moving |= hazard.cells
    awkward = free | moving
    room_above = free & free >> stride
    room_beside = room_above | room_above << stride

    due = [grid.summit] + [0] * WALL
    unseen = grid.board
    for distance in count():
        ring = due[distance] & unseen
        due.append(0)
        yield ring
        if not ring:
            continue
        unseen ^= ring
        entered = ring & plain
        if ring & ride_ends:
            for ends, starts in rides.items():
                if ends & ring:
                    entered |= starts
        if entered:
            due[distance + STEP] |= entered >> stride | entered << 1 | entered >> 1 | entered << stride
        if gaps := ring & awkward:
            sideways = gaps & room_beside
            due[distance + HALF_LADDER] |= (gaps & room_above) >> stride | sideways << 1 | sideways >> 1
            due[distance + WHOLE_LADDER] |= (gaps >> stride & room_above) >> stride
            due[distance + AWKWARD] |= gaps >> stride | gaps << 1 | gaps >> 1
        due[distance + WALL] |= ring >> stride


def _rides(cliff: Cliff) -> dict[Cells, Cells]:
    """For each place where rides may end, the conveyor cells that lead there."""
    rides: dict[Cells, Cells] = {}
    unridden = cliff.walkable
    for cell in cliff.arrows:
        if unridden >> cell & 1:
            route, ring = ride(cliff, cell)
            starts, ends = cells_of(route + ring), cells_of(ring or route[-1:])
            starts &= unridden if route[-1] in cliff.arrows else unridden & ~ends
            unridden ^= starts
            rides[ends] = rides.get(ends, 0) | starts
    return rides
