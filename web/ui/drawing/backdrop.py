"""The cliff behind the cards, for a board of any size. It is quiet, and the same every time."""

from game.rules.grid import COLUMN_NAMES, Grid
from game.rules.shuffle import roll
from ui.drawing.units import CELL, use

CROWN = 30  # units above the summit row, for the temple


def backdrop(grid: Grid) -> str:
    width, height = grid.columns * CELL, grid.rows * CELL
    luck = grid.columns

    def some(limit: int) -> int:
        nonlocal luck
        number, luck = roll(luck, limit)
        return number

    def ragged(y: float, depth: int) -> str:
        return "".join(f"L{x} {y + some(depth):.0f}" for x in range(0, width + 1, CELL // 2))

    parts = [
        f'<path class="sky" d="M0 {-CROWN}H{width}V10H0z"/>',
        use("temple", width / 2 - 45, -CROWN + 1, 90, 30),
        f'<path class="rock rock-0" d="M0 0H{width}V{height}H0z"/>',
    ]
    for layer in range(1, 5):
        edge = f"M0 {height}{ragged(height * layer / 5.2, 13)}V{height}z"
        parts.append(f'<path class="rock-shadow" transform="translate(0 -2)" d="{edge}"/>')
        parts.append(f'<path class="rock rock-{layer}" d="{edge}"/>')
    cracks = "".join(
        f"M{some(width - 20) + 5} {CELL + some(max(height - 2 * CELL, 1))}l{some(7) + 3} {some(6) + 3}l-3 5l5 4"
        for _ in range(grid.columns * grid.rows // 9)
    )
    lines = "".join(f"M{x} 0V{height}" for x in range(CELL, width, CELL))
    lines += "".join(f"M0 {y}H{width}" for y in range(CELL, height, CELL))
    parts += [
        f'<path class="cracks" d="{cracks}"/><path class="sunlight" d="M0 0H{width}V{CELL}H0z"/>',
        f'<path class="turf" d="M0 -2{ragged(1, 4)}V-2z"/>',
    ]
    for x in range(6, width, 26):
        size = 0.45 + some(30) / 100
        parts.append(f'<use class="bush" href="#fern" transform="translate({x} {height - 26}) scale({size:.2f})"/>')
    parts.append(f'<path class="ground" d="M0 {height}{ragged(height - 37, 5)}V{height}z"/>')
    for x in range(0, width + 1, CELL):
        parts.append(f'<use class="fern" href="#fern" transform="translate({x} {height + 2}) scale(.5)"/>')
    parts.append(f'<path class="lines" d="{lines}"/>')
    for row in range(1, grid.rows):
        parts.append(f'<text class="row" x="2" y="{height - row * CELL - 3}">{row + 1}</text>')
    for column in range(grid.columns):
        parts.append(f'<text class="column" x="{column * CELL + 20}" y="{height - 7}">{COLUMN_NAMES[column]}</text>')
    return f'<svg viewBox="0 {-CROWN} {width} {height + CROWN}" aria-hidden="true">{"".join(parts)}</svg>'
