"""Moves as the engine holds them. `notation` turns them into text and back."""

from typing import Literal, NamedTuple

from game.rules.cards import NO_CARD, Card
from game.rules.grid import DIRECTIONS, NOWHERE, Cell, Cells, Direction, each_cell

Seat = int
Verb = Literal["start", "step", "draw", "play", "offer", "end", "pass", "stop", "steer", "retire", "trap", "discard"]

NOBODY: Seat = -1


class Move(NamedTuple):
    verb: Verb
    card: Card = NO_CARD  # played, offered or discarded from the hand
    cell: Cell = NOWHERE
    target: Card = NO_CARD  # on the board at `cell`, or in the discards
    seat: Seat = NOBODY
    direction: Direction | None = None


DRAW = Move("draw")
END = Move("end")
PASS = Move("pass")
STEERS = tuple(Move("steer", direction=direction) for direction in DIRECTIONS)


class MovesByCells(dict[Cells, tuple[Move, ...]]):
    """One move for each cell of a mask, remembered: building moves would be most of the cost of listing them."""

    def __init__(self, verb: Verb, card: Card = NO_CARD) -> None:
        self.verb = verb
        self.card = card

    def __missing__(self, cells: Cells) -> tuple[Move, ...]:
        if cells.bit_count() == 1:
            moves: tuple[Move, ...] = (Move(self.verb, self.card, cells.bit_length() - 1),)
        else:
            moves = tuple(self[1 << cell][0] for cell in each_cell(cells))
        self[cells] = moves
        return moves
