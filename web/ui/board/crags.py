"""Bare rock. Squares that touch make one crag, with one ragged outline, a lit edge and a shadow."""

from game.rules.terrain import LEDGE, ROCK
from ui.board.brush import LIGHT, SHADE, Point, blob, fill, polygon, shake, stroke, through
from ui.board.units import CELL
from ui.core.html import Html, joined

BEVEL = 8
# A square's corners and the middles of its sides, clockwise from the top left, in half squares.
_RIM = ((0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2), (0, 1), (0, 0))
_SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))  # the way to the neighbour across the top, right, bottom and left

Squares = set[tuple[int, int]]


def crags(lines: tuple[str, ...]) -> Html:
    rock = {(column, line) for line, marks in enumerate(lines) for column, mark in enumerate(marks) if mark == ROCK}
    body = outline = moss = shine = ""
    facets, bevels = ["", "", ""], ["", "", "", ""]
    for column, line in sorted(rock):
        spots = [(2 * column + right, 2 * line + down) for right, down in _RIM]
        rim, inner = [_point(rock, *it, 0) for it in spots], [_point(rock, *it, BEVEL) for it in spots]
        middle = (column + 0.5 + 0.25 * shake(column, line)) * CELL, (line + 0.5 + 0.2 * shake(line, column)) * CELL
        body += polygon(*rim)
        for side, (right, down) in enumerate(_SIDES):
            edge, within = rim[2 * side : 2 * side + 3], inner[2 * side : 2 * side + 3]
            facets[int((shake(column, line, side) + 1) * 1.49)] += polygon(*within, middle)
            if (column + right, line + down) not in rock:
                outline += through(edge)
                bevels[side] += polygon(*edge, *reversed(within))
                if side == 0 and not (line and lines[line - 1][column] == LEDGE):
                    shine += through(within)
                    moss += _moss(edge[1])
    return joined(
        fill(body, SHADE, 0.3, "translate(4 7)"),
        stroke(outline, "var(--crag-edge)", 3),
        fill(body, "var(--crag)"),
        fill(facets[0], LIGHT, 0.08),
        fill(facets[1], SHADE, 0.13),
        fill(bevels[0], LIGHT, 0.3),
        fill(bevels[1], SHADE, 0.24),
        fill(bevels[2], SHADE, 0.42),
        fill(bevels[3], LIGHT, 0.14),
        stroke(shine, LIGHT, 1, 0.3),
        fill(moss, "var(--leaf-dark)", transform="translate(.5 1.5)"),
        fill(moss, "var(--turf)"),
    )


def _point(rock: Squares, across: int, down: int, inset: float) -> Point:
    """Where a corner or the middle of a side lies. All the squares that meet there agree on it."""
    pull_x = pull_y = touching = 0
    for right in (-1, 1):
        for below in (-1, 1):
            if ((2 * across + right) // 4, (2 * down + below) // 4) in rock:
                pull_x, pull_y, touching = pull_x + right, pull_y + below, touching + 1
    # An outer corner is cut off, and an inner one stays where it is.
    depth = {1: 5.5 + 0.7 * inset, 2: (0.8 + inset) / 2, 3: 0.8 * inset}.get(touching, 0)
    ragged = 6 if touching == 4 else 2.8
    return (
        across * CELL / 2 + pull_x * depth + ragged * shake(across, down, 1),
        down * CELL / 2 + pull_y * depth + ragged * shake(across, down, 2),
    )


def _moss(spot: Point) -> str:
    x, y = spot
    if shake(x, y) < -0.2:
        return ""
    return blob(x - 4, y + 1.5, 8, 3) + blob(x + 5, y + 2, 6, 3.4) + blob(x - 1, y + 5, 2.4, 3.6)
