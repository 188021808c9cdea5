"""The cliff and the jungle round it, for a board of any size. Each cell is a block of stone, and all of it is quiet.

It is the same every time. Shapes of one colour share a path, since each element adds to every frame's work.
"""

from game.rules.grid import COLUMN_NAMES, Grid
from game.rules.shuffle import roll
from ui.board.terrain import terrain_picture
from ui.board.units import CELL, circle, line_through, path, use, view_box
from ui.core.html import Html, joined, tag

FAR = 1400  # units beyond the board, for the widest screen
TONES = 4


class _Scissors:
    """Draws outlines that are never quite straight, as if cut from paper."""

    def __init__(self, seed: int) -> None:
        self._rng = seed

    def some(self, limit: int) -> int:
        number, self._rng = roll(self._rng, limit)
        return number

    def ragged(self, left: int, right: int, y: float, depth: int, step: int = 20) -> str:
        return "".join(f"L{x} {y + self.some(depth):.0f}" for x in range(left, right + 1, step))

    def treetops(self, y: int, size: int, width: int) -> str:
        """A band of forest, from its skyline down."""
        x, line = -FAR, f"M{-FAR} {y + FAR}V{y}"
        while x < width + FAR:
            span = size + self.some(size)
            x += span
            line += f"A{span * 0.55:.0f} {span * 0.5:.0f} 0 0 1 {x} {y + self.some(size) - size // 2}"
        return f"{line}V{y + FAR}z"

    def side(self, edge: int, outward: int, height: int, spread: int) -> list[tuple[int, int]]:
        """A flank of the cliff, from the top down, stepping out towards the ground."""
        points = []
        for y in range(CELL, height + CELL, CELL):
            x = edge + outward * (spread + spread * y // height + self.some(14))
            points += [(x - outward * 5, y), (x, y + 8 + self.some(14))]
        return points


def rock(grid: Grid) -> Html:
    """The cells: sky for the summit, stone, and undergrowth for the foot."""
    scissors, width, height = _Scissors(grid.columns), grid.columns * CELL, grid.rows * CELL
    blocks, moss, cracks = [""] * TONES, "", ""
    for y in range(CELL, height - CELL, CELL):
        for x in range(0, width, CELL):
            a, b, c, d, tone, mark = (scissors.some(limit) for limit in (6, 6, 6, 6, TONES, 16))
            blocks[tone] += f"M{x + 3 + a} {y + 1}H{x + 37 - b}L{x + 39} {y + 3 + b}V{y + 37 - c}L{x + 37 - c} {y + 39}"
            blocks[tone] += f"H{x + 3 + d}L{x + 1} {y + 37 - d}V{y + 3 + a}z"
            if mark < 2:
                moss += f"M{x + 4 + a} {y}h{18 + b}q-1 6-5 3-3 6-7 1-5 3-{6 + b}-4z"
            elif mark == 2:
                cracks += f"M{x + 10 + 3 * a} {y + 39}l3-7-3-5m3 5 5-3"
    roots = "".join(
        f"M{x + scissors.some(12)} {CELL}q-6 {12 + scissors.some(8)} 1 {20 + scissors.some(10)}t-2 {scissors.some(30)}"
        for x in range(8, width, 47)
    )
    summit = "".join(f"M{x + 2} {CELL}V7l5-5h26l5 5V{CELL}z" for x in range(0, width, CELL))
    foot = "".join(f"M{x} {height - 32}v26" for x in range(CELL, width, CELL))
    ferns = [use("fern-tuft", x - 16, height - CELL - 9, 32, 22) for x in range(0, width + 1, CELL)]
    return joined(
        path("seams", f"M0 {CELL}H{width}V{height - CELL + 6}H0z"),
        *[path(f"rock-{tone}", outline) for tone, outline in enumerate(blocks)],
        path("cracks", cracks),
        path("moss", moss),
        path("roots", roots),
        path("summit-cells", summit),
        path("turf", f"M0 {CELL - 5}{scissors.ragged(0, width, CELL + 1, 5, 10)}V{CELL - 5}z"),
        tag("g", *ferns, class_="bush"),
        path("ground", f"M0 {height}{scissors.ragged(0, width, height - CELL + 1, 4)}V{height}z"),
        path("foot-lines", foot),
        terrain_picture(grid.lines),
    )


def backdrop(grid: Grid) -> Html:
    """What is behind the cards: the rock, and the cells' names, which are text so that they stay readable."""
    rows = [
        tag("i", str(row + 1), class_="on-crag" if grid.rock >> grid.cell(0, row) & 1 else None)
        for row in range(grid.rows - 1, 0, -1)
    ]
    return joined(
        tag("svg", rock(grid), class_="face-of-rock", viewBox=view_box(grid)),
        tag("div", *rows, class_="rows"),
        tag("div", *[tag("i", name) for name in COLUMN_NAMES[: grid.columns]], class_="columns"),
    )


def scenery(grid: Grid) -> Html:
    """The jungle round the board. It is drawn in the board's units, and reaches far beyond its box."""
    scissors, width, height = _Scissors(grid.rows), grid.columns * CELL, grid.rows * CELL
    ground, parts = height - CELL, [circle("sun", width / 2, -6, 84)]
    peaks = scissors.ragged(-FAR, width + FAR, height * 0.08, 90, 110)
    parts.append(path("peaks", f"M{-FAR} {height}{peaks}V{height}z"))
    for layer, share in enumerate((0.36, 0.56, 0.76)):
        y = int(height * share)
        mist = "".join(
            f"M{x + scissors.some(120)} {y - 12 - scissors.some(34)}h{90 + scissors.some(110)}"
            for x in range(-FAR, width + FAR, 190)
        )
        forest = scissors.treetops(y, 26 + 10 * layer, width)
        parts += [path("mist", mist), path(f"forest-{layer}", forest)]
    for css_class, spread in (("flank-far", 52), ("flank", 30)):
        outline = scissors.side(0, -1, height, spread) + scissors.side(width, 1, height, spread)[::-1]
        parts.append(path(css_class, f"{line_through(outline)}z"))
    edge = scissors.ragged(-60, width + 60, CELL + 2, 8, 10)
    parts.append(path("turf", f"M-56 {CELL - 5}{edge}l-4 -9V{CELL - 5}z"))
    parts += [_waterfall(ground), _tree(width, ground, scissors)]
    edge = scissors.ragged(-FAR, width + FAR, ground + 1, 6, CELL)
    parts.append(path("ground", f"M{-FAR} {height + FAR}{edge}V{height + FAR}z"))
    parts.append(use("pool", -128, ground - 16, 122, 48))
    for css_class, y, size in (("bush", ground + 10, 70), ("fern", height + 14, 96)):
        places = [*range(-560, -140, size), *range(width + 70, width + 560, size)]
        plants = (use("fern-tuft", x + scissors.some(24), y - size * 0.7, size, size * 0.7) for x in places)
        parts.append(tag("g", *plants, class_=css_class))
    return tag("svg", *parts, viewBox=view_box(grid))


def _waterfall(ground: int) -> Html:
    top = min(2 * CELL + 14, ground - CELL)
    streaks = "".join(
        f"M{x} {top + start}L{x * 1.5 - 4:.0f} {ground}" for x, start in ((-21, 14), (-29, 30), (-37, 10))
    )
    water = path("water", f"M-44 {top + 4}q15-9 29 0L-20 {ground}H-74z")
    return path("spring", f"M-48 {top + 6}q2-20 19-21 17 2 17 21z") + water + path("streaks", streaks)


def _tree(width: int, ground: int, scissors: _Scissors) -> Html:
    """A tree that stands on the cliff's shoulder, and lets its roots down to the ground."""
    roots = ""
    for start, end in ((30, 16), (38, 44), (46, 78)):
        roots += f"M{width + start} {CELL - 4}"
        for y in range(2 * CELL + 20, ground + 70, 70):
            x = width + start + (end - start) * y // ground
            roots += f"S{x + scissors.some(30) - 15} {y - 30} {x} {min(y, ground + 4)}"
    trees = use("tree", width - 26, CELL - 128, 130, 130) + use("palm", -92, CELL - 92, 90, 92)
    return path("great-roots", roots) + trees
