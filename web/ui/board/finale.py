"""The last scene of a game: a feast on the summit, or a camp at the foot. The picture that is shared is the same."""

from itertools import pairwise
from typing import NamedTuple

from ui.board.brush import INK, LIGHT, SHADE, blob, fill, polygon, shake, stamp, stroke, through, wash
from ui.board.climbers import Pose, body
from ui.board.places import PLACES
from ui.board.rock import brow, stone
from ui.board.scenery import FAR, distance, sky, undergrowth
from ui.board.units import use
from ui.core.html import Html, joined, tag

SIZE = 400
MIDDLE = SIZE // 2
CONFETTI = ("#ffd23f", "#f0507a", "#4ac0f0", "#fff", "#8fe04a")


class Spot(NamedTuple):
    x: int
    foot: int
    size: float


# Where the climbers stand, the best first: round one winner on a podium, or side by side.
ROUND_PODIUM = (Spot(MIDDLE, 278, 3.6), Spot(64, 382, 2), Spot(336, 382, 2), Spot(98, 290, 1.55))
SIDE_BY_SIDE = (Spot(100, 362, 2.5), Spot(300, 362, 2.5), Spot(150, 286, 1.9), Spot(250, 286, 1.9))


class Actor(NamedTuple):
    climber: str
    hat: str
    award: str  # the end of a symbol's id
    has_won: bool


class Finale(NamedTuple):
    place: str
    cast: tuple[Actor, ...]  # by seat
    is_on_summit: bool
    is_seen_from_below: bool = False  # Somebody has reached the summit, but nobody who sits at this device.


def finale_picture(finale: Finale, name: str, **placing: float) -> Html:
    """It reaches far beyond its box. `name` keeps its ids apart from those of another picture."""
    scene = _summit(finale, name) if finale.is_on_summit else _camp(finale, name)
    return tag(
        "svg",
        scene,
        viewBox=f"0 0 {SIZE} {SIZE}",
        preserveAspectRatio="xMidYMax",
        overflow="visible",
        class_="by-day" if finale.is_on_summit else "by-night",
        data_place=finale.place,
        **placing,
    )


def _summit(finale: Finale, name: str) -> Html:
    place, cast = PLACES[finale.place], sorted(finale.cast, key=lambda actor: not actor.has_won)
    rays = tag("g", tag("use", href="#rays", fill="url(#halo)", fill_opacity=0.75), class_="rays")
    chest = [
        tag("g", wash("halo", -26, -30, 92, 92), tag("use", href="#chest-gold"), class_="gold"),
        tag("use", href="#chest-box"),
        tag("use", href="#chest-lid", class_="lid", opacity=0),
    ]
    has_podium = sum(actor.has_won for actor in cast) == 1
    actors = [
        _actor(actor, "cheer" if actor.has_won else "wave", turn, spot)
        for turn, (actor, spot) in enumerate(zip(cast, ROUND_PODIUM if has_podium else SIDE_BY_SIDE, strict=False))
    ]
    return joined(
        sky(MIDDLE, 130, name),
        tag("g", rays, transform=f"translate({MIDDLE} 150) scale(1.5)"),
        distance(MIDDLE, 275, finale.place),
        _meadow(finale.place, 280),
        stamp(f"tree-{place.tree}", -4, 296, 1.7),
        stamp(f"tree-{place.tree}", SIZE + 4, 296, 1.8, flip=True),
        use(f"summit-{place.summit}", -30, 60, 460, 230),
        wash("halo", MIDDLE - 130, 60, 260, 260) + stamp("podium", MIDDLE, 278) if has_podium else "",
        *reversed(actors),
        fill(blob(MIDDLE, 380, 54, 9), SHADE, 0.25),
        tag("g", *chest, transform=f"translate({MIDDLE - 48} 294) scale(2.4)"),
        _foreground(finale.place),
        _bunting(),
        _confetti(),
    )


