"""Who is about to be hit, by what, and where they will land."""

from html import escape
from math import dist

from game.rules.cliff import Piece
from game.rules.grid import Cell, Grid, each_cell
from game.rules.previews import Threat
from game.rules.prizes import prizes_on
from game.rules.view import View
from ui.drawing.units import CELL, HALF, centre, use

LETTER, HEAD, HEIGHT = 7.6, 20, 22  # a label's sizes
Point = tuple[float, float]


def threats_picture(view: View, climbers: tuple[str, ...], told: dict[Threat, str]) -> str:
    """`told` has the words for each threat."""
    grid, at = view.cliff.grid, view.at
    lines = labels = ""
    taken: list[Point] = [centre(grid, cell) for cell in (*at, *prizes_on(view), *(threat.landing for threat in told))]
    taken += [centre(grid, cell) for it in told if it.source for cell in each_cell(it.source.cells & grid.board)]
    landed: list[Cell] = []
    for threat, words in told.items():
        climber, kind = climbers[threat.seat], "sure" if threat.is_sure else "maybe"
        (x, y), (end_x, end_y) = centre(grid, at[threat.seat]), centre(grid, threat.landing)
        end_x += 14 * landed.count(threat.landing)
        landed.append(threat.landing)
        lines += f'<g class="threat {kind}">{_strike(grid, threat.source, (x, y)) if threat.source else ""}'
        lines += f'<path class="drop" d="M{x} {y + 14}L{end_x} {end_y}"/><circle cx="{end_x}" cy="{end_y}" r="14"/>'
        lines += f'<g class="lands">{use(f"climber-{climber}", end_x - 11, end_y - 11, 22, 22)}</g></g>'
        width = HEAD + 10 + LETTER * len(words)
        left, middle = _room_for_label(grid, (x, y), width, taken)
        taken += [(left + along, middle) for along in range(10, int(width), HALF)]
        labels += f'<g class="outcome {kind}" transform="translate({left:g} {middle:g})">'
        labels += f'<rect y="{-HEIGHT / 2:g}" width="{width:g}" height="{HEIGHT}" rx="11"/>'
        labels += use(f"climber-{climber}", 2, -HEAD / 2, HEAD, HEAD)
        labels += f'<text x="{HEAD + 4}" dy=".35em">{escape(words)}</text></g>'
    return lines + labels


def order_picture(grid: Grid, hazards: list[Piece]) -> str:
    """A number on each hazard, for the order in which they move."""
    drawn = ""
    for number, hazard in enumerate(hazards if len(hazards) > 1 else [], 1):
        x, y = centre(grid, hazard.corner + min(hazard.card.offsets))
        drawn += f'<g class="plan-step order" transform="translate({x - 10} {y})"><circle r="10"/>'
        drawn += f'<text dy=".35em">{number}</text></g>'
    return drawn


def _strike(grid: Grid, hazard: Piece, victim: Point) -> str:
    """An arrow from the hazard's nearest cell to the climber."""
    x, y = min([centre(grid, cell) for cell in each_cell(hazard.cells & grid.board)], key=lambda it: dist(it, victim))
    length = dist((x, y), victim) or 1
    right, down = (victim[0] - x) / length, (victim[1] - y) / length
    tip_x, tip_y = victim[0] - 17 * right, victim[1] - 17 * down
    wings = [f"{tip_x - 8 * right + side * down:.0f} {tip_y - 8 * down - side * right:.0f}" for side in (-6, 6)]
    tip = f"{tip_x:.0f} {tip_y:.0f}"
    return f'<path d="M{x + 10 * right:.0f} {y + 10 * down:.0f}L{tip}M{wings[0]}L{tip}L{wings[1]}"/>'


def _room_for_label(grid: Grid, climber: Point, width: float, taken: list[Point]) -> Point:
    """Its left end, at the place beside the climber that covers least."""
    x, y = climber
    places = [(left, y + down) for down in (0, -HEIGHT - 2, HEIGHT + 2) for left in (x + 16, x - 16 - width)]
    on_board = [(min(max(left, 0), grid.columns * CELL - width), middle) for left, middle in places]

    def covered(place: Point) -> int:
        return sum(place[0] - 8 < it_x < place[0] + width + 8 and abs(it_y - place[1]) < HEIGHT for it_x, it_y in taken)

    return min(on_board, key=covered)
