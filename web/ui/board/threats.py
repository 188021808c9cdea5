"""What the hazards are about to do: a tint on the squares in their way, and a badge on each climber who will be hit."""

from game.rules.cliff import Piece
from game.rules.grid import Cell, Cells, Grid, each_cell
from game.rules.previews import Threat
from ui.board.brush import shake, stroke
from ui.board.plans import numbered_spot
from ui.board.units import CELL, HALF, centre, path
from ui.core.html import NOTHING, Html, joined, tag

BADGE_WIDTH, BADGE_HEIGHT = 23, 15
GLOW = (40, 36, 30, 22, 12)  # the widths of its layers


def tint(grid: Grid, sure: Cells, maybe: Cells) -> Html:
    """`maybe` has the squares that a hazard sweeps only if it is steered that way."""
    return _squares(grid, sure, "danger") + _squares(grid, maybe & ~sure, "danger maybe")


def badges(grid: Grid, at: tuple[Cell, ...], threats: list[Threat]) -> Html:
    """Each says how many rows its climber will fall. It keeps within their square, so it covers no other."""
    by_cell = {at[threat.seat]: threat for threat in sorted(threats, key=lambda threat: threat.is_sure)}
    return joined(*[_badge(grid, cell, threat) for cell, threat in by_cell.items()])


def order_picture(grid: Grid, hazards: list[Piece]) -> Html:
    """A number on each hazard, for the order in which they move."""
    drawn = NOTHING
    for number, hazard in enumerate(hazards if len(hazards) > 1 else [], 1):
        x, y = centre(grid, hazard.corner + min(hazard.card.offsets))
        drawn += numbered_spot("plan-step order", x - 10, y, number)
    return drawn


def _squares(grid: Grid, cells: Cells, css_class: str) -> Html:
    """One glowing patch over the squares, with streaks, so that it does not depend on its colour."""
    middles, patch = {centre(grid, cell) for cell in each_cell(cells & grid.board)}, ""
    for x, y in sorted(middles):
        right, below = (x + CELL, y) in middles, (x, y + CELL) in middles
        patch += f"M{x} {y}h{CELL if right else 0.1}M{x} {y}v{CELL if below else 0.1}"
        patch += f"M{x} {y}l{CELL} {CELL}" if right and below and (x + CELL, y + CELL) in middles else ""
    layers = [stroke(patch, "#f8240c", width, 0.17) for width in GLOW]
    spots = [(x + 13 * shake(x, y, row), y + 13 * row) for x, y in sorted(middles) for row in (-1, 1)]
    layers.append(stroke("".join([f"M{x:.0f} {y - 4}v9" for x, y in spots]), "#ffd8b0", 1.6, 0.9))
    return tag("g", *layers, class_=css_class) if patch else NOTHING


def _badge(grid: Grid, cell: Cell, threat: Threat) -> Html:
    x, y = centre(grid, cell)
    rows = grid.row(cell) - grid.row(threat.landing)
    plate = tag("rect", width=BADGE_WIDTH, height=BADGE_HEIGHT, rx=BADGE_HEIGHT / 2)
    if rows > 0 and threat.is_sure:
        sign = path("", "M6.5 3.5v7.5m-3-3 3 3 3-3") + tag("text", str(rows), x=15.5, y=12)
    else:
        sign = tag("text", "!" if threat.is_sure else "?", x=BADGE_WIDTH / 2, y=12)
    place = f"translate({x + HALF - BADGE_WIDTH - 1} {y + HALF - BADGE_HEIGHT - 2})"
    return tag("g", plate, sign, class_="threat" if threat.is_sure else "threat maybe", transform=place)
