"""The cliff's own face, for a board of any size. It is quiet, so that what lies on it stands out."""

from functools import lru_cache

from game.rules.grid import COLUMN_NAMES, Grid
from ui.board.brush import LIGHT, SHADE, Point, blob, fill, polygon, shake, stamp, stroke, through, wash
from ui.board.places import PLACES
from ui.board.terrain import terrain_picture
from ui.board.units import CELL, view_box
from ui.board.walls import wall
from ui.core.html import Html, joined, tag

FLANK = 100  # how far the stone is drawn to each side of the board
FACET = 58


def backdrop(grid: Grid, place: str) -> Html:
    """All that is behind the cards."""
    return tag("svg", cliff_face(grid, place), viewBox=view_box(grid))


def cliff_face(grid: Grid, place: str) -> Html:
    """Its stone is cut off at the board's edge, where the scenery carries it on."""
    width, height = grid.columns * CELL, grid.rows * CELL
    face = [
        stone(width, height, place),
        brow(-FLANK, width + FLANK, CELL),
        ground(-FLANK, width + FLANK, height - CELL, place),
    ]
    return tag("svg", *face, width=width, height=height) + terrain_picture(grid.lines, place)


def grid_lines(grid: Grid) -> Html:
    """The squares, which show while a card is being laid."""
    width, bottom = grid.columns * CELL, (grid.rows - 1) * CELL
    lines = [f"M{x} 0V{bottom}" for x in range(CELL, width, CELL)] + [f"M0 {y}H{width}" for y in range(0, bottom, CELL)]
    return stroke("".join(lines), SHADE, 1, 0.22) + stroke("".join(lines), LIGHT, 1, 0.3, "translate(1 1)")


def cell_names(grid: Grid) -> Html:
    """They are text, so that they stay readable at any size."""
    rows = [tag("i", str(row + 1)) for row in reversed(range(grid.rows))]
    columns = [tag("i", name) for name in COLUMN_NAMES[: grid.columns]]
    return tag("div", *rows, class_="rows") + tag("div", *columns, class_="columns")


@lru_cache(maxsize=4)
def stone(width: int, height: int, place: str) -> Html:
    """The rock from the brow to the ground: in the sun at the top, and in shade at the foot."""
    left, span, tall = -FLANK, width + 2 * FLANK, height - CELL
    rays = [polygon((x, CELL), (x + wide, CELL), (x + 2.4 * wide + 0.3 * tall, tall), (x + 0.3 * tall, tall))
            for x, wide in ((width * 0.04, 16), (width * 0.2, 34), (width * 0.48, 12))]  # fmt: skip
    return joined(
        fill(f"M{left} {CELL}h{span}v{tall}h{-span}z", "var(--stone)"),
        wall(PLACES[place].wall, left, left + span, height),
        _facets(left, left + span, height),
        _weathering(left, left + span, height),
        _carvings(width, height, place),
        wash("light-from-above", left, CELL, span, tall * 0.5, 0.26),
        fill("".join(rays), "url(#light-from-above)", 0.2),
        wash("shade-below", left, height * 0.55, span, height * 0.45, 0.26),
        wash("shade-at-sides", left + FLANK / 2, CELL, span - FLANK, tall, 0.26),
        _leaf_shadows(width, height),
    )


def brow(left: int, right: int, y: int) -> Html:
    """The turf that hangs over the top of the cliff."""
    fringe = f"M{left} {y - 4}H{right}V{y + 1}"
    for x in range(right, left, -12):
        fringe += f"q-6 {7 + 5 * shake(x, 1):.1f} -12 0"
    blades = "".join([f"M{x} {y - 3}l{2 * shake(x, 2):.1f} -6 3 6z" for x in range(left, right, 9) if shake(x, 3) > 0])
    return joined(
        wash("shade-above", left, y, right - left, 20, 0.4),
        fill(fringe, "var(--leaf-dark)", transform="translate(1 2.5)"),
        fill(fringe + blades, "var(--turf)"),
        stroke(f"M{left} {y - 3}H{right}", LIGHT, 2, 0.35),
    )


