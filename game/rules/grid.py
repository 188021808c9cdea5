"""The cliff's geometry. A cell is the index of a bit, and a set of cells is an integer: a `Cells` mask."""

from collections.abc import Iterable, Iterator
from typing import Literal

from game.rules.terrain import ARROWS, EMPTY, FOOT, ROCK

Cell = int
Cells = int
Direction = Literal["up", "down", "left", "right"]
Heading = Literal[Direction, "up-left", "up-right", "down-left", "down-right"]  # of a hazard

DIRECTIONS: tuple[Direction, ...] = ("up", "down", "left", "right")
SIDEWAYS: tuple[Direction, ...] = ("left", "right")
# How far one step in each heading goes: columns to the right, and rows up.
HEADINGS: dict[Heading, tuple[int, int]] = {
    "up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0),
    "up-left": (-1, 1), "up-right": (1, 1), "down-left": (-1, -1), "down-right": (1, -1),
}  # fmt: skip
COLUMN_NAMES = "abcdefghijklmnopqrstuvwxyz"
NOWHERE: Cell = -1
# Two unused bits end each row, so that what leaves the board sideways, and what it burns, never wraps to another row.
GUTTER = 2


def each_cell(cells: Cells) -> Iterator[Cell]:
    """The cells of a mask, from the foot up and from left to right."""
    while cells:
        lowest = cells & -cells
        yield lowest.bit_length() - 1
        cells ^= lowest


def cells_of(cells: Iterable[Cell]) -> Cells:
    mask = 0
    for cell in cells:
        mask |= 1 << cell
    return mask


def shifted(cells: Cells, offset: int) -> Cells:
    return cells << offset if offset >= 0 else cells >> -offset


class Grid:
    """All of a cliff that never changes: its size, and its terrain."""

    def __init__(
        self, columns: int, rows: int, stride: int, lines: tuple[str, ...] = (), name_of_cliff: str = ""
    ) -> None:
        self.columns = columns
        self.rows = rows
        self.stride = stride  # bits to a row
        self.offsets: dict[Heading, int] = {heading: up * stride + right for heading, (right, up) in HEADINGS.items()}
        self.foot: Cells = (1 << columns) - 1
        self.summit: Cells = self.foot << stride * (rows - 1)
        self.first_column: Cells = sum(1 << stride * row for row in range(rows))
        self.board: Cells = self.foot * self.first_column
        self.above_foot: Cells = self.board ^ self.foot
        self.exposed: Cells = self.above_foot ^ self.summit
        self.adjacent: list[Cells] = [self.around(1 << cell) for cell in range(stride * rows)]
        # By a card's width, the corners at which it stays between the sides.
        self.corners: list[Cells] = [0] + [(self.foot >> spare) * self.first_column for spare in range(columns)]
        self.lines = lines  # of the terrain; a bare cliff has none
        self.name_of_cliff = name_of_cliff
        self.marks: dict[Cell, str] = {
            self.cell(column, row): mark
            for row, line in enumerate(reversed(lines))
            for column, mark in enumerate(line)
            if mark not in (EMPTY, FOOT)
        }
        self.rock: Cells = cells_of(cell for cell, mark in self.marks.items() if mark == ROCK)
        self.footing: Cells = cells_of(self.marks) ^ self.rock  # the ledges and the currents
        self.currents: dict[Cell, Direction] = {cell: ARROWS[it] for cell, it in self.marks.items() if it in ARROWS}

    def around(self, cells: Cells) -> Cells:
        """Every cell that is adjacent to one of these."""
        return (cells << 1 | cells >> 1 | cells << self.stride | cells >> self.stride) & self.board

    def within(self, cell: Cell, steps: int) -> Cells:
        """Every cell that is at most so many steps from this one."""
        cells = 1 << cell
        for _ in range(min(steps, self.rows + self.columns)):
            cells |= self.around(cells)
        return cells

    def heading(self, cell: Cell, following: Cell) -> Heading:
        for heading, offset in self.offsets.items():
            if cell + offset == following:
                return heading
        raise ValueError(f"{self.name(following)} is not next to {self.name(cell)}, so no heading leads there")

    def cell(self, column: int, row: int) -> Cell:
        return row * self.stride + column

    def column(self, cell: Cell) -> int:
        """The cell's column, counted from 0. It is -1 for the corner of a hazard that is leaving by the left edge."""
        return (cell + 1) % self.stride - 1

    def row(self, cell: Cell) -> int:
        return (cell + 1) // self.stride

    def rows_above(self, cell: Cell) -> int:
        return self.rows - 1 - self.row(cell)

    def steps_between(self, cell: Cell, other: Cell) -> int:
        return abs(self.row(cell) - self.row(other)) + abs(self.column(cell) - self.column(other))

    def holds(self, cell: Cell, width: int = 1, height: int = 1) -> bool:
        """Whether a box with this bottom-left corner lies wholly on the board."""
        return 0 <= self.column(cell) <= self.columns - width and 0 <= self.row(cell) <= self.rows - height

    def name(self, cell: Cell) -> str:
        return f"{COLUMN_NAMES[self.column(cell)]}{self.row(cell) + 1}"
