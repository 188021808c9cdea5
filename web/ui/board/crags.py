"""Bare rock. Its squares are filled with boulders of several lengths, piled on each other."""

from collections.abc import Iterator
from typing import NamedTuple

from game.rules.terrain import LEDGE, ROCK
from ui.board.brush import LIGHT, SHADE, Point, blob, fill, polygon, shake, stamp, stroke, through
from ui.board.units import CELL, HALF
from ui.core.html import Html, joined, tag

Squares = set[tuple[int, int]]


class Boulder(NamedTuple):
    column: int
    line: int
    length: int


def crags(lines: tuple[str, ...], plant: str) -> Html:
    rock = {(column, line) for line, marks in enumerate(lines) for column, mark in enumerate(marks) if mark == ROCK}
    tones, tops, undersides, edges, cracks, pits, moss, plants = ["", "", ""], "", "", "", "", "", "", []
    for boulder in boulders(rock):
        column, line = boulder.column, boulder.line
        rim, face = _rim(boulder, 0), _rim(boulder, 7)
        tones[int((shake(column, line, 1) + 1) * 1.49)] += polygon(*rim)
        tops += polygon(rim[-1], *rim[:4], *reversed(face[:4]), face[-1])
        undersides += polygon(*rim[3:9], *reversed(face[3:9]))
        edges += through([face[-1], *face[:4]])
        x, y = face[1]
        cracks += f"M{x:.1f} {y:.1f}l{5 * shake(x, y):.1f} 6 4 4-2 4"
        pits += blob(face[5][0] - 7, face[5][1] - 5, 2.6, 1.7) + blob(face[5][0] - 13, face[5][1] - 2, 1.4, 1)
        if line == 0 or lines[line - 1][column] not in (ROCK, LEDGE):
            moss += _moss(*rim[0], boulder.length)
        if (column, line + 1) in rock and shake(column, line, 2) > 0:
            plants.append(stamp(f"plant-{plant}", column * CELL + HALF, (line + 1) * CELL + 3, 0.5))
    body = "".join(tones)
    return joined(
        fill(body, SHADE, 0.3, "translate(4 7)"),
        stroke(body, SHADE, 9, 0.14),  # The wall is hollow round each, so that none seems to float.
        stroke(_gaps(rock), "var(--crag-edge)", 24),
        stroke(body, "var(--crag-edge)", 3.4),
        fill(body, "var(--crag)"),
        fill(tones[0], "var(--vein)", 0.3),
        fill(tones[1], SHADE, 0.1),
        fill(tops, "var(--sun)", 0.3),
        fill(undersides, SHADE, 0.3),
        stroke(edges, LIGHT, 1.1, 0.4),
        stroke(cracks, "var(--crag-edge)", 1.2, 0.55),
        fill(pits, SHADE, 0.22),
        fill(moss, "var(--leaf-dark)", transform="translate(.5 1.8)"),
        fill(moss, "var(--turf)"),
        tag("g", *plants, fill="var(--leaf)"),
    )


def boulders(rock: Squares) -> Iterator[Boulder]:
    """Boulders that cover each of the squares once, the lowest first."""
    left = set(rock)
    for column, line in sorted(rock, key=lambda square: (-square[1], square[0])):
        length, longest = 0, 2 + round(1.2 * shake(column, line, 3))
        while length < longest and (column + length, line) in left:
            left.remove((column + length, line))
            length += 1
        if length:
            yield Boulder(column, line, length)


def _rim(boulder: Boulder, inset: int) -> list[Point]:
    """Ten points, clockwise from the left end of its top. Its corners are chipped off, each by its own amount."""
    x, y = boulder.column * CELL + 3 * shake(boulder.line, 4), boulder.line * CELL
    left, right = x + inset / 2, x + boulder.length * CELL - inset
    top, bottom, middle = y + inset, y + CELL - inset, (left + right) / 2
    chips = [9 + boulder.length + 4.5 * shake(x, y, salt) - inset / 2 for salt in range(8)]
    points = [
        (left + chips[0], top), (middle, top - 2), (right - chips[1], top), (right, top + chips[2]),
        (right, bottom - chips[3]), (right - chips[4], bottom), (middle, bottom + 1.5), (left + chips[5], bottom),
        (left, bottom - chips[6]), (left, top + chips[7]),
    ]  # fmt: skip
    return [(a + 2.2 * shake(x, y + at), b + 2.2 * shake(x + at, y)) for at, (a, b) in enumerate(points)]


def _gaps(rock: Squares) -> str:
    """A line between each two squares that touch, so that no light shows between the boulders."""
    line = ""
    for column, row in sorted(rock):
        start = f"M{column * CELL + HALF} {row * CELL + HALF}"
        line += f"{start}h{CELL}" if (column + 1, row) in rock else ""
        line += f"{start}v{CELL}" if (column, row + 1) in rock else ""
        line += (
            f"{start}l{CELL} {CELL}" if {(column + 1, row), (column, row + 1), (column + 1, row + 1)} <= rock else ""
        )
    return line


def _moss(x: float, y: float, length: int) -> str:
    puffs = [(x + along, y + 1 + shake(x, along)) for along in range(2, length * 20, 9)]
    return "".join([blob(a, b, 7, 3.4) + blob(a + 2, b + 3, 2.2, 3.4 + 2.5 * shake(a, b)) for a, b in puffs])
