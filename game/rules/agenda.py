"""What the rules have still to do before the next action. It is plain data, so a game can be copied at any question."""

from typing import NamedTuple

from game.rules.cards import Card
from game.rules.grid import Direction, Heading
from game.rules.moves import Seat
from game.rules.variants import variant


@variant
class MoveHazard(NamedTuple):
    serial: int
    steps: int  # still to go
    direction: Heading | None  # None until a steered hazard's owner has chosen
    asked: tuple[Seat, ...] = ()


@variant
class Aim(NamedTuple):
    """An aimed card that is about to take effect."""

    card: Card
    by: Seat  # NOBODY for a trap
    victim: Seat
    direction: Direction | None = None
    asked: tuple[Seat, ...] = ()


@variant
class Fall(NamedTuple):
    seat: Seat
    cause: Card
    by: Seat


@variant
class LeaveBoard(NamedTuple):
    serial: int


@variant
class DrawTrap(NamedTuple):
    pass


@variant
class LayTrap(NamedTuple):
    """Lay a trap that has been drawn. Meanwhile the card is in no pile: only this task holds it."""

    card: Card


@variant
class EndTurn(NamedTuple):
    pass


Blow = MoveHazard | Aim
Task = Blow | Fall | LeaveBoard | DrawTrap | LayTrap | EndTurn
