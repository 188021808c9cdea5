"""The world round the board: the sky, the distance, the cliff's flanks and its plants. None of it is on a square."""

from collections.abc import Sequence

from game.rules.grid import Grid
from game.rules.terrain import EMPTY, ROCK
from ui.board.brush import LIGHT, SHADE, Point, blob, fill, polygon, shake, stamp, stroke, through, wash
from ui.board.places import PLACES
from ui.board.rock import FLANK, brow, ground, stone
from ui.board.units import CELL, HALF, use, view_box
from ui.core.html import Html, classes, joined, tag

FAR = 1000  # units beyond the board, for the widest screen
SKYLINE = 400  # the width of one symbol of the distance
PENNANTS = ("#f0503a", "#ffd23f", "#2fb8e8")
SHOULDER = 34  # how far the top of the cliff reaches beyond the board


def scenery(grid: Grid, place: str) -> Html:
    """It is drawn in the board's units, and reaches far beyond its box."""
    return tag("svg", surroundings(grid, place, "cliff"), viewBox=view_box(grid))


def surroundings(grid: Grid, place: str, name: str) -> Html:
    """`name` keeps the ids of this picture apart from those of another on the page."""
    width, height, tree = grid.columns * CELL, grid.rows * CELL, f"tree-{PLACES[place].tree}"
    sides = [_flank(0, -1, height), _flank(width, 1, height)]
    outline = polygon(*sides[0], *reversed(sides[1]))
    # Light comes from the left, so the right flank turns away into shade.
    turns = [polygon(*side, *[(x * 0.45 + edge * 0.55, y + 14) for x, y in reversed(side)])
             for side, edge in zip(sides, (-6, width + 6), strict=True)]  # fmt: skip
    return joined(
        sky(width / 2, 0, name),
        distance(width / 2, 92, place),
        _forest(width, height),
        stamp(tree, -16, CELL - 2, 0.9),
        stamp(tree, width + 18, CELL - 2, 1.05, flip=True),
        tag("clipPath", tag("path", d=outline), id=f"{name}-outline"),
        tag("g", stone(width, height, place), clip_path=f"url(#{name}-outline)"),
        fill(turns[0], "var(--vein)", 0.45) + fill(turns[0], SHADE, 0.1),
        fill(turns[1], "var(--vein)", 0.5) + fill(turns[1], SHADE, 0.27),
        _creepers(width, height),
        brow(-SHOULDER - 6, width + SHOULDER + 6, CELL),
        _clearing(width, height, place),
    )


def sky(x: float, y: float, name: str) -> Html:
    """The sky, with the sun or the moon at this point."""
    stops = [tag("stop", offset=at, stop_color=f"var(--sky-{part})") for at, part in ((0.62, "high"), (0.8, "low"))]
    spots = [(x + 620 * shake(it, 1), y - 70 + 150 * shake(it, 2), 0.9 + 0.5 * shake(it, 3)) for it in range(170)]
    clouds = [(-520, -10, 1.3), (-330, -62, 1), (-128, -24, 0.62), (140, -44, 0.72), (330, -8, 1.1), (560, -70, 1.4)]
    return joined(
        tag("linearGradient", *stops, id=f"{name}-sky", x2=0, y2=1),
        wash(f"{name}-sky", x - FAR - 200, y - 1000, 2 * FAR + 400, 1400),
        tag(
            "path",
            d="".join([blob(left, top, size, size) for left, top, size in spots]),
            fill=LIGHT,
            opacity="var(--stars)",
        ),
        wash("halo", x - 190, y - 190, 380, 380, 0.55),
        fill(blob(x, y, 76, 76), "var(--sun)", 0.22) + fill(blob(x, y, 58, 58), "var(--sun)", 0.34),
        fill(blob(x, y, 42, 42), "var(--sun)", 0.9),
        tag("g", *[stamp("cloud", x + right, y + down, size) for right, down, size in clouds], fill="var(--cloud)"),
    )


def distance(x: float, y: float, place: str) -> Html:
    """Two skylines, of which the farther is the paler. It stands on `y`."""
    layers = []
    for kind, colour, base, shift in ((PLACES[place].far, "far", y, 0), (PLACES[place].near, "mid", y + 62, 170)):
        starts = range(int(x) - FAR - SKYLINE + shift, int(x) + FAR + 200, SKYLINE)
        skyline = [stamp(f"far-{kind}", left, base, 1.004) for left in starts]
        below = tag("path", d=f"M{x - FAR - 200} {base - 1}h{2 * FAR + 400}v{FAR}h{-2 * FAR - 400}z")
        layers += [tag("g", *skyline, below, fill=f"var(--{colour})")]
        layers += [wash("mist", x - FAR - 200, base - 50, 2 * FAR + 400, 130, 0.4)]
    return joined(*layers)


def landmark(place: str) -> Html:
    """What stands on the summit, in a box of 200 by 100, with the treasure before it."""
    return joined(
        use(f"summit-{PLACES[place].summit}", 0, 0, 200, 100),
        wash("halo", 54, 36, 92, 92),
        use("treasure", 78, 57, 44, 44),
    )


