"""What is on a cliff before anybody climbs. Shapes of one kind share a path, as in the backdrop."""

from collections.abc import Iterator
from itertools import groupby

from game.rules.grid import HEADINGS, Direction
from game.rules.terrain import ARROWS, LEDGE, ROCK
from ui.board.units import CELL, HALF, path
from ui.core.html import Html, joined, tag

_CHEVRONS = {"up": "m-8 4 8-8 8 8", "down": "m-8-4 8 8 8-8", "left": "m4-8-8 8 8 8", "right": "m-4-8 8 8-8 8"}
WATER = "v"  # Water only falls. Every other current is wind.


def terrain_picture(lines: tuple[str, ...]) -> Html:
    layers = dict.fromkeys(
        ("shelf", "shelf-slab", "shelf-grass", "crag", "crag-shine", "wind", "wind-marks", "falls", "falls-marks"), ""
    )
    for line, mark, first, length in _runs(lines):
        x, y, width = first * CELL, line * CELL, length * CELL
        if mark == LEDGE:
            layers["shelf"] += f"M{x + 1} {y + 40}V{y + 12}q0-10 10-10h{width - 22}q10 0 10 10V{y + 40}z"
            layers["shelf-slab"] += f"M{x} {y + 32}h{width}l-3 9{'l-10 3-10-3' * (length * 2 - 1)}L{x + 3} {y + 41}z"
            layers["shelf-grass"] += f"M{x} {y + 33}{'l3-6 2 4 3-3 2 5' * (length * 4)}v2H{x}z"
        elif mark == ROCK:
            is_overhang = line + 1 < len(lines) and ROCK not in lines[line + 1][first : first + length]
            underside = "l-5 6-5-6-6 3-4-3" * (length * 2) if is_overhang else ""
            is_peak = line == 0 and len(lines) > 1  # On the summit it stands against the sky.
            top = f"M{x} {y + 11}{'l9-10 11 5 9-5 11 10' * length}" if is_peak else f"M{x} {y}h{width}"
            layers["crag"] += f"{top}V{y + CELL}{underside}H{x}z"
            for column in range(first, first + length):
                shift = (column * 7 + line * 11) % 12
                layers["crag-shine"] += f"M{column * CELL + 6 + shift} {y + 22 - shift}l8-7 9 3m-14 17 7-5"
        elif mark in ARROWS:
            kind = "falls" if mark == WATER else "wind"
            layers[kind] += f"M{x} {y}h{width}v{CELL}H{x}z"
            for column in range(first, first + length):
                layers[f"{kind}-marks"] += _two_chevrons(column * CELL + HALF, y + HALF, ARROWS[mark])
    return joined(*[path(kind, outline) for kind, outline in layers.items() if outline])


def cliff_thumbnail(name: str, lines: tuple[str, ...]) -> Html:
    """A small, plain picture of a cliff, to choose it by."""
    width, height = len(lines[0]) * CELL, len(lines) * CELL
    return tag(
        "svg",
        path("rock-1", f"M0 {CELL}H{width}V{height}H0z"),
        path("turf", f"M0 {CELL - 8}H{width}v16H0z"),
        path("ground", f"M0 {height - CELL}H{width}V{height}H0z"),
        terrain_picture(lines),
        class_="thumbnail",
        data_cliff=name,
        viewBox=f"0 0 {width} {height}",
        preserveAspectRatio="xMidYMax",
        aria_hidden=True,
    )


def _two_chevrons(x: int, y: int, way: Direction) -> str:
    right, up = HEADINGS[way]
    return "".join(f"M{x + right * along} {y - up * along}{_CHEVRONS[way]}" for along in (-7, 7))


def _runs(lines: tuple[str, ...]) -> Iterator[tuple[int, str, int, int]]:
    """Each run of one mark: its line from the top, the mark, its first column and its length."""
    for line, marks in enumerate(lines):
        first = 0
        for mark, run in groupby(marks):
            length = len(list(run))
            yield line, mark, first, length
            first += length