def ground(left: int, right: int, y: int, place: str) -> Html:
    """The clearing at the foot, on which the climbers start. Its row begins at `y`."""
    plant = f"plant-{PLACES[place].plant}"
    bushes = "".join([blob(x, y + 15 + 2 * shake(x, 4), 17, 11 + 3 * shake(x, 5)) for x in range(left, right, 23)])
    plants = [stamp(plant, x + 9 * shake(x, 6), y + 21, 0.6, flip=shake(x, 7) > 0) for x in range(left, right, 47)]
    edge = through([(x, y + 20 + 1.5 * shake(x, 8)) for x in range(left, right + 20, 20)])
    trail = [blob(x, y + 33 + 2 * shake(x, 9), 32, 8 + shake(x, 10)) for x in range(left, right, 38)]
    tufts = [f"M{x} {y + 26 + 4 * shake(x, 11):.1f}l-2-5 3 3 1-6 2 6 3-3-2 5z" for x in range(left + 5, right, 29)]
    return joined(
        fill(bushes, "var(--leaf-dark)"),
        tag("g", *plants, fill="var(--leaf)"),
        fill(f"{edge}V{y + 4 * CELL}H{left}z", "var(--ground)"),
        stroke(edge, LIGHT, 2, 0.16),
        fill("".join(trail), "var(--trail)"),
        fill("".join(tufts), "var(--turf)"),
    )


def _facets(left: int, right: int, height: int) -> Html:
    def corner(x: int, y: int) -> Point:
        across = min(max(x + 22 * shake(x, y, 3), left), right)
        return across, CELL if y == CELL else min(y + 20 * shake(x, y, 4), height)

    tones = ["", "", "", "", ""]
    for y in range(CELL, height, FACET):
        for x in range(left, right, FACET):
            a, b, c, d = corner(x, y), corner(x + FACET, y), corner(x + FACET, y + FACET), corner(x, y + FACET)
            for salt, points in enumerate([(a, b, d), (b, c, d)] if shake(x, y, 5) > -0.3 else [(a, b, c), (a, c, d)]):
                tones[int((shake(x, y, 6 + salt) + 1) * 2.49)] += polygon(*points)
    return fill(tones[0], LIGHT, 0.06) + fill(tones[1], "var(--vein)", 0.11) + fill(tones[2], SHADE, 0.03)


def _weathering(left: int, right: int, height: int) -> Html:
    pits = moss = ""
    for y in range(CELL, height - 2 * CELL, CELL):
        for x in range(left, right, 34):
            luck, top = shake(x, y, 8), y + 12 + 8 * shake(x, y, 9)
            if luck > 0.35:
                pits += blob(x, top, 2.6, 1.6) + blob(x + 7, top + 5, 1.4, 1)
            elif luck < -0.8 and y > CELL:
                moss += blob(x, y, 8, 2.2) + blob(x + 8, y + 1, 5, 2.6) + blob(x - 2, y + 3, 2, 3.5)
    return fill(pits, SHADE, 0.12) + fill(moss, "var(--leaf)", 0.4)


def _carvings(width: int, height: int, place: str) -> Html:
    """They are faint, and lie across the squares, so that none is taken for a card."""
    spots = [(width * (0.8, 0.2, 0.55)[at % 3], y) for at, y in enumerate(range(3 * CELL, height - CELL, 3 * CELL))]
    cuts = joined(*[stamp(f"carving-{PLACES[place].carving}", x, y, 1.15, flip=shake(x, y) > 0) for x, y in spots])
    lit = tag("g", cuts, stroke=LIGHT, stroke_opacity=0.17, transform="translate(1.2 1.4)")
    cut = tag("g", cuts, stroke=SHADE, stroke_opacity=0.09)
    return tag("g", lit, cut, fill="none", stroke_width=2, stroke_linecap="round", stroke_linejoin="round")


def _leaf_shadows(width: int, height: int) -> Html:
    """The shadows of the jungle, which stands before the foot of the cliff."""
    spots = [(x, height - 22 + 8 * shake(x, 12), 2.4 + 1.2 * abs(2 * x / width - 1)) for x in range(0, width + 1, 80)]
    plants = [stamp("plant-fern", x, y, size, flip=shake(x, y) > 0) for x, y, size in spots]
    return tag("g", *plants, fill="var(--leaf-dark)", opacity=0.13)
