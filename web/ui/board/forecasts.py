"""A forecast, drawn over the board: where hazards will go, what they will destroy, and where climbers will end up."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from game.rules.cliff import Piece
from game.rules.events import Events, Fell, HazardMoved, PickedUp, Removed, Went
from game.rules.grid import HEADINGS, Cell, Grid, each_cell
from game.rules.moves import Seat
from ui.board.prizes import prize_ring
from ui.board.units import centre, circle, path, use
from ui.core.html import NOTHING, Html, joined, tag


def forecast_picture(grid: Grid, events: Events, climbers: Sequence[str]) -> Html:
    drawn = NOTHING
    if steps := [event for event in events if isinstance(event, HazardMoved)]:
        drawn += _sweep(grid, steps)
    falls: dict[Seat, tuple[Cell, ...]] = {}  # A hazard may knock one climber down cell after cell.
    rides: dict[Seat, tuple[Cell, ...]] = {}  # A leg-up may lead into a ride.
    ends: dict[Seat, Cell] = {}
    picked = [event.cell for event in events if isinstance(event, PickedUp)]
    for event in events:
        match event:
            case Removed(piece, "wrecked" | "cut") if not (steps and steps[0].before.card.moves == "steered"):
                for x, y in _centres(grid, piece):
                    drawn += path("doomed", f"M{x - 7} {y - 7}l14 14m0-14-14 14")
            case Went(seat, "leg_up" | "ride" | "push" | "pull", route):
                rides[seat], ends[seat] = (*rides.get(seat, ()), *route), route[-1]
            case Fell(seat, origin, landing):
                falls[seat], ends[seat] = (*falls.get(seat, ()), origin, landing), landing
    for route in falls.values():
        x, y = centre(grid, route[0])
        drawn += circle("hit", x, y, 19) + _trail(grid, route, "fall")
    drawn += joined(*[_trail(grid, route, "ride") for route in rides.values()])
    drawn += joined(*[prize_ring(grid, cell) for cell in picked])
    for seat, cell in ends.items():
        if cell not in picked:  # The face would hide a prize, which has a ring already.
            drawn += _end(grid, cell, climbers[seat], "fall" if seat in falls else "ride")
    return drawn


def tick(grid: Grid, ghost: Piece) -> Html:
    """The sign that a tap on the ghost lays it. It is on one of the card's own squares, where such a tap counts."""
    x, y = centre(grid, max(each_cell(ghost.cells & grid.board)))
    sign = tag("rect", width=17, height=17, rx=5) + path("", "m4 9 3.5 3.5 5.5-8")
    return tag("g", sign, class_="tick", transform=f"translate({x + 2} {y - 19})")


def corner_paw(grid: Grid, cell: Cell) -> Html:
    """The sign of a square to go to, where a climber hides the usual one."""
    x, y = centre(grid, cell)
    return use("paw", x - 22, y + 2, 19, 19)


def handhold_picture(grid: Grid, cell: Cell) -> Html:
    x, y = centre(grid, cell)
    return use("handhold", x - 11, y - 11, 22, 22)


def _sweep(grid: Grid, steps: list[HazardMoved]) -> Html:
    """The cells that a hazard sweeps. They are worked out from its first cells, as the last may be off the board."""
    start = last = _centres(grid, steps[0].before)
    swept: dict[tuple[int, int], tuple[int, int]] = {}  # each with the step that enters it, since a hunter turns
    for before, after in steps:
        right, up = HEADINGS[grid.heading(before.corner, after.corner)]
        last = [(x + 40 * right, y - 40 * up) for x, y in last]
        swept |= dict.fromkeys(last, (40 * right, -40 * up))
    drawn = NOTHING
    for (x, y), (dx, dy) in swept.items():
        along, across = (dx // 8, dy // 8), (-dy // 6, dx // 6)
        if (x, y) not in start:
            css_class = "swept last" if (x, y) in last else "swept"
            wings = [f"{x - along[0] + side * across[0]} {y - along[1] + side * across[1]}" for side in (-1, 1)]
            drawn += tag("rect", class_=css_class, x=x - 18, y=y - 18, width=36, height=36, rx=6)
            drawn += path("heading", f"M{wings[0]}L{x + along[0] / 2} {y + along[1] / 2}L{wings[1]}")
    return drawn


def _centres(grid: Grid, piece: Piece) -> list[tuple[int, int]]:
    x, y = centre(grid, piece.corner)
    return [(x + 40 * right, y - 40 * up) for right, up in piece.card.shape]


def _trail(grid: Grid, route: tuple[Cell, ...], css_class: str) -> Html:
    """Dots along the route, with its corners rounded off."""
    points = [centre(grid, cell) for cell, _ in groupby(route)]
    line = "M{} {}".format(*points[0])
    for (x, y), (next_x, next_y) in pairwise(points):
        line += f"Q{x} {y} {(x + next_x) / 2:g} {(y + next_y) / 2:g}"
    line += "L{} {}".format(*points[-1])
    return path("trail rim", line) + path(f"trail {css_class}", line)


def _end(grid: Grid, cell: Cell, climber: str, css_class: str) -> Html:
    """The climber's face, small and ringed, where they would end up."""
    x, y = centre(grid, cell)
    return circle(f"end {css_class}", x, y, 11) + use(f"climber-{climber}", x - 9, y - 9, 18, 18)
