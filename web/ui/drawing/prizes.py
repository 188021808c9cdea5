"""The prizes on the cliff."""

from collections.abc import Mapping

from game.rules.events import Prize
from game.rules.grid import Cell, Grid
from ui.drawing.units import HALF, centre, use

SIZE = 30  # It leaves the edges of a path in sight behind it.


def prizes_picture(grid: Grid, prizes: Mapping[Cell, Prize]) -> str:
    drawn = ""
    for cell, prize in prizes.items():
        x, y = centre(grid, cell)
        drawn += use("glow", x - HALF, y - HALF) + use(prize, x - SIZE / 2, y - SIZE / 2, SIZE, SIZE)
    return drawn


def prize_ring(grid: Grid, cell: Cell) -> str:
    """It marks a prize that a move or a plan would pick up."""
    x, y = centre(grid, cell)
    return f'<circle class="track-rim" cx="{x}" cy="{y}" r="18"/><circle class="in-reach" cx="{x}" cy="{y}" r="18"/>'