def summit(grid: Grid, place: str) -> Html:
    """The landmark stands on the open summit, as near its middle as it can, or else on the rock that is there."""
    top = grid.lines[0] if grid.lines else EMPTY * grid.columns
    spots = [x for x in range(1, grid.columns) if ROCK not in top[x - 1 : x + 1] and abs(2 * x - grid.columns) <= 2]
    is_on_rock = not spots and ROCK in top
    x = grid.columns / 2 if ROCK not in top or is_on_rock else min(spots, key=lambda x: abs(2 * x - grid.columns))
    drawn = tag("g", landmark(place), transform="translate(-100 -100)")
    sized = tag("g", drawn, class_=classes("landmark", on_rock=is_on_rock))
    flags = [
        stamp("pennant", column * CELL + HALF, CELL - 2, colour=PENNANTS[column % len(PENNANTS)])
        for column, mark in enumerate(top)
        if mark != ROCK and (is_on_rock or abs(column + 0.5 - x) > 1.6)
    ]
    placed = tag("g", sized, transform=f"translate({x * CELL:g} {2 if is_on_rock else CELL - 3})")
    return tag("svg", placed, *flags, viewBox=view_box(grid))


def undergrowth(places: Sequence[tuple[float, float, float]], place: str, colour: str) -> Html:
    """Plants of the place, each at an x and a y, with a size."""
    plant = f"plant-{PLACES[place].plant}"
    return tag("g", *[stamp(plant, x, y, size, flip=shake(x, y) > 0) for x, y, size in places], fill=colour)


def _flank(edge: int, outward: int, height: int) -> list[Point]:
    """One side of the cliff, from the top down. It steps outward toward the ground."""
    points: list[Point] = [(edge + outward * SHOULDER, CELL)]
    for y in range(CELL + 26, height + CELL, 46):
        reach = SHOULDER - 8 + (FLANK - SHOULDER - 12) * min(y / height, 1) + 9 * shake(edge, y)
        points += [(edge + outward * (reach - 7), y), (edge + outward * reach, y + 13 + 6 * shake(y, edge))]
    return points


def _forest(width: int, height: int) -> Html:
    """Treetops, band below band, each nearer and darker than the last."""
    bands = []
    for layer, share in enumerate((0.46, 0.62, 0.78)):
        y, size = max(height * share, 170), 17 + 7 * layer
        crowns = [(x, y + 0.7 * size * shake(x, layer), size * (1.1 + 0.3 * shake(layer, x)))
                  for x in range(-FAR, width + FAR, size + 8) if not -20 < x < width + 20]  # fmt: skip
        band = "".join([blob(x, top, radius, radius * 0.85) for x, top, radius in crowns])
        sunlit = "".join(
            [blob(x - radius / 4, top - radius / 2.4, radius / 2, radius / 4) for x, top, radius in crowns]
        )
        band += f"M{-FAR} {y:.0f}v{FAR}H{width + FAR}v{-FAR}z"
        bands += [fill(band, f"var(--forest-{layer})"), fill(sunlit, LIGHT, 0.09)]
        bands += [wash("mist", -FAR, y, width + 2 * FAR, 130, 0.26 - 0.07 * layer)]
    return joined(*bands)


def _creepers(width: int, height: int) -> Html:
    """They hang from the brow on each flank, thin and dull, so that none is taken for a Vine."""
    stems = leaves = ""
    for x, share in ((-9, 0.3), (-20, 0.52), (-29, 0.2), (width + 9, 0.2), (width + 18, 0.6), (width + 28, 0.36)):
        points = [(x + 2.5 * shake(x, y), y) for y in range(CELL, CELL + int(height * share), 10)]
        stems += through(points)
        for along, (stem, y) in enumerate(points):
            side = 1 if along % 2 else -1
            leaves += f"M{stem:.1f} {y}q{side * 8} -1 {side * 7} 8q{side * -7} 0 {side * -7} -8"
    return (
        fill(leaves, SHADE, 0.2, "translate(2 3)")
        + stroke(stems, "var(--leaf-dark)", 1.3)
        + fill(leaves, "var(--leaf)")
    )


def _clearing(width: int, height: int, place: str) -> Html:
    """The ground, and the plants that grow beside the board. The nearest are the largest and darkest."""
    tree, foot = f"tree-{PLACES[place].tree}", height - CELL
    beside = [(-1, 0), (1, width)]
    trees = [stamp(tree, edge + side * out, foot + 22, size, flip=side > 0)
             for side, edge in beside for out, size in ((170, 1.7), (320, 2.3), (520, 1.9))]  # fmt: skip
    bushes = [
        (edge + side * out, foot + 30.0, 1.3 + 0.3 * shake(out, side))
        for side, edge in beside
        for out in range(44, 700, 52)
    ]
    nearest = [
        (edge + side * out, height + 18.0, 2.3 + 0.5 * shake(side, out))
        for side, edge in beside
        for out in range(76, 760, 84)
    ]
    flies = [(width / 2 + side * (width / 2 + 14 + 210 * abs(shake(it, 5))), height * (0.65 + 0.3 * shake(it, 6)))
             for it in range(16) for side in (-1, 1)]  # fmt: skip
    return joined(
        *trees,
        fill(f"M{-FAR} {foot + 20}H{width + FAR}v{FAR}H{-FAR}z", "var(--ground)"),
        ground(-FLANK, width + FLANK, foot, place),
        undergrowth(bushes, place, "var(--leaf)"),
        undergrowth(nearest, place, "var(--leaf-dark)"),
        tag("g", *[stamp("firefly", x, y + 30 * shake(x, y)) for x, y in flies], opacity="var(--stars)"),
    )
