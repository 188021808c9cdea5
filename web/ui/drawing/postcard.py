"""A finished game as a picture that stands alone. It can use the page's symbols, but not its styles."""

import re
from html import escape

from game.rules.grid import Cell, Grid, each_cell
from ui.drawing.units import CELL, HALF, centre, use

WIDTH, HEIGHT = 720, 1000
CLIFF_TOP, CLIFF_HEIGHT = 210, 560
COLOURS = {
    "parrot": "#d92f27", "frog": "#2f9e41", "jaguar": "#c78600", "monkey": "#8d55cc", "gecko": "#1287d1",
    "goat": "#6f5f4e",
}  # fmt: skip
# A name may hold any character, but one of these, even escaped, makes the whole SVG invalid.
_NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")

Player = tuple[str, str, str, list[Cell]]  # the climber, the name, the award and the route


def postcard(grid: Grid, result: str, title: str, players: list[Player]) -> str:
    """The body of an SVG that is `WIDTH` by `HEIGHT`."""
    ground = CLIFF_TOP + CLIFF_HEIGHT
    scale = min(CLIFF_HEIGHT / (grid.rows * CELL), (WIDTH - 80) / (grid.columns * CELL))
    left, top = (WIDTH - scale * grid.columns * CELL) / 2, ground - scale * grid.rows * CELL
    drawn = f'<rect width="{WIDTH}" height="{HEIGHT}" fill="#a9dbe6"/>'
    drawn += f'<rect y="{ground - 40}" width="{WIDTH}" height="{HEIGHT}" fill="#1f4d36"/>'
    ferns = [use("fern-tuft", x, ground - 150, 190, 150) for x in (0, WIDTH - 190)]
    drawn += f'<g fill="#2f8a4e">{"".join(ferns)}</g>'
    drawn += use("temple", WIDTH / 2 - 110, top - 100, 220, 124)
    drawn += f'<g transform="translate({left:g} {top:g}) scale({scale:.3f})">{_cliff(grid, players)}</g>'
    drawn += _words(result, WIDTH / 2, 78, min(56, 1150 // len(result)), "#143626", "middle")
    for seat, (climber, name, award, _) in enumerate(players):
        x, y = 16 + seat % 2 * WIDTH // 2, ground + 24 + seat // 2 * 80
        drawn += use(f"climber-{climber}", x, y, 64, 64)
        drawn += _words(name, x + 72, y + 26, min(26, 440 // len(name)), "#fff")
        drawn += _words(award, x + 72, y + 56, min(22, 480 // len(award)), "#cfe3c8")
    return drawn + _words(title, WIDTH / 2, HEIGHT - 16, 28, "#ffc83d", "middle")


def _cliff(grid: Grid, players: list[Player]) -> str:
    drawn = ""
    for cell in each_cell(grid.board):
        x, y = centre(grid, cell)
        colour = "#8a7459" if cell in grid.marks else "#dfcaa3"
        drawn += (
            f'<rect x="{x - HALF}" y="{y - HALF}" width="{CELL}" height="{CELL}" fill="{colour}" stroke="#b49a74"/>'
        )
    heads = ""
    for seat, (climber, _, _, route) in enumerate(players):
        apart = (seat - (len(players) - 1) / 2) * 7  # so that two routes up one ladder both show
        points = [(x + apart, y) for x, y in (centre(grid, cell) for cell in route)]
        drawn += f'<polyline points="{" ".join(f"{x:g},{y}" for x, y in points)}" stroke="{COLOURS[climber]}" '
        drawn += 'fill="none" stroke-width="6" stroke-linecap="round" stroke-linejoin="round"/>'
        heads += "".join([use(f"climber-{climber}", x - 24, y - 24, 48, 48) for x, y in points[-1:]])
    return drawn + heads


def _words(text: str, x: float, y: float, size: int, colour: str, anchor: str = "start") -> str:
    font = f'font-family="sans-serif" font-weight="700" font-size="{size}"'
    words = escape(_NOT_XML.sub("", text))
    return f'<text x="{x:g}" y="{y:g}" {font} fill="{colour}" text-anchor="{anchor}">{words}</text>'
