"""The charts of a finished game. They are laid out in percentages, so their type keeps its size on any screen."""

from collections.abc import Mapping

from ui.core.html import NOTHING, Html, joined, tag

HEAD = 22
MOST_LABELS = 11
SIGNS = {
    "mistake": "?", "blunder": "??", "good_move": "!", "good_luck": "+", "bad_luck": "–", "rival_move": "!",
    "rival_mistake": "?",
}  # fmt: skip
# Marks differ in shape as well as in colour: a square is one's own doing, a circle luck, and a diamond a rival's doing.
SHAPES = {"good_luck": "circle", "bad_luck": "circle", "rival_move": "diamond", "rival_mistake": "diamond"}


def height_chart(heights: dict[int, tuple[int, ...]], rows: int, climbers: tuple[str, ...], label: str) -> Html:
    first, last = min(heights), max(heights)

    def x(round: int) -> str:
        return f"{100 * (round - first) / (last - first):.1f}"

    def y(row: float) -> str:
        return f"{100 * (rows - row) / (rows - 1):.1f}"

    scales = lines = heads = NOTHING
    for row in {1, (rows + 1) // 2, rows}:
        scales += _rule(y(row)) + tag("text", str(row), dx="-1em", dy=".35em", y=f"{y(row)}%")
    for round in range(first + 1, last + 1, (last - first) // MOST_LABELS + 1):
        scales += tag("text", str(round), x=f"{x(round)}%", y="100%", dy="1.3em")
    for seat, climber in enumerate(climbers):
        apart = (seat - (len(climbers) - 1) / 2) * rows / 80  # so that two lines at one height both show
        lines += _line(f"{climber} line-{seat}", [f"{x(round)},{y(at[seat] + apart)}" for round, at in heights.items()])
        end = heights[last][seat]
        shift = f"translate({12 * heights[last][:seat].count(end) - HEAD // 2} {-HEAD // 2})"
        heads += tag(
            "use", href=f"#climber-{climber}", x="100%", y=f"{y(end)}%", width=HEAD, height=HEAD, transform=shift
        )
    return tag("svg", scales, _stretched(lines), heads, class_="chart", role="img", aria_label=label)


def chance_chart(
    chances: list[int], rounds: list[int], climber: str, marks: Mapping[int, str], shown: int, label: str
) -> Html:
    """A seat's chance through the game. `rounds` has an entry for each position, and `chances` for those worked out."""

    def x(made: int) -> str:
        return f"{100 * made / max(len(rounds) - 1, 1):.1f}"

    scales = joined(*map(_rule, ("0", "50", "100")), tag("text", "50%", dx="-1.3em", dy=".35em", y="50%"))
    for round in range(rounds[0], rounds[-1] + 1, (rounds[-1] - rounds[0]) // MOST_LABELS + 1):
        scales += tag("text", str(round), x=f"{x(rounds.index(round))}%", y="100%", dy="1.2em")
    points = [f"{x(made)},{100 - chance}" for made, chance in enumerate(chances)]
    lines = _line(climber, points)
    signs = tag("line", class_="cursor", x1=f"{x(shown)}%", x2=f"{x(shown)}%", y2="100%")
    for made, kind in marks.items():
        lines += _line(f"swing {kind}", points[made : made + 2])
        middle = 100 - (chances[made] + chances[made + 1]) / 2
        sign = tag("use", href=f"#mark-{SHAPES.get(kind, 'square')}") + tag("text", SIGNS[kind], dy=".35em")
        signs += tag("svg", sign, class_=f"mark {kind}", x=f"{x(made)}%", y=f"{middle}%", overflow="visible")
    return tag("svg", scales, _stretched(lines), signs, class_="chart scrubbed", role="img", aria_label=label)


def _rule(y: str) -> Html:
    return tag("line", class_="rule", x2="100%", y1=f"{y}%", y2=f"{y}%")


def _line(css_class: str, points: list[str]) -> Html:
    return tag("polyline", class_=css_class, points=" ".join(points))


def _stretched(lines: Html) -> Html:
    return tag("svg", lines, viewBox="0 0 100 100", preserveAspectRatio="none", overflow="visible")
