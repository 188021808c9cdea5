"""A card's squares as one line, along which its shadow and a conveyor's track are drawn, whatever its shape."""

from game.rules.cards import Card
from game.rules.grid import HEADINGS, Direction
from ui.board.brush import INK, LIGHT, SHADE, stamp, stroke
from ui.board.units import CELL, HALF, TURNS, path
from ui.core.html import Html, joined, tag

CHEVRON_PITCH = 17
# The colours of a track's rim and of its belt.
TIMBER, BAMBOO, FLUME = ("#e3a04a", "#6e3a18"), ("#c4d860", "#21602c"), ("#d8c088", "#1f86d0")


def spine(card: Card) -> str:
    """A line from the middle of each square to that of each neighbour."""
    line = ""
    for x, y in card.shape:
        start = "M{} {}".format(*_middle(card, x, y))
        line += f"{start}h.1"
        line += f"{start}h{CELL}" if (x + 1, y) in card.shape else ""
        line += f"{start}v-{CELL}" if (x, y + 1) in card.shape else ""
    return line


def shadow(card: Card, width: int) -> Html:
    return stroke(spine(card), SHADE, width, 0.17, "translate(2.5 3)")


def track(card: Card) -> Html:
    """The squares that have arrows, as one belt on beams. A track that is pulled up is of green bamboo."""
    line, beams, marks, cogs = "", "", [], []
    for (x, y), arrow in card.shape.items():
        if not arrow:
            continue
        (right, up), (across, down) = HEADINGS[arrow], _middle(card, x, y)
        goes_on = bool(card.shape.get((x + right, y + up)))
        length = CELL if goes_on else 4
        line += f"M{across - 4 * right} {down + 4 * up}l{right * (length + 4)} {-up * (length + 4)}"
        beams += f"M{across - 17 * up} {down - 17 * right}l{34 * up} {34 * right}"
        still = tag("svg", chevrons(2), class_="still", x=-11, y=-17, width=22, height=34)
        marks.append(tag("g", still, transform=f"translate({across} {down}) rotate({TURNS[arrow]})"))
        if not goes_on:
            cogs += [
                stamp("cog", across + 9 * right + side * up, down - 9 * up + side * right, 0.8) for side in (-12, 12)
            ]
    rim, belt = FLUME if _falls(card) else BAMBOO if card.pulled_up else TIMBER
    return joined(
        *cogs,
        stroke(beams, INK, 8),
        stroke(beams, "#c9873f", 5.4),
        stroke(line, INK, 30),
        stroke(line, rim, 27.6),
        stroke(line, LIGHT, 25, 0.35, "translate(-.8 -.8)"),
        stroke(line, INK, 27.6, 0.45, dashes="1.4 11.9"),
        stroke(line, INK, 20.6),
        stroke(line, belt, 19),
        stroke(line, LIGHT, 19, 0.1, dashes="4.4 2.27"),
        *marks,
    )


def chevrons(count: int) -> Html:
    return path("chevrons", "".join(f"M5 {12 + index * CHEVRON_PITCH}l6-6 6 6" for index in range(count)))


def _falls(card: Card) -> bool:
    ways: set[Direction] = set(card.arrows.values())
    return ways == {"down"}


def _middle(card: Card, x: int, y: int) -> tuple[int, int]:
    return x * CELL + HALF, (card.height - y) * CELL - HALF
