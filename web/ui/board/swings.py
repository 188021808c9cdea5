"""A liana to swing on: one thing, from the ring that a climber takes hold of to the branch where they let go."""

from itertools import pairwise
from math import atan2, degrees, dist

from game.rules.cards import Card
from game.rules.entrances import way_through
from game.rules.grid import HEADINGS
from ui.board.brush import through
from ui.board.units import CELL, HALF, path
from ui.core.html import Html, joined, tag

Point = tuple[float, float]
SAG = 9  # how far below the middle of a level stretch it hangs
LEAF_PLACES = (0.2, 0.36, 0.52, 0.68)  # as shares of its length
MARK_PLACES = (0.28, 0.44, 0.6, 0.76)


def is_one_ride(card: Card) -> bool:
    """Whether a climber who gets on is carried through all of it. Only then does one liana tell the truth."""
    return len(way_through(card)) == len(card.shape) > 1 and all(card.shape.values())


def swing_picture(card: Card) -> Html:
    points = _curve(card)
    line = through(points)
    leaves = [
        tag("use", href="#leaf", transform=f"{_along(points, share)} rotate({side * 125}) scale(.5)")
        for share, side in zip(LEAF_PLACES, (1, -1, 1, -1), strict=True)
    ]
    return joined(
        tag("g", *leaves, class_="liana-leaves"),
        path("liana", line),
        path("liana inside", line),
        path("liana twist", line),
        *[tag("use", href="#swing-mark", transform=_along(points, share)) for share in MARK_PLACES],
        tag("use", href="#swing-tip", transform=_along(points, 1)),
        tag("use", href="#swing-ring", transform="translate({:.1f} {:.1f})".format(*points[0])),
    )


def branch_place(card: Card) -> str:
    """Where in its picture the liana hangs from, as CSS has a position."""
    x, y = _curve(card)[-1]
    return f"{x / (card.width * CELL):.0%} {y / (card.height * CELL):.0%}"


def _curve(card: Card) -> list[Point]:
    """The liana's points. Its corners are cut off again and again, and it ends pointing the way of its last arrow."""
    way = way_through(card)
    points: list[Point] = [(x * CELL + HALF, (card.height - y) * CELL - HALF) for x, y in way]
    for index, spot in enumerate(way[1:-1], 1):
        if card.shape[spot] in ("left", "right"):
            points[index] = points[index][0], points[index][1] + SAG
    right, up = HEADINGS[card.shape[way[-1]] or "up"]
    x, y = points[-1]
    points[-1:] = [(x - right * 8, y + up * 8), (x + right * 6, y - up * 6)]
    for _ in range(3):
        cut = [
            (x + (next_x - x) * share, y + (next_y - y) * share)
            for (x, y), (next_x, next_y) in pairwise(points)
            for share in (0.25, 0.75)
        ]
        points = [points[0], *cut, points[-1]]
    return points


def _along(points: list[Point], share: float) -> str:
    """The transform that puts something which points up so far along the curve, pointing onward."""
    stretches = list(pairwise(points))
    left = share * sum(dist(*stretch) for stretch in stretches)
    for start, end in stretches:
        if (left := left - dist(start, end)) <= 0:
            break
    turn = degrees(atan2(end[0] - start[0], start[1] - end[1]))
    return f"translate({end[0]:.1f} {end[1]:.1f}) rotate({turn:.0f})"