def _camp(finale: Finale, name: str) -> Html:
    above = [actor for actor in finale.cast if actor.has_won and finale.is_seen_from_below]
    cast = sorted([actor for actor in finale.cast if actor not in above], key=lambda actor: not actor.has_won)
    cliff = polygon((70, 40), (52, 90), (58, 110), (20, 200), (-10, 260), (410, 260), (376, 180), (346, 130), (330, 40))
    far_off = [
        tag("g", body(actor.climber, "cheer", actor.hat), transform=f"translate({256 + 30 * at} 34) scale(.8)")
        for at, actor in enumerate(above)
    ]
    rain = [f"M{MIDDLE + 700 * shake(it, 1):.0f} {130 + 260 * shake(it, 2):.0f}l-5 16" for it in range(150)]
    actors = [
        _actor(actor, "cheer" if actor.has_won else "sad", turn, spot)
        for turn, (actor, spot) in enumerate(zip(cast, SIDE_BY_SIDE, strict=False))
    ]
    face = tag("g", stone(SIZE, 300, finale.place), clip_path=f"url(#{name}-outline)")
    return joined(
        sky(340, 10, name),
        distance(MIDDLE, 190, finale.place),
        use(f"summit-{PLACES[finale.place].summit}", 120, -6, 160, 80),
        *far_off,
        tag("clipPath", tag("path", d=cliff), id=f"{name}-outline"),
        tag("g", face, brow(66, 336, 40), transform="translate(0 34)"),
        _meadow(finale.place, 270),
        stroke("".join(rain), LIGHT, 1.2, 0.22),
        wash("halo", 40, 225, 320, 220, 0.6),
        stamp("campfire", MIDDLE, 366, 1.7),
        tag("g", stamp("flames", MIDDLE, 362, 1.7), class_="flames"),
        *reversed(actors),
        _foreground(finale.place),
    )


def _actor(actor: Actor, pose: Pose, turn: int, spot: Spot) -> Html:
    """A climber on the stage, who bows in their turn, with their prize on their chest."""
    x, foot, size = spot
    place = f"translate({x - 20 * size:g} {foot - 50 * size:g}) scale({size})"
    figure = tag("g", body(actor.climber, pose, actor.hat), transform=place)
    prize = use(
        f"award-{actor.award}", x - 6 * size, foot - 13.5 * size + (8 if pose == "sad" else 0), 12 * size, 12 * size
    )
    return tag(
        "g",
        fill(blob(x, foot, 15 * size, 3 * size), SHADE, 0.25),
        tag("g", figure, tag("g", prize, class_="award"), class_="bows"),
        class_=f"actor at-{turn}",
    )


def _meadow(place: str, top: int) -> Html:
    bushes = [(x, top + 12.0, 1.2 + 0.3 * shake(x, 1)) for x in range(-700, SIZE + 700, 44)]
    tufts = [stamp("tuft", MIDDLE + 520 * shake(it, 3), top + 66 + 48 * shake(it, 4), 1.3) for it in range(36)]
    return joined(
        undergrowth(bushes, place, "var(--leaf)"),
        fill(f"M{-FAR} {top + 10}Q{MIDDLE} {top - 8} {SIZE + FAR} {top + 10}v{FAR}H{-FAR}z", "var(--turf)"),
        wash("shade-below", -FAR, top, SIZE + 2 * FAR, 400, 0.9),
        fill(blob(MIDDLE, 360, 200, 26), "var(--trail)", 0.7),
        tag("g", *tufts, fill="var(--leaf)"),
    )


def _foreground(place: str) -> Html:
    plants = [(MIDDLE + side * out, SIZE + 22.0, 2.4) for side in (-1, 1) for out in range(250, 900, 90)]
    return undergrowth(plants, place, "var(--leaf-dark)")


def _bunting() -> Html:
    """Strings of flags across the sky."""
    strings, flags = "", [""] * len(CONFETTI)
    for left in range(-2 * SIZE, 3 * SIZE, SIZE):
        for top, sag in ((-50, 46), (-14, 62)):
            points = [(left + SIZE * at / 16, top + sag * (1 - (at / 8 - 1) ** 2)) for at in range(17)]
            strings += through(points)
            for at, ((x, y), (next_x, next_y)) in enumerate(pairwise(points)):
                flags[(at + sag) % len(flags)] += polygon(
                    (x + 2, y), (next_x - 2, next_y), (x + 12, (y + next_y) / 2 + 22)
                )
    cloth = [fill(outline, colour) for outline, colour in zip(flags, CONFETTI, strict=True)]
    return joined(stroke("".join(flags), INK, 2), *cloth, stroke(strings, INK, 2))


def _confetti() -> Html:
    layers = []
    for salt, colour in enumerate(CONFETTI):
        spots = [(MIDDLE + 300 * shake(it, salt), 150 + 130 * shake(salt, it, 1)) for it in range(9)]
        bits = [polygon((x, y), (x + 6, y + 4 * shake(x, y)), (x + 5, y + 8), (x - 1, y + 6)) for x, y in spots]
        layers.append(fill("".join(bits), colour))
    return tag("g", *layers, class_="shower")
