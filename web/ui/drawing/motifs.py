"""What one cell of a path looks like: timber, rope, vine or stone, fixed to the rock."""

from collections.abc import Callable
from typing import NamedTuple

from game.rules.grid import Direction
from ui.drawing.units import TURNS, use

CHEVRON_PITCH = 17


class Tile(NamedTuple):
    """One cell of a shape, and the sides on which the shape goes on."""

    up: bool
    down: bool
    left: bool
    right: bool
    arrow: Direction | None


Motif = Callable[[Tile], str]


def motif_of(picture: str, is_hoist: bool) -> Motif:
    """A hoist is of one timber even where it goes sideways. A swing that is not one ride is drawn as a vine."""
    motifs = {"ladder": _timber, "rope": _rope, "vine": _vine, "swing": _vine, "stairs": _stairs, "altar": _altar}
    drawn = motifs.get(picture)

    def motif(tile: Tile) -> str:
        if tile.arrow:
            return _conveyor(tile.arrow, "hoist" if is_hoist else _CONVEYORS[tile.arrow])
        return drawn(tile) if drawn else use(picture)

    return motif


def chevrons(arrow: Direction, count: int) -> str:
    marks = "".join(f"M3 {12 + index * CHEVRON_PITCH}l8-7 8 7" for index in range(count))
    return f'<path class="chevrons {_CONVEYORS[arrow]}" d="{marks}"/>'


_CONVEYORS: dict[Direction, str] = {"up": "hoist", "down": "flume", "left": "rollers", "right": "rollers"}


def _conveyor(arrow: Direction, symbol: str) -> str:
    return (
        f'<g transform="rotate({TURNS[arrow]} 20 20)">{use(symbol)}'
        f'<svg class="still" x="9" y="3" width="22" height="34">{chevrons(arrow, 2)}</svg></g>'
    )


def _pegs(*points: tuple[float, float]) -> str:
    return '<path class="pegs" d="{}"/>'.format("".join(f"M{x} {y}h.1" for x, y in points))


def _timber(tile: Tile) -> str:
    planks = _planks(tile) if tile.left or tile.right else ""
    ladder = _ladder(tile) if tile.up or tile.down else ""
    return (planks + ladder) or use("ledge")


def _ladder(tile: Tile) -> str:
    top, bottom = 0 if tile.up else 2, 40 if tile.down else 38
    pegs = "" if tile.up else _pegs((10, 2.5), (30, 2.5))
    rails, rungs = f"M10 {top}V{bottom}M30 {top}V{bottom}", "M6 8l28-1M6 20l28 1M6 33l28-1"
    return (
        f'<g stroke-linecap="round"><path stroke="#5a3216" stroke-width="5" d="{rails}"/>'
        f'<path stroke="#4a2810" stroke-width="5.6" d="{rungs}"/>'
        f'<path stroke="#e0a352" stroke-width="3.4" d="{rungs}"/></g>'
        '<path stroke="#fbeec6" stroke-width="1.3" '
        'd="m8 5.5 4 5m16-6 4 5m-24 8 4 5m16-4 4 5m-24 7 4 5m16-6 4 5"/>'
    ) + pegs


def _planks(tile: Tile) -> str:
    posts = ("" if tile.left else "M4 9v27") + ("" if tile.right else "M36 9v27")
    start, end = 0 if tile.left else 4, 40 if tile.right else 36
    boards = "".join(f"M{x} 24h8.5v11h-8.5z" for x in (0.75, 10.75, 20.75, 30.75))
    return (
        f'<path fill="none" stroke="#5a3216" stroke-width="2" d="M{start} 12Q20 19 {end} 12M{start} 32H{end}M20 15v9"/>'
        f'<path fill="#c9873f" stroke="#4a2810" d="{boards}"/>'
        f'<path stroke="#4a2810" stroke-width="4" stroke-linecap="round" d="{posts}"/>'
    )


def _vine(tile: Tile) -> str:
    stems = f"M20 {0 if tile.up else 5}C29 12 11 28 20 {40 if tile.down else 35}"
    if tile.left:
        stems += "M20 20Q10 14 0 20"
    if tile.right:
        stems += "M20 20Q30 26 40 20"
    return (
        f'<path fill="none" stroke="#1d5429" stroke-width="5" stroke-linecap="round" d="{stems}"/>'
        '<g fill="#2c8a3d"><use href="#leaf" transform="translate(22 15) rotate(58) scale(.68)"/>'
        '<use href="#leaf" transform="translate(18 29) rotate(-58) scale(.68)"/></g>'
        '<g fill="#5cb83f"><use href="#leaf" transform="translate(22 13) rotate(-68) scale(.6)"/>'
        '<use href="#leaf" transform="translate(18 31) rotate(75) scale(.6)"/></g>'
    )


def _rope(tile: Tile) -> str:
    cord = f"M20 {0 if tile.up else 9}Q22 14 20 20T20 {40 if tile.down else 34}"
    if tile.left:
        cord += "M20 20Q10 24 0 20"
    if tile.right:
        cord += "M20 20Q30 24 40 20"
    hook = "" if tile.up else '<path fill="none" stroke="#2f3842" stroke-width="3" d="M20 11V4M12 10q1-7 8-6 7-1 8 6"/>'
    tassel = "" if tile.down else '<path stroke="#5a3612" stroke-width="1.6" d="m20 33-4 5m4-5v5m0-5 4 5"/>'
    return (
        f'<g fill="none" stroke-width="6.4"><path stroke="#5a3612" stroke-linecap="round" d="{cord}"/>'
        f'<path stroke="#fbe2a0" stroke-width="4" stroke-dasharray="3 1.4" d="{cord}"/></g>'
        '<ellipse cx="20" cy="21" rx="5.4" ry="4" fill="#f0c56f" stroke="#5a3612" stroke-width="1.2"/>'
        f"{hook}{tassel}"
    )


def _stairs(tile: Tile) -> str:
    """Steps rise towards the side on which the card goes up."""
    is_in_row = tile.left or tile.right
    if is_in_row and tile.up:
        return use("masonry")
    if not is_in_row:
        return use("top-steps")
    return f'<g transform="matrix(-1 0 0 1 40 0)">{use("steps")}</g>' if tile.left else use("steps")


def _altar(tile: Tile) -> str:
    start, end = 0 if tile.left else 4, 40 if tile.right else 36
    left_post = "" if tile.left else '<path fill="#2e6d66" d="M5 28V12l4-4 4 4v16z"/>'
    right_post = "" if tile.right else '<path fill="#2e6d66" d="M27 28V12l4-4 4 4v16z"/>'
    return (
        f'<path fill="#3f8f86" d="M{start} 28H{end}v9H{start}z"/>'
        '<path fill="none" stroke="#c9f0e2" stroke-width="1.3" d="M6 35v-4h5v4h5v-4h5v4h5v-4h5v4h3"/>'
        f"{left_post}{right_post}"
    )
