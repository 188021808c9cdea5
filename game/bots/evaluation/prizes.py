"""What the prizes on the cliff mean for a climber's way up."""

from functools import lru_cache

from game.rules.grid import Cell, Cells, Grid, each_cell
from game.rules.state import State

ROWS_IN_SIGHT = 4
BY_COLUMNS_ASIDE = (1.0, 0.6, 0.35)  # how likely a climber is to get a prize that is so far to one side
LOST_BY_ROW = 0.12
ACTIONS_A_CELL = 1.7  # on a way that has yet to be built


def lure(state: State, cell: Cell) -> float:
    """How near the climber is to a banana or a chest, from 0 to 1. Each is worth about an action."""
    assert state.prizes
    return _lure(state.cliff.grid, state.prizes.banana | state.prizes.chest, cell)


@lru_cache(maxsize=4096)
def _lure(grid: Grid, prizes: Cells, cell: Cell) -> float:
    best = 0.0
    for prize in each_cell(prizes):
        up, aside = grid.row(prize) - grid.row(cell), abs(grid.column(prize) - grid.column(cell))
        if 0 <= up <= ROWS_IN_SIGHT and aside < len(BY_COLUMNS_ASIDE):
            best = max(best, BY_COLUMNS_ASIDE[aside] * (1 - LOST_BY_ROW * up))
    return best


@lru_cache(maxsize=4096)
def gem_detour(grid: Grid, gems: Cells, cell: Cell) -> float:
    """The actions that it takes to go by way of every gem, the lowest first, beyond those of going straight up."""
    cells = -grid.rows_above(cell)
    while gems:
        gem = min(each_cell(gems), key=lambda it: (grid.row(it), grid.steps_between(cell, it)))
        cells += grid.steps_between(cell, gem)
        cell, gems = gem, gems ^ 1 << gem
    return (cells + grid.rows_above(cell)) * ACTIONS_A_CELL
