"""What has just happened, drawn on the cliff. Unlike a forecast it is solid, and in its climber's colour."""

from game.rules.cliff import Cliff, Piece
from game.rules.events import Events, Fell, Laid, Removed, Went
from game.rules.grid import Cell, Grid, each_cell
from game.rules.moves import Seat
from ui.board.brush import through
from ui.board.units import HALF, centre, circle, path, use
from ui.core.html import NOTHING, Html, tag


def traces(cliff: Cliff, climbers: tuple[str, ...], happened: Events) -> Html:
    grid, drawn = cliff.grid, NOTHING
    routes: dict[Seat, list[Cell]] = {}
    for event in happened:
        match event:
            case Went(seat, how, route) if how != "start":
                routes.setdefault(seat, []).extend(route)
            case Fell(seat, origin, landing):
                routes.setdefault(seat, []).extend((origin, landing))
            case Laid(seat, piece) if piece in cliff.pieces:
                drawn += _sparkles(grid, piece, climbers[seat])
            case Removed(piece, "wrecked" | "cut"):
                for x, y in (centre(grid, cell) for cell in each_cell(piece.cells & cliff.free)):
                    drawn += use("splinters", x - HALF, y - HALF)
    for seat, cells in routes.items():
        drawn += _track(grid, cells, climbers[seat])
    return tag("g", drawn, class_="fading") if drawn else NOTHING


def _sparkles(grid: Grid, piece: Piece, css_class: str) -> Html:
    """They mark a card as new, at two of its corners."""
    cells = list(each_cell(piece.cells & grid.board))
    (left, low), (right, high) = centre(grid, cells[0]), centre(grid, cells[-1])
    spots = (left - 15, low + 12), (right + 15, high - 12)
    return path(f"new {css_class}", "".join([f"M{x} {y - 8}q1 7 7 8-6 1-7 8-1-7-7-8 6-1 7-8z" for x, y in spots]))


def _track(grid: Grid, cells: list[Cell], css_class: str) -> Html:
    points = [centre(grid, cell) for cell in cells]
    lines = [tag("path", class_=part, d=through(points)) for part in ("track-rim", "track")]
    return tag("g", *lines, circle("track-start", *points[0], 4), class_=css_class)
