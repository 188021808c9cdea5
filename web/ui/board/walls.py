"""How a cliff's stone is broken up: into layers, or into blocks of some shape."""

from itertools import pairwise
from typing import NamedTuple

from ui.board.brush import LIGHT, SHADE, Point, fill, polygon, shake, stroke, through
from ui.board.units import CELL
from ui.core.html import Html, joined


class Blocks(NamedTuple):
    width: int
    height: int
    roughness: int  # how far a corner strays
    chip: float  # the share of each side that a corner loses
    lean: float = 0  # units sideways for each unit down


BLOCKS = {
    "masonry": Blocks(96, CELL, 2, 0.06),
    "cobbles": Blocks(78, 60, 9, 0.26),
    "columns": Blocks(38, 5 * CELL, 8, 0.06),
    "shards": Blocks(52, 2 * CELL, 15, 0.03, 0.45),
}


def wall(kind: str, left: int, right: int, height: int) -> Html:
    return _blocks(BLOCKS[kind], left, right, height) if kind in BLOCKS else _strata(left, right, height)


def _blocks(kind: Blocks, left: int, right: int, height: int) -> Html:
    """Each block has a lit edge at its top left, and a shaded one at its bottom right."""
    tones, lit, shaded = ["", "", ""], "", ""
    for x, y in _corners(kind, left, right, height):
        across, down = x + kind.width, y + kind.height
        corners = [_strayed(kind, *it) for it in ((x, down), (x, y), (across, y), (across, down))]
        rim = _chipped([(a, min(max(b, CELL), height)) for a, b in corners], kind.chip)
        tones[int((shake(x, y, 1) + 1) * 1.49)] += polygon(*rim)
        lit += through([(a + 2, b + 2) for a, b in rim[:4]])
        shaded += through([(a - 2.5, b - 2.5) for a, b in rim[4:]])
    return joined(
        fill(tones[0], "var(--vein)", 0.32),
        fill(tones[1], LIGHT, 0.09),
        stroke(shaded, "var(--vein)", 5, 0.55),
        stroke(lit, LIGHT, 2, 0.3),
        stroke("".join(tones), "var(--seam)", 1.8),
    )


def _corners(kind: Blocks, left: int, right: int, height: int) -> list[tuple[int, int]]:
    """The top left of each block. Neighbours are staggered along their longer side."""
    found = []
    for line, y in enumerate(range(CELL - kind.height, height, kind.height)):
        for column, x in enumerate(range(left - kind.width - int(kind.lean * height), right, kind.width)):
            if kind.width > kind.height:
                found.append((x + line % 2 * kind.width // 2, y))
            else:
                found.append((x, y + column % 3 * kind.height // 3))
    on_cliff = [(x, y) for x, y in found if CELL - kind.height < y < height]
    return [(x, y) for x, y in on_cliff if left - kind.width < x + kind.lean * y < right]


def _strayed(kind: Blocks, x: int, y: int) -> Point:
    return x + kind.lean * y + kind.roughness * shake(x, y), y + kind.roughness * shake(y, x)


def _chipped(corners: list[Point], share: float) -> list[Point]:
    """Two points on each side, in place of the corners."""
    sides = pairwise([*corners, corners[0]])
    return [(x + (a - x) * at, y + (b - y) * at) for (x, y), (a, b) in sides for at in (share, 1 - share)]


def _strata(left: int, right: int, height: int) -> Html:
    """The rows, as the rock's own layers. Each is broken into long slabs, with a lit top and a shadow beneath."""
    seams = [[(x, y + 4 * shake(x, y)) for x in range(left, right + 25, 25)] for y in range(CELL, height + 1, CELL)]
    tones, under, lips, joints = ["", "", ""], "", "", ""
    for upper, lower in pairwise(seams):
        first = 0
        while first < len(upper) - 1:
            luck = shake(*upper[first], 1)
            last = min(first + 4 + round(2 * luck), len(upper) - 1)
            top, bottom = upper[first : last + 1], lower[first : last + 1]
            (x, y), lean = top[-1], 7 * shake(*top[-1], 2)
            tones[int((luck + 1) * 7) % 3] += polygon(*top, *reversed(bottom))
            lips += through([(a, b + 1.6) for a, b in top[: 2 + len(top) // 2]])
            under += polygon(*bottom, *[(a, b - 4 - 3 * shake(a, b, 3)) for a, b in reversed(bottom[1:-1])])
            joints += through([(x, y), (x + lean, y + 13), (x - lean / 2, y + 22 + 8 * luck)])
            first = last
    return joined(
        fill(tones[0], "var(--vein)", 0.3),
        fill(tones[1], LIGHT, 0.07),
        fill(under, "var(--vein)", 0.6),
        fill(under, SHADE, 0.08),
        stroke(lips, LIGHT, 1.6, 0.3),
        stroke(joints, LIGHT, 1.2, 0.25, "translate(1.4)"),
        stroke(joints, SHADE, 1.4, 0.17),
    )
