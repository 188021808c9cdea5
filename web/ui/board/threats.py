"""Who is about to be hit, by what, and where they will land."""

from math import dist

from game.rules.cliff import Piece
from game.rules.grid import Cell, Grid, each_cell
from game.rules.previews import Threat
from game.rules.prizes import prizes_on
from game.rules.view import View
from ui.board.plans import numbered_spot
from ui.board.units import CELL, HALF, centre, circle, path, use
from ui.core.html import NOTHING, Html, tag

LETTER, HEAD, HEIGHT = 7.6, 20, 22  # a label's sizes
Point = tuple[float, float]


def threats_picture(view: View, climbers: tuple[str, ...], told: dict[Threat, str]) -> Html:
    """`told` has the words for each threat."""
    grid, at = view.cliff.grid, view.at
    lines = labels = NOTHING
    taken: list[Point] = [centre(grid, cell) for cell in (*at, *prizes_on(view), *(threat.landing for threat in told))]
    taken += [centre(grid, cell) for it in told if it.source for cell in each_cell(it.source.cells & grid.board)]
    landed: list[Cell] = []
    for threat, words in told.items():
        climber, kind = climbers[threat.seat], "sure" if threat.is_sure else "maybe"
        (x, y), (end_x, end_y) = centre(grid, at[threat.seat]), centre(grid, threat.landing)
        end_x += 14 * landed.count(threat.landing)
        landed.append(threat.landing)
        strike = _strike(grid, threat.source, (x, y)) if threat.source else ""
        drop = path("drop", f"M{x} {y + 14}L{end_x} {end_y}") + circle("", end_x, end_y, 14)
        lands = tag("g", use(f"climber-{climber}", end_x - 11, end_y - 11, 22, 22), class_="lands")
        lines += tag("g", strike, drop, lands, class_=f"threat {kind}")
        width = HEAD + 10 + LETTER * len(words)
        left, middle = _room_for_label(grid, (x, y), width, taken)
        taken += [(left + along, middle) for along in range(10, int(width), HALF)]
        label = tag("rect", y=-HEIGHT / 2, width=width, height=HEIGHT, rx=11)
        label += use(f"climber-{climber}", 2, -HEAD / 2, HEAD, HEAD) + tag("text", words, x=HEAD + 4, dy=".35em")
        labels += tag("g", label, class_=f"outcome {kind}", transform=f"translate({left:g} {middle:g})")
    return lines + labels


def order_picture(grid: Grid, hazards: list[Piece]) -> Html:
    """A number on each hazard, for the order in which they move."""
    drawn = NOTHING
    for number, hazard in enumerate(hazards if len(hazards) > 1 else [], 1):
        x, y = centre(grid, hazard.corner + min(hazard.card.offsets))
        drawn += numbered_spot("plan-step order", x - 10, y, number)
    return drawn


def _strike(grid: Grid, hazard: Piece, victim: Point) -> Html:
    """An arrow from the hazard's nearest cell to the climber."""
    x, y = min([centre(grid, cell) for cell in each_cell(hazard.cells & grid.board)], key=lambda it: dist(it, victim))
    length = dist((x, y), victim) or 1
    right, down = (victim[0] - x) / length, (victim[1] - y) / length
    tip_x, tip_y = victim[0] - 17 * right, victim[1] - 17 * down
    wings = [f"{tip_x - 8 * right + side * down:.0f} {tip_y - 8 * down - side * right:.0f}" for side in (-6, 6)]
    tip = f"{tip_x:.0f} {tip_y:.0f}"
    return path("", f"M{x + 10 * right:.0f} {y + 10 * down:.0f}L{tip}M{wings[0]}L{tip}L{wings[1]}")


def _room_for_label(grid: Grid, climber: Point, width: float, taken: list[Point]) -> Point:
    """Its left end, at the place beside the climber that covers least."""
    x, y = climber
    places = [(left, y + down) for down in (0, -HEIGHT - 2, HEIGHT + 2) for left in (x + 16, x - 16 - width)]
    on_board = [(min(max(left, 0), grid.columns * CELL - width), middle) for left, middle in places]

    def covered(place: Point) -> int:
        return sum(place[0] - 8 < it_x < place[0] + width + 8 and abs(it_y - place[1]) < HEIGHT for it_x, it_y in taken)

    return min(on_board, key=covered)
