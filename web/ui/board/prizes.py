"""The prizes on the cliff."""

from collections.abc import Mapping

from game.rules.events import Prize
from game.rules.grid import Cell, Grid
from ui.board.units import HALF, centre, circle, use
from ui.core.html import NOTHING, Html

SIZE = 30  # It leaves the edges of a path in sight behind it.


def prizes_picture(grid: Grid, prizes: Mapping[Cell, Prize]) -> Html:
    drawn = NOTHING
    for cell, prize in prizes.items():
        x, y = centre(grid, cell)
        drawn += use("glow", x - HALF, y - HALF) + use(prize, x - SIZE / 2, y - SIZE / 2, SIZE, SIZE)
    return drawn


def prize_ring(grid: Grid, cell: Cell) -> Html:
    """The mark on a prize that a move or a plan would pick up."""
    x, y = centre(grid, cell)
    return circle("track-rim", x, y, 18) + circle("in-reach", x, y, 18)
