"""A card's squares as one line, along which its shadow and a conveyor's track are drawn, whatever its shape."""

from game.rules.cards import Card
from game.rules.grid import HEADINGS
from ui.board.brush import INK, LIGHT, SHADE, stamp, stroke
from ui.board.units import CELL, HALF, TURNS, path
from ui.core.html import Html, joined, tag

CHEVRON_PITCH = 17
GAUGE = 13.5  # from the middle of a track to each of its poles
# The colours of a track's poles and of what runs between them.
TIMBER, LACQUER = ("#d8923e", "#4a2410"), ("#e0502e", "#4a1818")
BAMBOO, FLUME = ("#ecd878", "#1f7038"), ("#d8c088", "#1f86d0")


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
    """The squares that have arrows, as a belt between poles. It ends at a wheel, and a way up begins at a basket."""
    belt, marks, wheels, baskets = "", [], [], []
    poles = {False: "", True: ""}  # by whether they stand upright
    led_into = {(x + HEADINGS[it][0], y + HEADINGS[it][1]) for (x, y), it in card.shape.items() if it}
    for (x, y), arrow in card.shape.items():
        if not arrow:
            continue
        (right, up), (across, down) = HEADINGS[arrow], _middle(card, x, y)
        following = card.shape.get((x + right, y + up))
        behind = HALF if card.shape.get((x - right, y - up)) == arrow else 15
        ahead = HALF if following == arrow else CELL - GAUGE if following else 10
        stretch = f"l{right * (behind + ahead):g} {-up * (behind + ahead):g}"
        start_x, start_y = across - behind * right, down + behind * up
        belt += f"M{start_x} {start_y}{stretch}"
        for side in (-GAUGE, GAUGE):
            poles[bool(up)] += f"M{start_x + side * up:g} {start_y + side * right:g}{stretch}"
        still = tag("svg", chevrons(2), class_="still", x=-11, y=-17, width=22, height=34)
        marks.append(tag("g", still, transform=f"translate({across} {down}) rotate({TURNS[arrow]})"))
        if not following:
            wheels.append(stamp("wheel-of-track", across + 3 * right, down - 3 * up, 1.1))
        if (x, y) not in led_into:
            baskets.append(stamp("basket", across, down + 9) if arrow == "up" else stamp("roller", start_x, start_y))
    wood, between = _colours(card)
    return joined(
        *wheels,
        _flat(belt, between, 2 * GAUGE),
        _flat(belt, LIGHT, 2 * GAUGE, 0.12, dashes="1.2 5.46"),
        _flat(belt, INK, 2 * GAUGE - 5, 0.3),
        *marks,
        *[_poles(lines, wood) for lines in poles.values()],
        *baskets,
    )


def chevrons(count: int) -> Html:
    steps = "".join(f"M4.5 {12 + index * CHEVRON_PITCH}l6.5-6 6.5 6" for index in range(count))
    return path("chevrons", steps)


def _flat(line: str, colour: str, width: float, strength: float | None = None, dashes: str = "none") -> Html:
    """A stroke with square ends."""
    return stroke(line, colour, width, strength, dashes=dashes)


def _poles(lines: str, wood: str) -> Html:
    return joined(
        stroke(lines, INK, 8),
        stroke(lines, wood, 5.4),
        stroke(lines, LIGHT, 1.4, 0.5, "translate(-1.1 -1.1)"),
        stroke(lines, INK, 6, 0.55, dashes="0 8 1.2 3.4 1.2 6.2"),
    )


def _colours(card: Card) -> tuple[str, str]:
    """A track that is pulled up is green. A long one that stays is painted, to tell it from a short one."""
    if set(card.arrows.values()) == {"down"}:
        return FLUME
    if card.pulled_up:
        return BAMBOO
    return LACQUER if len(card.whole.arrows) > 2 else TIMBER


def _middle(card: Card, x: int, y: int) -> tuple[int, int]:
    return x * CELL + HALF, (card.height - y) * CELL - HALF
