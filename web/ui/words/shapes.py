"""What a card's shape lets a climber do, for its texts to be true of any shape."""

from game.rules.cards import Card
from game.rules.grid import DIRECTIONS, HEADINGS

Spot = tuple[int, int]


def reach(card: Card) -> tuple[int, int]:
    """The most columns, and the most rows, that one joined part of it spans."""
    left, columns, rows = set(card.shape), 0, 0
    while left:
        part = [left.pop()]
        for spot in part:
            joined = left & {_next_to(spot, HEADINGS[way]) for way in DIRECTIONS}
            part += joined
            left -= joined
        columns, rows = max(columns, len({x for x, _ in part})), max(rows, len({y for _, y in part}))
    return columns, rows


def leg_up_cells(card: Card) -> int:
    """How many cells the card's leg-up gives. It goes straight up, and stops where the card does."""
    for cells in range(card.leg_up):
        if not any(all((x, y + up) in card.shape for up in range(cells + 1)) for x, y in card.shape):
            return cells
    return card.leg_up


def is_ring(card: Card) -> bool:
    """Whether its arrows lead through all of its cells, and back."""
    spot = first = next(iter(card.shape))
    for passed in range(1, len(card.shape) + 1):
        if not (arrow := card.shape.get(spot)):
            return False
        if (spot := _next_to(spot, HEADINGS[arrow])) == first:
            return passed == len(card.shape)
    return False


def _next_to(spot: Spot, step: Spot) -> Spot:
    return spot[0] + step[0], spot[1] + step[1]
