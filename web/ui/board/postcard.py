"""A finished game as a picture that stands alone. It can use the page's symbols, but not its styles."""

import re

from game.rules.grid import Cell, Grid, each_cell
from ui.board.units import CELL, HALF, centre, line_through, use
from ui.core.html import Html, joined, tag

WIDTH, HEIGHT = 720, 1000
CLIFF_TOP, CLIFF_HEIGHT = 210, 560
COLOURS = {
    "parrot": "#d92f27", "frog": "#2f9e41", "jaguar": "#c78600", "monkey": "#8d55cc", "gecko": "#1287d1",
    "goat": "#6f5f4e",
}  # fmt: skip
# A name may hold any character, but one of these, even escaped, makes the whole SVG invalid.
_NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")

Player = tuple[str, str, str, list[Cell]]  # the climber, the name, the award and the route


def postcard(grid: Grid, result: str, title: str, players: list[Player]) -> Html:
    ground = CLIFF_TOP + CLIFF_HEIGHT
    scale = min(CLIFF_HEIGHT / (grid.rows * CELL), (WIDTH - 80) / (grid.columns * CELL))
    left, top = (WIDTH - scale * grid.columns * CELL) / 2, ground - scale * grid.rows * CELL
    drawn = use("postcard-back", 0, 0, WIDTH, HEIGHT)
    drawn += use("temple", WIDTH / 2 - 110, top - 100, 220, 124)
    drawn += tag("g", _cliff(grid, players), transform=f"translate({left:g} {top:g}) scale({scale:.3f})")
    drawn += _words(result, WIDTH / 2, 78, min(56, 1150 // len(result)), "#143626", "middle")
    for seat, (climber, name, award, _) in enumerate(players):
        x, y = 16 + seat % 2 * WIDTH // 2, ground + 24 + seat // 2 * 80
        drawn += use(f"climber-{climber}", x, y, 64, 64)
        drawn += _words(name, x + 72, y + 26, min(26, 440 // len(name)), "#fff")
        drawn += _words(award, x + 72, y + 56, min(22, 480 // len(award)), "#cfe3c8")
    drawn += _words(title, WIDTH / 2, HEIGHT - 16, 28, "#ffc83d", "middle")
    return tag("svg", drawn, xmlns="http://www.w3.org/2000/svg", width=WIDTH, height=HEIGHT)


def _cliff(grid: Grid, players: list[Player]) -> Html:
    drawn, heads = [], []
    for cell in each_cell(grid.board):
        x, y = centre(grid, cell)
        drawn.append(use("postcard-terrain" if cell in grid.marks else "postcard-cell", x - HALF, y - HALF))
    for seat, (climber, _, _, route) in enumerate(players):
        apart = (seat - (len(players) - 1) / 2) * 7  # so that two routes up one ladder both show
        if points := [(x + apart, y) for x, y in (centre(grid, cell) for cell in route)]:
            drawn.append(tag("path", d=line_through(points), stroke=COLOURS[climber]))
            heads.append(use(f"climber-{climber}", points[-1][0] - 24, points[-1][1] - 24, 48, 48))
    pen = {"fill": "none", "stroke-width": "6", "stroke-linecap": "round", "stroke-linejoin": "round"}
    return joined(tag("g", *drawn, **pen), *heads)


def _words(text: str, x: float, y: float, size: int, colour: str, anchor: str = "start") -> Html:
    font = {"font-family": "sans-serif", "font-weight": "700", "font-size": str(size)}
    return tag("text", _NOT_XML.sub("", text), x=x, y=y, fill=colour, text_anchor=anchor, **font)
