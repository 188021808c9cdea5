"""The commands of the table."""

from typing import Literal

from game.rules.grid import Cell
from game.rules.moves import NOBODY, Seat
from game.session.table.draft import Cue
from game.session.table.suggestion import Suggestion
from ui.commands import Command


class Answer(Command):
    """It is aimed at the question on the screen, and so does not count while another question is on its way."""


class TapCard(Answer):
    card: str
    may_repeat = True


class KeyCard(TapCard):
    """A card that is chosen by keyboard takes the focus on to where it can be used."""


class DragCard(TapCard): ...


class HoldCard(TapCard): ...


class HoldCell(Answer):
    cell: Cell


class PutBack(Answer): ...


class TapCell(Answer):
    cell: Cell
    by: Literal["finger", "pointer"]  # A mouse, or the keyboard's cursor, has shown what the tap will do.
    is_weighty = True


class AimAt(Answer):
    """Play the chosen card on this player."""

    seat: Seat
    is_weighty = True


class DropCard(Answer):
    cell: Cell
    above_finger: Cell
    seat: Seat = NOBODY


class PressMove(Answer):
    written: str
    is_weighty = True


class TapElsewhere(Answer):
    may_repeat = True


class PointAt(Command):
    cell: Cell
    above_finger: Cell


class TypeMove(Command):
    text: str = ""


class Reveal(Command):
    """Show this player's hand."""

    seat: Seat
    is_weighty = True


class Cover(Command): ...


class Undo(Command):
    may_repeat = True


class Redo(Command):
    may_repeat = True
    is_weighty = True


class AskHint(Command): ...


class TakeHint(Command):
    """Ask for the hint after all, having read what it costs."""

    is_weighty = True


class HandOver(Command):
    seat: Seat
    player: str  # a bot's level, "person" or "away"
    is_weighty = True


class SendTurn(Command):
    is_weighty = True


class TurnSent(Command):
    moves_made: int  # in the link
    is_weighty = True


class SwitchDefence(Command):
    """Change the standing choice that goes with the turn."""


class AskWhoIsHere(Command): ...


class ClaimSeat(Command):
    """Play this seat here too, though it has been somebody's who is away."""

    seat: Seat
    is_weighty = True


class AskToGiveUp(Command): ...


class GiveUp(Command):
    seat: Seat
    is_weighty = True


class Rematch(Command):
    is_weighty = True


class NextCliff(Rematch):
    """A rematch on the cliff that follows this one."""


class NextLevel(Rematch):
    """A team's rematch, one level harder."""


class StartOver(Command):
    is_weighty = True


class ShareResult(Command): ...


class ShowPicture(Command): ...


class ShowSeat(Command):
    seat: Seat


class ShowLog(Command):
    until: int = 0  # the number of the last move to show; 0 is the latest


class ShowDeck(Command): ...


class SaveFile(Command): ...


class Share(Command): ...


# The rest are not sent by a player. They are what the table's own effects end in.


class CatchUp(Command):
    """Show the moves that were made on another device."""

    moves_seen: int


class Animated(Command):
    """One event has been shown, and the next is due."""


class MoveCame(Command):
    """A script's move is due, or the next of a bot's plan."""

    written: str


class PlanCame(Command):
    """A bot has made its plan, or a hint has come."""

    plan: Suggestion


class TurnSpent(Command): ...


class NoHint(Command):
    why: Cue


class Judged(Command):
    """The worker has said how well the game was played."""

    answer: object
