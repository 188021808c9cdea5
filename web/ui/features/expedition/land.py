"""A region as the map draws it: a mountainside under its own sky, with a trail that winds up to its landmark."""

from itertools import pairwise

from ui.board.brush import INK, SHADE, Point, fill, polygon, shake, stamp, stroke, through, wash
from ui.board.places import PLACES
from ui.board.scenery import FAR, distance, landmark, sky, undergrowth
from ui.core.html import Html, joined, tag

# These agree with `map.css`, where 16 units are a rem.
WIDTH, STOP, TOP, FOOT = 360, 96, 230, 30
ACROSS = (110, 250, 150, 70, 200, 280, 170, 90)  # where each stop is, from the lowest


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
        ]
    return joined(*terraces, wash("mist", -FAR, height - 70, WIDTH + 2 * FAR, 120, 0.7))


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
