"""What is on a cliff before anybody climbs: bare rock, shelves, water and wind, in any arrangement."""

from collections.abc import Iterator
from itertools import groupby

from game.rules.grid import Direction
from game.rules.terrain import ARROWS, LEDGE
from ui.board.brush import INK, LIGHT, SHADE, blob, fill, polygon, shake, stamp, stroke, through
from ui.board.crags import crags
from ui.board.places import PLACES, place_name
from ui.board.units import CELL, HALF, TURNS, use
from ui.core.html import Html, joined, tag

WATER = "v"  # Water only falls. Every other current is wind.
_FOAM = ((4, 5), (13, 7), (24, 6), (34, 6))  # how far across each puff is, and its size
THUMBNAIL_SKY = 170
Lines = tuple[str, ...]


def terrain_picture(lines: Lines, place: str) -> Html:
    columns = tuple(["".join(column) for column in zip(*lines, strict=True)])
    falls = [_waterfall(lines, column, first, length) for column, first, length in _runs(columns, WATER)]
    winds = [_wind(column, line, length, "up") for column, line, length in _runs(columns, "^")]
    for mark in "<>":
        winds += [_wind(column, line, length, ARROWS[mark]) for line, column, length in _runs(lines, mark)]
    return joined(*falls, *winds, crags(lines, PLACES[place].plant), _shelves(lines))


def cliff_thumbnail(name: str, lines: Lines) -> Html:
    """A small, plain picture of a cliff in its place, to choose it by."""
    width, height, place = len(lines[0]) * CELL, len(lines) * CELL, place_name(name)
    tall = height + THUMBNAIL_SKY
    left, look = (width - tall) / 2, PLACES[place]
    face = polygon((-20, CELL), (width + 20, CELL), (width + 70, height), (-70, height))
    return tag(
        "svg",
        stamp(f"far-{look.far}", left, height * 0.4, tall / 400, "var(--far)"),
        fill(f"M{left} {height * 0.4 - 2}h{tall}V{height}H{left}z", "var(--forest-1)"),
        use(f"summit-{look.summit}", width / 2 - 190, CELL - 190, 380, 190),
        fill(face, "var(--stone)") + fill(face, "url(#shade-below)", 0.3),
        stroke(f"M-20 {CELL}H{width + 20}", "var(--turf)", 22),
        fill(f"M{left} {height - CELL}h{tall}v{CELL}H{left}z", "var(--ground)"),
        terrain_picture(lines, place),
        *[stamp(f"tree-{look.tree}", x, height, 3, flip=x > 0) for x in (left + 30, width - left - 30)],
        class_="thumbnail",
        data_place=place,
        viewBox=f"{left} {-THUMBNAIL_SKY} {tall} {tall}",
        aria_hidden=True,
    )


def _shelves(lines: Lines) -> Html:
    """A climber stands in a shelf's square, so its slab lies along the bottom, before a hollow in the rock."""
    slabs = dark = grass = tops = ""
    hollows, flowers = [], []
    for line, first, length in _runs(lines, LEDGE):
        left, right, y = first * CELL, (first + length) * CELL, (line + 1) * CELL - 7
        roof = [(x, y - 27 + 3 * shake(x, y, 1)) for x in range(left + 13, right - 12, 14)]
        hollows.append(polygon((left + 1, y), (left + 4, y - 18), *roof, (right - 5, y - 20), (right - 1, y)))
        teeth = [(x, y + (15 if x % 20 else 9) + 3 * shake(x, y)) for x in range(left + 10, right, 10)]
        slabs += polygon((left, y), (left + 2, y + 7), *teeth, (right - 2, y + 7), (right, y))
        dark += "".join([polygon((x, tip), (x + 1, y + 2), (x + 9, y + 8)) for x, tip in teeth[::2]])
        grass += f"M{right + 1} {y + 2}q1-6-4-6H{left + 3}q-5 0-4 6"
        for x in range(left, right, 8):
            grass += f"q4.1 {4.5 + 3 * shake(x, y):.1f} {8 + 0.4 / length:.2f} 0"
        grass += "z"
        tops += f"M{left + 4} {y - 2.4}H{right - 4}"
        flowers += [stamp("tuft", x + 12 * shake(x, y), y - 3) for x in range(left + HALF, right, CELL)]
    return joined(
        stroke("".join(hollows), LIGHT, 3, 0.35, "translate(.6 -.8)"),
        fill("".join(hollows), "var(--vein)", 0.7),
        *[fill(hollow, "url(#shade-above)", 0.5) for hollow in hollows],
        fill(slabs, SHADE, 0.26, "translate(3 6)"),
        stroke(slabs + grass, INK, 2, 0.75),
        fill(slabs, "var(--slab)"),
        fill(dark, SHADE, 0.24),
        tag("g", *flowers, fill="var(--leaf)"),
        fill(grass, "var(--turf)"),
        stroke(tops, LIGHT, 1.6, 0.45),
    )


def _waterfall(lines: Lines, column: int, first: int, length: int) -> Html:
    left, top, bottom = column * CELL, first * CELL, (first + length) * CELL
    is_fed = first > 0 and lines[first - 1][column] == LEDGE
    banks = [[(left + x + shake(x, y), y) for y in range(top + 10, bottom + 1, 10)] for x in (3, CELL - 3)]
    stream = f"{through([*reversed(banks[1]), (left + 35, top + 7)])}q-15-9-30 0L{through(banks[0])[1:]}z"
    streaks = "".join([f"M{left + x} {y + 9 * shake(x, y):.0f}v{9 + 6 * shake(y, x):.0f}"
                       for x in (8, 13, 27, 32) for y in range(top + 20, bottom - 16, 26)])  # fmt: skip
    arrows = "".join([f"M{left + 13} {y}l7 7 7-7" for y in range(top + 17, bottom - 10, HALF)])
    foam = [blob(left + x, bottom - 3 + 2 * shake(x, bottom), size, size) for x, size in _FOAM]
    return joined(
        fill(stream, SHADE, 0.18, "translate(4)"),
        "" if is_fed else stamp("spring", left + HALF, top + 14),
        stroke(stream + "".join(foam), "#14487a", 2.6),
        fill(stream, "var(--water)"),
        fill(stream, "url(#sheen)"),
        stroke(streaks, LIGHT, 1.4, 0.6),
        stroke(arrows, LIGHT, 2.8, 0.9),
        fill("".join(foam), "#a8dcf5", transform="translate(1 2)"),
        fill("".join(foam), LIGHT),
    )


def _wind(column: int, line: int, length: int, way: Direction) -> Html:
    """A stream of air. It is drawn blowing upward from the middle of its last square, and then turned."""
    x, y = (column + (length - 1 if way == "right" else 0)) * CELL + HALF, line * CELL + HALF
    gusts = [stamp("gust", 0, along * CELL, flip=along % 2 == 1) for along in range(length)]
    place = f"translate({x} {y}) rotate({TURNS[way]})"
    end = length * CELL - 16
    air = f"M0 -24C30 -10 26 {end - 30} 6 {end}q-2-12-9-14-1 9-7 12C-26 {end - 30}-30 -10 0 -24"
    return tag("g", fill(air, "url(#breeze)"), *gusts, transform=place)


def _runs(lines: Lines, wanted: str) -> Iterator[tuple[int, int, int]]:
    """Each run of this mark: the number of its line, its first place in that line, and its length."""
    for line, marks in enumerate(lines):
        first = 0
        for mark, run in groupby(marks):
            length = len(list(run))
            if mark == wanted:
                yield line, first, length
            first += length
