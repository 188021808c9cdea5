"""A small cliff, for the rules and for a large card."""

from collections.abc import Iterable

from game.formats.record import CLIMBERS
from game.rules.cliff import Piece
from game.rules.events import Events
from game.rules.grid import Cell, Grid
from ui.board.cards import piece_art
from ui.board.climbers import body
from ui.board.forecasts import forecast_picture
from ui.board.rock import cliff_face
from ui.board.units import CELL, centre, view_box
from ui.core.html import NOTHING, Html, tag


def diagram(
    grid: Grid, pieces: Iterable[Piece], at: Iterable[Cell], coming: list[Events], on_top: Html = NOTHING
) -> Html:
    parts = [cliff_face(grid, "temple"), *[piece_art(grid, piece) for piece in pieces]]
    parts.append(tag("g", *[forecast_picture(grid, events, CLIMBERS) for events in coming], class_="marks"))
    for climber, cell in zip(CLIMBERS, at, strict=False):
        x, y = centre(grid, cell)
        parts.append(tag("g", body(climber, "stand"), transform=f"translate({x - 17} {y - 26}) scale(.85)"))
    clipped = tag("svg", *parts, on_top, width=grid.columns * CELL, height=grid.rows * CELL)
    return tag(
        "svg", clipped, class_="diagram", viewBox=view_box(grid), preserveAspectRatio="xMidYMax", aria_hidden=True
    )
