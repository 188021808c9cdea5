"""What the prizes on the cliff mean for a climber's way up."""

from functools import lru_cache

from game.bots.evaluation.distances import Distances
from game.rules.cliff import Cliff
from game.rules.grid import NOWHERE, Cell, Cells, Grid, each_cell
from game.rules.moves import Seat
from game.rules.state import State

ROWS_IN_SIGHT = 4
BY_COLUMNS_ASIDE = (1.0, 0.6, 0.35)  # how likely a climber is to get a prize that is so far to one side
LOST_BY_ROW = 0.12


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


def gem_detour(state: State, seat: Seat, distance: int) -> float:
    """The actions that fetching the gems adds to the seat's way. In a team the lowest climber is counted on for it."""
    gems = state.gems_for(seat)
    if not gems or (state.ruleset.mode == "coop" and seat != state.at.index(min(state.at))):
        return 0.0
    cliff, cell, actions = state.cliff, state.at[seat], 0
    while gems:
        gem = min(each_cell(gems), key=lambda it: (cliff.grid.row(it), cliff.grid.steps_between(cell, it)))
        actions += _distances_to(cliff, gem).of(cell)
        cell, gems = gem, gems ^ 1 << gem
    return actions + _distances_to(cliff, NOWHERE).of(cell) - distance


@lru_cache(maxsize=512)
def _distances_to(cliff: Cliff, goal: Cell) -> Distances:
    return Distances(cliff, (), 0 if goal == NOWHERE else 1 << goal)
