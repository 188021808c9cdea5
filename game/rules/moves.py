"""Moves as the engine holds them. `notation` turns them into text and back."""

from itertools import compress
from typing import Literal, NamedTuple

from game.rules.cards import NO_CARD, Card
from game.rules.grid import DIRECTIONS, NOWHERE, Cell, Cells, Direction

Seat = int
Verb = Literal[
    "start", "step", "draw", "play", "grip", "offer", "end", "pass", "stop", "steer", "retire", "trap", "discard",
    "resign", "leave", "seat",
]  # fmt: skip
# The moves of the table, which anybody may make at any moment. They are never listed as legal.
TABLE_VERBS: tuple[Verb, ...] = ("resign", "leave", "seat")
Level = Literal["random", "easy", "normal", "expert"]
Style = Literal["peaceful", "walls", "tricks", "prizes", "hazards"]  # of a bot
StandingChoice = Literal["defends", "keeps-cards", "asks"]  # what happens when a person is attacked out of turn
Seating = Literal["person", Level, StandingChoice]  # who plays a seat from now on, or their standing choice

NOBODY: Seat = -1
MASKS_REMEMBERED = 64  # for each card
_DIGITS_AS_BITS = bytes.maketrans(b"01", b"\0\1")


class Move(NamedTuple):
    verb: Verb
    card: Card = NO_CARD  # played, offered or discarded from the hand
    cell: Cell = NOWHERE
    target: Card = NO_CARD  # on the board at `cell`, or in the discards
    seat: Seat = NOBODY
    direction: Direction | None = None
    seating: Seating | None = None


DRAW = Move("draw")
END = Move("end")
PASS = Move("pass")
STEERS = tuple(Move("steer", direction=direction) for direction in DIRECTIONS)


class MovesByCells(dict[Cells, list[Move]]):
    """Maps a mask to one move for each of its cells. It is a cache: building moves is most of the cost of listing.

    The lists are shared, and must not be changed.
    """

    def __init__(self, verb: Verb, card: Card = NO_CARD) -> None:
        self._verb = verb
        self._card = card
        self._by_cell: list[Move] = []

    def __missing__(self, cells: Cells) -> list[Move]:
        if len(self) >= MASKS_REMEMBERED:
            self.clear()
        moves = self[cells] = []
        self.add_to(moves, cells)
        return moves

    def add_to(self, moves: list[Move], cells: Cells) -> None:
        """Append the mask's moves without caching them, for a mask that seldom recurs, such as where a card fits."""
        bits = bin(cells)[:1:-1].encode().translate(_DIGITS_AS_BITS)  # lowest first, and without the 0b
        while len(self._by_cell) < len(bits):
            self._by_cell.append(Move(self._verb, self._card, len(self._by_cell)))
        moves += compress(self._by_cell, bits)

    def __reduce__(self) -> tuple[object, ...]:
        return MovesByCells, (self._verb, self._card)
