"""The grid on which a card's shape is painted. It is a list of rows, the top one first, like a shape in a deck file."""

from game.formats import limits

BLANK = "."
PLAIN = "#"


def painted(canvas: list[str], column: int, line: int, mark: str) -> list[str]:
    """The canvas with the mark painted on one cell. To paint a cell with its own mark rubs it out."""
    row = canvas[line]
    mark = BLANK if row[column] == mark else mark
    return [*canvas[:line], row[:column] + mark + row[column + 1 :], *canvas[line + 1 :]]


def grown(canvas: list[str]) -> list[str]:
    """Add a spare column and row where needed: on the right and at the bottom, so that no cell moves under a finger."""
    if len(canvas[0]) < limits.COLUMNS and any(row[-1] != BLANK for row in canvas):
        canvas = [row + BLANK for row in canvas]
    if len(canvas) < limits.ROWS and canvas[-1].strip(BLANK):
        canvas = [*canvas, BLANK * len(canvas[0])]
    return canvas


def trimmed(canvas: list[str]) -> list[str]:
    cells = [(x, y) for y, row in enumerate(canvas) for x, mark in enumerate(row) if mark != BLANK]
    if not cells:
        return [BLANK]
    columns, lines = zip(*cells, strict=True)
    return [row[min(columns) : max(columns) + 1] for row in canvas[min(lines) : max(lines) + 1]]


def canvas_for(shape: list[str], least_side: int) -> list[str]:
    """A canvas with the shape on it, at least `least_side` cells each way.

    The shape starts in the second row and the second column, so that it can grow, unless it is very large.
    """
    rows = trimmed(shape)
    if len(rows[0]) < limits.COLUMNS:
        rows = [BLANK + row for row in rows]
    width = max(len(rows[0]), least_side)
    if len(rows) < limits.ROWS:
        rows = ["", *rows]
    rows += [""] * (least_side - len(rows))
    return grown([row.ljust(width, BLANK) for row in rows])
