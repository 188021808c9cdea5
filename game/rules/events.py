"""What a move made happen, in order. The log, the animation and the sounds all read these; the state keeps none."""

from typing import Literal, NamedTuple

from game.rules.cards import Card, Pile
from game.rules.cliff import Piece
from game.rules.grid import Cell
from game.rules.moves import Level, Seat
from game.rules.state import Result
from game.rules.variants import variant


@variant
class TurnBegan(NamedTuple):
    seat: Seat
    round: int
    actions: int


@variant
class Went(NamedTuple):
    """A climber moved, other than by falling. The route ends where they now are."""

    seat: Seat
    how: Literal["start", "step", "leg_up", "ride", "push", "pull"]
    route: tuple[Cell, ...]


@variant
class Fell(NamedTuple):
    seat: Seat
    origin: Cell
    landing: Cell
    cause: Card
    by: Seat  # NOBODY for a drawn trap


@variant
class CameHome(NamedTuple):
    seat: Seat


@variant
class Laid(NamedTuple):
    seat: Seat
    piece: Piece


@variant
class HazardMoved(NamedTuple):
    before: Piece
    after: Piece


Removal = Literal["wrecked", "cut", "replaced", "retired", "warded", "left", "pulled_up", "spent"]


@variant
class Removed(NamedTuple):
    piece: Piece
    why: Removal


@variant
class Petrified(NamedTuple):
    piece: Piece


@variant
class Played(NamedTuple):
    """An event or an interrupt was played."""

    seat: Seat
    card: Card
    victim: Seat  # NOBODY unless the card is aimed


@variant
class Handled(NamedTuple):
    """Something was done with one card, in everybody's sight."""

    seat: Seat
    how: Literal["offered", "gripped", "discarded", "fetched", "drew_trap", "trap_missed", "cancelled", "washed_away"]
    card: Card


Prize = Literal["banana", "chest", "gem"]


@variant
class PickedUp(NamedTuple):
    seat: Seat
    prize: Prize
    cell: Cell


@variant
class Spurred(NamedTuple):
    """A player has gained actions: after a long fall, or from a teammate."""

    seat: Seat
    how: Literal["second_wind", "high_five"]
    actions: int


@variant
class Passed(NamedTuple):
    seat: Seat


@variant
class Troubled(NamedTuple):
    seat: Seat


@variant
class Drew(NamedTuple):
    seat: Seat
    cards: Pile


@variant
class Stole(NamedTuple):
    seat: Seat
    victim: Seat
    card: Card


@variant
class Reshuffled(NamedTuple):
    pile: Literal["deck", "traps"]


@variant
class DeckRanOut(NamedTuple):
    pass


@variant
class Resigned(NamedTuple):
    seat: Seat


@variant
class HandedOver(NamedTuple):
    seat: Seat
    level: Level | None  # of the bot that now plays, or None for a person


@variant
class Ended(NamedTuple):
    result: Result
    why: Literal["summit", "nightfall", "no_cards", "resigned"]


Event = (
    TurnBegan | Went | Fell | CameHome | Laid | HazardMoved | Removed | Petrified | Played | Handled | Passed
    | Troubled | PickedUp | Spurred | Drew | Stole | Reshuffled | DeckRanOut | Resigned | HandedOver | Ended
)  # fmt: skip
Events = list[Event]
