"""The commands of a game that is played apart."""

from game.rules.moves import Seat
from ui.core.commands import Command
from ui.table.commands import Deed


class SendTurn(Command):
    is_risky = True


class TurnSent(Command):
    moves_made: int  # in the link
    is_risky = True


class SwitchDefence(Deed):
    """Change the standing choice that goes with the turn."""


class AskWhoIsHere(Command): ...


class ClaimSeat(Deed):
    """Play this seat here too, though it has been somebody's who is away."""

    seat: Seat
    is_risky = True


class CatchUp(Command):
    """Show the moves that were made on another device."""

    moves_seen: int
