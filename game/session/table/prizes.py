"""The prizes that hang on the cliff, cell by cell, as the page draws and names them."""

from typing import get_args

from game.rules.events import Prize
from game.rules.grid import Cell, each_cell
from game.rules.state import State


def prizes_on(view: State) -> dict[Cell, Prize]:
    if not view.prizes:
        return {}
    return {cell: prize for prize in get_args(Prize) for cell in each_cell(getattr(view.prizes, prize))}
