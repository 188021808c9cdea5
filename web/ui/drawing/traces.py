"""What has just happened, drawn on the cliff. Unlike a forecast it is solid, and in its climber's colour."""

from game.rules.cliff import Cliff
from game.rules.events import Events, Fell, Laid, Removed, Went
from game.rules.grid import Cell, Grid, each_cell
from game.rules.moves import NOBODY, Seat
from ui.drawing.cards import card_art, footprint
from ui.drawing.units import CELL, HALF, centre, use

BADGE = 22


def traces(cliff: Cliff, climbers: tuple[str, ...], happened: Events) -> str:
    grid, drawn = cliff.grid, ""
    routes: dict[Seat, list[Cell]] = {}
    blows: dict[Seat, Fell] = {}
    for event in happened:
        match event:
            case Went(seat, how, route) if how != "start":
                routes.setdefault(seat, []).extend(route)
            case Fell(seat, origin, landing):
                routes.setdefault(seat, []).extend((origin, landing))
                blows.setdefault(seat, event)
            case Laid(seat, piece) if piece in cliff.pieces:
                x, y = centre(grid, piece.corner)
                at = f"translate({x - HALF} {y + HALF - piece.card.height * CELL})"
                drawn += f'<path class="new {climbers[seat]}" transform="{at}" d="{footprint(piece.card)}"/>'
            case Removed(piece, "wrecked" | "cut"):
                for x, y in (centre(grid, cell) for cell in each_cell(piece.cells & cliff.free)):
                    drawn += use("splinters", x - HALF, y - HALF)
    for seat, cells in routes.items():
        points = [centre(grid, cell) for cell in cells]
        line = "M" + "L".join(f"{x} {y}" for x, y in points)
        drawn += f'<g class="{climbers[seat]}"><path class="track-rim" d="{line}"/><path class="track" d="{line}"/>'
        drawn += '<circle class="track-start" cx="{}" cy="{}" r="5"/></g>'.format(*points[0])
    for fell in blows.values():
        x, y = centre(grid, fell.origin)
        drawn += use("burst", x - HALF, y - HALF) + card_art(fell.cause, x - BADGE / 2, y - BADGE / 2, BADGE, BADGE)
        if fell.by != NOBODY:
            drawn += use(f"climber-{climbers[fell.by]}", x + 5, y - HALF - 3, 18, 18)
    return f'<g class="fading">{drawn}</g>' if drawn else ""


def route_picture(grid: Grid, climber: str, route: list[Cell]) -> str:
    """A whole game's way up, which the styles draw from its start to its end."""
    if not route:
        return ""
    points = [centre(grid, cell) for cell in route]
    line = 'pathLength="1" d="M' + "L".join(f"{x} {y}" for x, y in points) + '"'
    start = '<circle class="track-start" cx="{}" cy="{}" r="7"/>'.format(*points[0])
    return f'<g class="route {climber}"><path class="track-rim" {line}/><path class="track" {line}/>{start}</g>'
