"""A small cliff, for the rules and for a large card."""

from collections.abc import Iterable

from game.formats.record import CLIMBERS
from game.rules.cliff import Piece
from game.rules.events import Events
from game.rules.grid import Cell, Grid
from ui.drawing.backdrop import rock
from ui.drawing.cards import card_art
from ui.drawing.climbers import figure
from ui.drawing.forecasts import forecast_picture
from ui.drawing.units import CELL, HALF, centre


def diagram(grid: Grid, pieces: Iterable[Piece], at: Iterable[Cell], coming: list[Events], on_top: str = "") -> str:
    body = rock(grid)
    for card, corner, *_ in pieces:
        x, y = centre(grid, corner)
        body += card_art(card, x - HALF, y + HALF - card.height * CELL, card.width * CELL, card.height * CELL)
    body += f'<g class="marks">{"".join(forecast_picture(grid, events) for events in coming)}</g>'
    for climber, cell in zip(CLIMBERS, at, strict=False):
        x, y = centre(grid, cell)
        body += figure(climber, f'x="{x - 16}" y="{y - HALF}" width="32" height="{CELL}"')
    width, height = grid.columns * CELL, grid.rows * CELL
    clipped = f'<svg width="{width}" height="{height}">{body}{on_top}</svg>'
    box = f'viewBox="0 0 {width} {height}" preserveAspectRatio="xMidYMax"'
    return f'<svg class="diagram" {box} aria-hidden="true">{clipped}</svg>'
