"""A region as the map draws it: a mountainside under its own sky, with a trail that winds up to its landmark."""

from itertools import pairwise

from ui.board.brush import INK, LIGHT, SHADE, Point, blob, fill, polygon, shake, stamp, stroke, through
from ui.board.places import PLACES
from ui.board.scenery import distance, landmark, sky, undergrowth
from ui.core.html import Html, joined, tag

# These agree with `map.css`, where 16 units are a rem.
WIDTH, STOP, TOP, FOOT = 360, 96, 230, 30
ACROSS = (110, 250, 150, 100, 200, 270, 190, 120)  # where each stop is, from the lowest


def land(region: str, stops: int) -> Html:
    height = TOP + stops * STOP + FOOT
    spots: list[Point] = [(ACROSS[at % len(ACROSS)], height - FOOT - at * STOP - STOP / 2 - 12) for at in range(stops)]
    drawn = joined(
        sky(WIDTH / 2, 130, f"map-{region}"),
        distance(WIDTH / 2, 230, region),
        _mountain(region, height),
        _trail([(WIDTH / 2, height + 10), *spots, (WIDTH / 2, TOP - 6)]),
        tag("g", landmark(region), transform=f"translate({WIDTH / 2 - 130} {TOP - 134}) scale(1.3)"),
        _plants(region, spots, height),
    )
    return tag("svg", drawn, viewBox=f"0 0 {WIDTH} {height}", preserveAspectRatio="xMidYMax", aria_hidden=True)


def _mountain(region: str, height: int) -> Html:
    """Terraces, each wider than the one above it, with a face of stone under a meadow."""
    terraces = []
    for level, y in enumerate(range(TOP, height, 2 * STOP)):
        reach = 170 + 120 * level
        left, right = WIDTH // 2 - reach, WIDTH // 2 + reach
        meadow = polygon((left, y), (right, y), (right + 50, y + 128), (left - 50, y + 128))
        lip = [(x, y + 122 + 7 * shake(x, y)) for x in range(left - 50, right + 51, 20)]
        face = polygon(*lip, (right + 110, y + 2 * STOP + 4), (left - 110, y + 2 * STOP + 4))
        ribs = [polygon((x, top), (x + 20, top), (x + 6 + 9 * shake(x, y, 1), y + 2 * STOP)) for x, top in lip[:-1:2]]
        terraces += [
            fill(meadow, "var(--turf)") + fill(meadow, "url(#shade-above)", 0.22),
            fill(face, "var(--stone)") + fill("".join(ribs), "var(--vein)", 0.6) + fill(face, "url(#shade-below)", 0.3),
            stroke(through(lip), "var(--leaf-dark)", 7, transform="translate(0 4)"),
            stroke(through(lip), "var(--turf)", 8),
            _meadow_life(left, right, y),
        ]
    streams = [_stream(WIDTH // 2 + (165 if at % 2 else -150), y) for at, y in enumerate(range(TOP, height, 2 * STOP))]
    return joined(*terraces, *streams)


def _meadow_life(left: int, right: int, y: int) -> Html:
    spots = [(x + 12 * shake(x, y), y + 62 + 46 * shake(y, x)) for x in range(left + 20, right, 26)]
    patches = "".join([blob(x, down, 30, 8) for x, down in spots[::4]])
    stones = "".join([blob(x + 9, down + 8, 7, 4.5) + blob(x + 18, down + 11, 3.5, 2.4) for x, down in spots[2::6]])
    return joined(
        fill(patches, LIGHT, 0.12),
        fill(stones, SHADE, 0.25, "translate(1 2)") + fill(stones, "var(--crag)"),
        tag("g", *[stamp("tuft", x, down) for x, down in spots[::2]], fill="var(--leaf)"),
    )


def _stream(x: int, y: int) -> Html:
    """It winds over a meadow, and falls down the stone into a pool."""
    course = f"M{x} {y + 22}q-22 26 0 48t0 54V{y + 2 * STOP}"
    foam = "".join([blob(x + aside, y + 2 * STOP, 9, 7) for aside in (-14, 0, 14)])
    return joined(
        fill(blob(x, y + 22, 26, 10) + blob(x, y + 2 * STOP + 6, 36, 12), "var(--water)"),
        stroke(course, "var(--water)", 20),
        stroke(course, LIGHT, 2, 0.6, "translate(-4)", dashes="14 12"),
        stroke(course, LIGHT, 2, 0.4, "translate(4 6)", dashes="9 15"),
        fill(foam, LIGHT, 0.92),
    )


def _trail(spots: list[Point]) -> Html:
    line = "M{:g} {:g}".format(*spots[0])
    for (x, y), (next_x, next_y) in pairwise(spots):
        line += f"C{x:g} {(y + next_y) / 2:g} {next_x:g} {(y + next_y) / 2:g} {next_x:g} {next_y:g}"
    return joined(
        stroke(line, SHADE, 28, 0.2, "translate(2 4)"),
        stroke(line, INK, 25, 0.7),
        stroke(line, "#f0cf90", 22),
        stroke(line, "#b98040", 22, 0.6, dashes="2 11"),
    )


def _plants(region: str, spots: list[Point], height: int) -> Html:
    """They grow on the meadows, clear of the stops."""
    trees, bushes = [], []
    for level, y in enumerate(range(TOP, height - STOP, 2 * STOP)):
        reach = 160 + 120 * level
        for x in range(WIDTH // 2 - reach, WIDTH // 2 + reach + 1, 40):
            foot = y + 62 + 44 * shake(x, y)
            if all(abs(x - across) > 78 or abs(foot - down) > 100 for across, down in spots):
                if shake(y, x) > 0:
                    trees.append((foot, stamp(f"tree-{PLACES[region].tree}", x, foot, 0.9, flip=shake(x, y, 2) > 0)))
                else:
                    bushes.append((float(x), foot, 0.8))
    return undergrowth(bushes, region, "var(--leaf)") + joined(*[tree for _, tree in sorted(trees)])
