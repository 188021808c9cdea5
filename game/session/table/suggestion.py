"""A bot's move, with its reason."""

from typing import NamedTuple

from game.bots.reasons import Reason
from game.rules.moves import Seat

Written = tuple[str, str, Seat, str]  # A suggestion as JSON carries it from the worker.


class Suggestion(NamedTuple):
    move: str
    reason: Reason
    seat: Seat  # whom the reason names
    cell: str

    @classmethod
    def read(cls, answer: Written) -> "Suggestion":
        move, reason, seat, cell = answer
        return cls(move, Reason[reason], seat, cell)
