"""A card's picture, made from its kind and its shape, so that a card from anybody's deck gets one."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count, groupby
from typing import NamedTuple

from game.rules.cards import Card, named_picture
from game.rules.cliff import Piece
from game.rules.grid import HEADINGS, Direction, Grid
from ui.board.motifs import Motif, Tile, motif_of
from ui.board.swings import is_one_ride, swing_picture
from ui.board.tracks import CHEVRON_PITCH, chevrons, shadow, spine, track
from ui.board.units import CELL, HALF, path, top_left, use
from ui.core.html import Html, joined, tag

MOST_TILES = 24  # A larger shape is drawn plainly: a deck may have 200 that each fill the cliff.
_ARROW_HEADS = {
    "up": "m-9 5 9-10 9 10",
    "down": "m-9-5 9 10 9-10",
    "left": "m5-9-10 9 10 9",
    "right": "m-5-9 10 9-10 9",
}
# By creature, width and height, the hazards that have a figure of that shape. Any other is one or more tiles.
_WHOLE_HAZARDS = {("boulder", 2, 1), ("snake", 1, 2), ("eagle", 1, 2), ("eagle", 1, 3), ("golem", 1, 2)}
_WITH_PARTS = ("eagle", "termites", "fireball", "golem", "spider", "bees")
# By what they do.
_CREATURES = {"under": "termites", "beside": "fireball", "up": "snake", "down": "boulder", "hunts": "bees"}


def picture_of(card: Card) -> str:
    if named := card.picture or named_picture(card.id, card.kind):
        return named
    if card.kind == "hazard":
        return "golem" if card.moves == "steered" else _CREATURES.get(str(card.wrecks or card.moves), "eagle")
    if card.kind == "obstacle":
        return "thorns"
    if card.effect:
        return "altar"
    if card.pulled_up:
        return "rope"
    return "ledge" if len(card.shape) == 1 else "ladder"


@lru_cache(maxsize=256)
def card_picture(card: Card) -> Html:
    return tag("svg", _body(card), class_="picture", viewBox=_box(card), aria_hidden=True)


def card_art(card: Card, x: float, y: float, width: float, height: float) -> Html:
    """The card's picture, for use inside another SVG."""
    return tag("svg", _body(card), x=x, y=y, width=width, height=height, viewBox=_box(card), overflow="visible")


class Belt(NamedTuple):
    """A straight run of a conveyor. It is placed by its last cell, counted from the card's top left."""

    column: int
    line: int
    length: int
    arrow: Direction


def belts(card: Card) -> Iterator[Belt]:
    if len(card.shape) > MOST_TILES or is_swing(card):
        return
    for (x, y), arrow in card.shape.items():
        if not arrow:
            continue
        right, up = HEADINGS[arrow]
        if card.shape.get((x + right, y + up)) != arrow:
            length = next(back for back in count(1) if card.shape.get((x - back * right, y - back * up)) != arrow)
            yield Belt(x, card.height - 1 - y, length, arrow)


def moving_chevrons(belt: Belt) -> Html:
    """A belt's marks as one element, which a browser can move without repainting. It repeats after its own height."""
    enough = belt.length * CELL // CHEVRON_PITCH + 2
    return tag("i", tag("svg", chevrons(enough), viewBox=f"0 0 22 {CHEVRON_PITCH}"), class_="belt")


def _footprint(card: Card) -> str:
    """The outline of its cells, as the data of a path."""
    shape, outline = card.shape, ""
    for x, y in shape:
        left, top = x * CELL, (card.height - 1 - y) * CELL
        edge_towards = {
            (x, y + 1): f"M{left} {top}h{CELL}",
            (x, y - 1): f"M{left} {top + CELL}h{CELL}",
            (x - 1, y): f"M{left} {top}v{CELL}",
            (x + 1, y): f"M{left + CELL} {top}v{CELL}",
        }
        outline += "".join(edge for neighbour, edge in edge_towards.items() if neighbour not in shape)
    return outline


def _box(card: Card) -> str:
    return f"0 0 {max(card.width, 1) * CELL} {max(card.height, 1) * CELL}"


@lru_cache(maxsize=256)
def _body(card: Card) -> Html:
    if not card.shape:
        return use(card.effect)
    if len(card.shape) > MOST_TILES:
        return path(f"niche {card.kind}", _niche(card)) + path("arrow-heads", _arrow_heads(card))
    if card.kind == "hazard":
        return path("aura", spine(card)) + _hazard(card)
    if is_swing(card):
        return path("hollow", spine(card)) + swing_picture(card)
    body = path("hollow", spine(card)) if picture_of(card) in ("rope", "vine") and not card.arrows else shadow(card, 31)
    body += _tiled(card, motif_of(picture_of(card))) + track(card)
    if card.effect == "offering":
        body += use("offering", (card.width - 1) * HALF, (card.height - 1) * CELL)
    return body


def is_swing(card: Card) -> bool:
    return picture_of(card) == "swing" and is_one_ride(card)


def _niche(card: Card) -> str:
    """The squares that the card takes up."""
    rows, lines = [], range(card.height)
    for line in lines:
        x, top = 0, line * CELL
        for is_filled, run in groupby((column, lines[-1 - line]) in card.shape for column in range(card.width)):
            length = len(list(run)) * CELL
            if is_filled:
                rows.append(f"M{x + 1} {top}h{length - 2}v{CELL}h{2 - length}z")
            x += length
    return "".join(rows)


def _arrow_heads(card: Card) -> str:
    arrows = card.shape.items() if card.arrows else ()
    return "".join(
        f"M{x * CELL + HALF} {(card.height - y) * CELL - HALF}{_ARROW_HEADS[it]}" for (x, y), it in arrows if it
    )


def _tiled(card: Card, draw: Motif) -> Html:
    shape, tiles = card.shape, []
    for (x, y), arrow in shape.items():
        if arrow:
            continue
        tile = Tile((x, y + 1) in shape, (x, y - 1) in shape, (x - 1, y) in shape, (x + 1, y) in shape)
        tiles.append(tag("g", draw(tile), transform=f"translate({x * CELL} {(card.height - 1 - y) * CELL})"))
    return joined(*tiles)


def _hazard(card: Card) -> Html:
    creature, width, height = picture_of(card), card.width * CELL, card.height * CELL
    is_full = len(card.shape) == card.width * card.height

    def figure(symbol: str, across: int, down: int) -> Html:
        part = tag("g", use(f"{symbol}-part", 0, 0, across, down), class_="part") if creature in _WITH_PARTS else ""
        facing = f"matrix(-1 0 0 1 {across} 0)" if "left" in str(card.moves) else None
        return tag("g", part, use(symbol, 0, 0, across, down), transform=facing)

    if is_full and (creature, card.width, card.height) in _WHOLE_HAZARDS:
        return figure(creature, width, height)
    if is_full and width == height:
        return figure(f"{creature}-tile", width, height)
    return _tiled(card, lambda _: figure(f"{creature}-tile", CELL, CELL))


def piece_art(grid: Grid, piece: Piece) -> Html:
    """The card's picture where it lies on the cliff."""
    return card_art(piece.card, *top_left(grid, piece), piece.card.width * CELL, piece.card.height * CELL)


def piece_outline(grid: Grid, piece: Piece, css_class: str) -> Html:
    return path(css_class, _footprint(piece.card), "translate({} {})".format(*top_left(grid, piece)))
