"""Painting with paths. Shapes of one colour share a path, since each element adds to every frame's work."""

from collections.abc import Iterable
from math import sin

from ui.core.html import NOTHING, Html, tag

Point = tuple[float, float]
LIGHT, SHADE, INK = "#fff", "#1c0f24", "#33200f"


def shake(x: float, y: float, salt: int = 0) -> float:
    """A number from -1 to 1 that looks random, and is always the same for the same spot."""
    return sin(x * 12.9898 + y * 78.233 + salt * 37.719) * 43758.5453 % 2 - 1


def through(points: Iterable[Point]) -> str:
    return "M" + "L".join([f"{x:.1f} {y:.1f}" for x, y in points])


def polygon(*points: Point) -> str:
    return through(points) + "z"


def blob(x: float, y: float, across: float, down: float) -> str:
    """An ellipse round a point, with these two radii."""
    arc = f"a{across:.1f} {down:.1f} 0 1 0"
    return f"M{x - across:.1f} {y:.1f}{arc} {2 * across:.1f} 0{arc} {-2 * across:.1f} 0"


def fill(outline: str, colour: str, strength: float | None = None, transform: str | None = None) -> Html:
    return tag("path", d=outline, fill=colour, fill_opacity=strength, transform=transform) if outline else NOTHING


def stroke(
    outline: str,
    colour: str,
    width: float,
    strength: float | None = None,
    transform: str | None = None,
    dashes: str | None = None,
) -> Html:
    if not outline:
        return NOTHING
    return tag(
        "path",
        d=outline,
        fill="none",
        stroke=colour,
        stroke_width=width,
        stroke_opacity=strength,
        stroke_linecap=None if dashes else "round",
        stroke_linejoin="round",
        stroke_dasharray=dashes,
        transform=transform,
    )


def wash(gradient: str, left: float, top: float, width: float, height: float, strength: float = 1) -> Html:
    """A box of one of the gradients in `light.symbols.svg`."""
    return tag("rect", x=left, y=top, width=width, height=height, fill=f"url(#{gradient})", fill_opacity=strength)


def stamp(symbol: str, x: float, y: float, size: float = 1, colour: str | None = None, flip: bool = False) -> Html:
    """A picture that is drawn round its own origin, as a plant is round its root."""
    place = f"translate({x:.1f} {y:.1f}) scale({-size if flip else size:.2f} {size:.2f})"
    return tag("use", href=f"#{symbol}", transform=place, fill=colour)
