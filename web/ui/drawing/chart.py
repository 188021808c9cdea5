"""The charts of a finished game. They are laid out in percentages, so their type keeps its size on any screen."""

from collections.abc import Mapping
from html import escape

HEAD = 22
MOST_LABELS = 11
SIGNS = {
    "mistake": "?", "blunder": "??", "good_move": "!", "good_luck": "+", "bad_luck": "–", "rival_move": "!",
    "rival_mistake": "?",
}  # fmt: skip
# Marks differ in shape as well as in colour: a square is one's own doing, a circle luck, and a diamond a rival's doing.
SQUARE, DIAMOND = '<rect x="-10" y="-10" width="20" height="20" rx="3"/>', '<path d="M0-13 13 0 0 13-13 0z"/>'
SHAPES = {
    "good_luck": '<circle r="10"/>',
    "bad_luck": '<circle r="10"/>',
    "rival_move": DIAMOND,
    "rival_mistake": DIAMOND,
}


def height_chart(heights: dict[int, tuple[int, ...]], rows: int, climbers: tuple[str, ...], label: str) -> str:
    first, last = min(heights), max(heights)

    def x(round: int) -> str:
        return f"{100 * (round - first) / (last - first):.1f}"

    def y(row: float) -> str:
        return f"{100 * (rows - row) / (rows - 1):.1f}"

    scales = lines = heads = ""
    for row in {1, (rows + 1) // 2, rows}:
        scales += f'<line class="rule" x2="100%" y1="{y(row)}%" y2="{y(row)}%"/>'
        scales += f'<text dx="-1em" dy=".35em" y="{y(row)}%">{row}</text>'
    for round in range(first + 1, last + 1, (last - first) // MOST_LABELS + 1):
        scales += f'<text x="{x(round)}%" y="100%" dy="1.3em">{round}</text>'
    for seat, climber in enumerate(climbers):
        apart = (seat - (len(climbers) - 1) / 2) * rows / 80  # so that two lines at one height both show
        points = " ".join(f"{x(round)},{y(at[seat] + apart)}" for round, at in heights.items())
        lines += f'<polyline class="{climber} line-{seat}" points="{points}"/>'
        shift = f"translate({12 * heights[last][:seat].count(heights[last][seat]) - HEAD // 2} {-HEAD // 2})"
        heads += (
            f'<use href="#climber-{climber}" x="100%" y="{y(heights[last][seat])}%" width="{HEAD}" height="{HEAD}" '
        )
        heads += f'transform="{shift}"/>'
    return f'<svg class="chart" role="img" aria-label="{escape(label)}">{scales}{_stretched(lines)}{heads}</svg>'


def chance_chart(
    chances: list[int],
    rounds: list[int],
    climber: str,
    marks: Mapping[int, str],
    shown: int,
    label: str,
) -> str:
    """`rounds` has an entry for each position, and `chances` for those that have been worked out."""

    def x(made: int) -> str:
        return f"{100 * made / max(len(rounds) - 1, 1):.1f}"

    scales = "".join(f'<line class="rule" x2="100%" y1="{y}%" y2="{y}%"/>' for y in (0, 50, 100))
    scales += '<text dx="-1.3em" dy=".35em" y="50%">50%</text>'
    for round in range(rounds[0], rounds[-1] + 1, (rounds[-1] - rounds[0]) // MOST_LABELS + 1):
        scales += f'<text x="{x(rounds.index(round))}%" y="100%" dy="1.2em">{round}</text>'
    points = [f"{x(made)},{100 - chance}" for made, chance in enumerate(chances)]
    lines = f'<polyline class="{climber}" points="{" ".join(points)}"/>'
    signs = f'<line class="cursor" x1="{x(shown)}%" x2="{x(shown)}%" y2="100%"/>'
    for made, kind in sorted(marks.items(), key=lambda mark: mark[0] == shown):  # The one on show is drawn on top.
        lines += f'<polyline class="swing {kind}" points="{" ".join(points[made : made + 2])}"/>'
        middle = 100 - (chances[made] + chances[made + 1]) / 2
        signs += f'<svg class="mark {kind}" x="{x(made)}%" y="{middle}%" overflow="visible">{SHAPES.get(kind, SQUARE)}'
        signs += f'<text dy=".35em">{SIGNS[kind]}</text></svg>'
    return (
        f'<svg class="chart scrubbed" role="img" aria-label="{escape(label)}">{scales}{_stretched(lines)}{signs}</svg>'
    )


def _stretched(lines: str) -> str:
    return f'<svg viewBox="0 0 100 100" preserveAspectRatio="none" overflow="visible">{lines}</svg>'
