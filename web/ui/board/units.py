"""From cells to SVG. A cell is 40 units, and y runs down."""

from game.rules.cliff import Piece
from game.rules.grid import Cell, Grid
from ui.core.html import Html, tag

CELL = 40
HALF = CELL // 2
TURNS = {"up": 0, "right": 90, "down": 180, "left": 270}


def column_and_line(grid: Grid, cell: Cell) -> tuple[int, int]:
    """The cell's column, and its line, which counts from the top."""
    return grid.column(cell), grid.rows_above(cell)


def centre(grid: Grid, cell: Cell) -> tuple[int, int]:
    column, line = column_and_line(grid, cell)
    return column * CELL + HALF, line * CELL + HALF


def translation(grid: Grid, cell: Cell) -> str:
    """The CSS that puts a sprite on the cell. A sprite is one cell large, so it is the same at any size of board."""
    column, line = column_and_line(grid, cell)
    return f"translate({column * 100}%, {line * 100}%)"


def use(symbol: str, x: float = 0, y: float = 0, width: float = CELL, height: float = CELL) -> Html:
    """A picture from one of the `.symbols.svg` files."""
    return tag("use", href=f"#{symbol}", x=x, y=y, width=width, height=height)


def path(css_class: str, outline: str, transform: str | None = None) -> Html:
    return tag("path", class_=css_class, d=outline, transform=transform)


def circle(css_class: str, x: float, y: float, radius: float) -> Html:
    return tag("circle", class_=css_class, cx=x, cy=y, r=radius)


def view_box(grid: Grid) -> str:
    return f"0 0 {grid.columns * CELL} {grid.rows * CELL}"


def top_left(grid: Grid, piece: Piece) -> tuple[int, int]:
    x, y = centre(grid, piece.corner)
    return x - HALF, y + HALF - piece.card.height * CELL
