"""Where a climber gets onto a card from below, and where the card then takes them."""

from functools import lru_cache

from game.rules.cards import Card
from game.rules.grid import HEADINGS

Spot = tuple[int, int]  # a column and a row of a card's shape


def entrance(card: Card) -> int:
    """The column of the cell in its lowest row that a tap aims: the first that takes a climber furthest."""
    return way_through(card)[0][0]


@lru_cache(maxsize=256)
def way_through(card: Card) -> tuple[Spot, ...]:
    """The cells that a climber passes for nothing, by its leg-up and its arrows, from its entrance on."""
    columns = sorted(x for x, y in card.shape if y == 0)
    return max((_way_from(card, x) for x in columns), key=len)


def _way_from(card: Card, x: int) -> tuple[Spot, ...]:
    y, way = 0, [(x, 0)]
    while len(way) < card.leg_up and not card.shape[x, y] and (x, y + 1) in card.shape:
        y += 1
        way.append((x, y))
    while arrow := card.shape[x, y]:
        right, up = HEADINGS[arrow]
        x, y = x + right, y + up
        if (x, y) not in card.shape or (x, y) in way:
            break
        way.append((x, y))
    return tuple(way)
