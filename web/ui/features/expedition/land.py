"""A region as the map draws it: a mountainside under its own sky, with a trail that winds up to its landmark."""

from itertools import pairwise
from math import sin

from ui.board.brush import INK, LIGHT, SHADE, Point, blob, fill, polygon, shake, stamp, stroke, through
from ui.board.places import PLACES
from ui.board.scenery import distance, landmark, sky, undergrowth
from ui.board.units import use
from ui.core.html import NOTHING, Html, joined, tag

# These agree with `map.css`, where a unit is `--unit`.
WIDTH, STOP, TOP, FOOT = 360, 96, 230, 30
ACROSS = (105, 195, 205, 125, 135, 215, 200, 120)  # where each stop is, from the lowest
TERRACE = 2 * STOP  # It has two stops on its meadow, and a cliff below them.
MEADOW = 150
LADDERS = (278, 52)  # where the trail climbs the cliffs, in turn
RIVER = 334
LEFT, RIGHT = -280, WIDTH + 280  # The styles enlarge the map until no screen shows more.


def land(region: str, stops: int, is_lowest: bool) -> Html:
    height = TOP + stops * STOP + FOOT
    spots: list[Point] = [(ACROSS[at % len(ACROSS)], height - FOOT - at * STOP - STOP / 2 - 12) for at in range(stops)]
    tops = list(range(TOP, height - STOP, TERRACE))
    drawn = joined(
        sky(WIDTH / 2, 130, f"map-{region}"),
        distance(WIDTH / 2, 200, region),
        *[_meadow(y, TERRACE if y < tops[-1] else height - y) for y in tops],
        *[_cliff(region, y) for y in tops[:-1]],
        _river(tops, height),
        _trail(spots, tops[-2::-1], height),
        _woods(region, TOP + 4, 0.8, 120),
        tag("g", landmark(region), transform=f"translate({WIDTH / 2 - 130} {TOP - 126}) scale(1.3)"),
        *[_woods(region, y + down, size, WIDTH // 2 + 22) for y in tops for down, size in ((84, 1.0), (138, 1.15))],
        undergrowth([(x, height + 8, 1.5) for x in range(LEFT, RIGHT, 54)], region, "var(--leaf-dark)"),
        _mist(0),
        NOTHING if is_lowest else _mist(height),
    )
    return tag("svg", drawn, viewBox=f"0 0 {WIDTH} {height}", preserveAspectRatio="xMidYMax", aria_hidden=True)


def _mist(y: int) -> Html:
    """A bank of cloud hides the join of two regions. Each draws the half that is its own."""
    puffs = [(x, y + 5 * shake(x, 1), 24 + 4 * shake(x, 2), 17 + 5 * shake(x, 3)) for x in range(LEFT, RIGHT, 34)]
    bank = "".join([blob(*puff) for puff in puffs])
    return fill(bank, "#b8d4e8", transform="translate(3 5)") + fill(bank, "#f4faff")


def _meadow(y: int, depth: int) -> Html:
    box = f"M{LEFT} {y}H{RIGHT}v{depth + 2}H{LEFT}z"
    spots = [(x + 14 * shake(x, y), y + 84 + 46 * shake(y, x)) for x in range(LEFT, RIGHT, 34)]
    patches = "".join([blob(x, down, 44, 11) + blob(x + 30, down + 9, 26, 7) for x, down in spots[::4]])
    return joined(
        fill(box, "var(--turf)") + fill(box, "url(#shade-above)", 0.3),
        fill(patches, LIGHT, 0.11),
        tag("g", *[stamp("tuft", x, down, 1.2) for x, down in spots], fill="var(--leaf)"),
    )


def _lip(x: float, y: int) -> float:
    """The edge of the meadow that begins at `y`. It bulges differently on every terrace."""
    return y + MEADOW + 9 * sin(x / 53 + y) + 4 * sin(x / 19 + 2 * y)


def _cliff(region: str, y: int) -> Html:
    """Columns of stone under a meadow's edge, each lit from the left."""
    edges = [x + 8 * shake(x, y) for x in range(LEFT, RIGHT, 30)]
    columns = lit = shaded = ""
    for left, right in pairwise(edges):
        foot, start, end = y + TERRACE + 16 + 5 * shake(left, y), (left, _lip(left, y)), (right, _lip(right, y))
        columns += polygon(start, end, (right, foot - 5), (right - 8, foot), (left + 6, foot), (left, foot - 5))
        lit += polygon(start, (left + 8, start[1]), (left + 5, foot - 12), (left, foot - 8))
        shaded += polygon((right - 9, end[1]), end, (right, foot - 5), (right - 8, foot))
    lip = through([(x, _lip(x, y)) for x in range(LEFT, RIGHT, 10)])
    bushes = [(x, y + TERRACE + 24.0, 0.7) for x in edges[::3] if not 30 < x < WIDTH]
    return joined(
        fill(columns, SHADE, 0.25, "translate(4 8)"),
        fill(columns, "var(--stone)") + fill(lit, LIGHT, 0.25) + fill(shaded, "var(--vein)"),
        stroke(columns, "var(--crag-edge)", 1.4, 0.7),
        stroke(lip, SHADE, 16, 0.22, "translate(0 8)"),
        stroke(lip, "var(--leaf-dark)", 12, transform="translate(0 2)"),
        stroke(lip, "var(--turf)", 12, transform="translate(0 -1.5)"),
        undergrowth(bushes, region, "var(--leaf)"),
    )


def _river(tops: list[int], height: int) -> Html:
    """It rises in a pond at the top, winds over each meadow, and falls down each cliff."""
    course = f"M{RIVER} {TOP + 40}" + f"q-26 26 0 50t0 50v{TERRACE - 100}" * len(tops) + f"V{height}"
    pond = blob(RIVER, TOP + 34, 46, 18) + blob(RIVER - 34, TOP + 26, 28, 11)
    falls = "".join(
        [f"M{RIVER + aside} {_lip(RIVER, y):.0f}V{y + TERRACE + 14}" for y in tops[:-1] for aside in (-8, 0, 8)]
    )
    foam = "".join(
        [blob(RIVER + aside, y + TERRACE + 20 - abs(aside) / 5, 10, 8) for y in tops[:-1] for aside in (-14, 0, 14)]
    )
    return joined(
        stroke(course, "var(--leaf-dark)", 36, 0.6),
        stroke(pond, "var(--leaf-dark)", 6, 0.6),
        stroke(course, "var(--water)", 30),
        fill(pond, "var(--water)"),
        stroke(course, LIGHT, 14, 0.16),
        stroke(course, LIGHT, 2, 0.6, "translate(-6)", dashes="14 22"),
        stroke(falls, LIGHT, 3, 0.7),
        stroke(foam, "var(--water)", 3),
        fill(foam, LIGHT),
    )


def _trail(spots: list[Point], cliffs: list[int], height: int) -> Html:
    """It leads from stop to stop, and up each cliff by a ladder. `cliffs` has their meadows, the lowest first."""
    line, ladders = f"M{WIDTH / 2} {height + 10}", []
    for at, ((x, y), (next_x, next_y)) in enumerate(zip(spots[::2], spots[1::2], strict=True)):
        line += f"S{x + 30 * (-1) ** at:g} {y + 14:g} {x:g} {y:g}Q{x:g} {next_y + 20:g} {next_x:g} {next_y:g}"
        if at == len(cliffs):
            line += f"Q{WIDTH / 2} {next_y:g} {WIDTH / 2} {TOP}"
            break
        across, foot = LADDERS[at % 2], cliffs[at] + TERRACE + 26
        line += f"Q{across} {next_y + 24:g} {across} {foot}M{across} {foot - 84}"
        ladders += [use(f"ladder-{part}", across - 20, foot - 84 + down) for part, down in (("first", 0), ("last", 40))]
    return joined(
        stroke(line, INK, 26, 0.3),
        stroke(line, "#ecca88", 22),
        stroke(line, "#fff0c4", 9, 0.5),
        stroke(line, "#a8743c", 3.5, 0.7, dashes="5 9"),
        *ladders,
    )


def _woods(region: str, y: int, size: float, clear: int) -> Html:
    """A row of trees and bushes to each side of the trail. It keeps `clear` of the middle."""
    rooted = [
        (WIDTH / 2 + side * (out + 12 * shake(out, y)), y + 9 * shake(y, out, side))
        for side in (-1, 1)
        for out in range(clear, RIGHT - WIDTH // 2, 66)
        if out == clear or shake(out, y, side) > -0.1
    ]
    trees = [
        stamp(f"tree-{PLACES[region].tree}", x, foot, size + 0.25 * shake(x, y), flip=shake(y, x) > 0)
        for x, foot in rooted
    ]
    return joined(
        fill("".join([blob(x + 6, foot, 30, 7) for x, foot in rooted]), SHADE, 0.2),
        *trees,
        undergrowth([(x + 16, foot + 6, size) for x, foot in rooted], region, "var(--leaf)"),
    )
