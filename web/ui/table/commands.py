"""The commands of the table."""

from typing import Literal

from game.rules.grid import Cell
from game.rules.moves import NOBODY, Seat, StandingChoice
from game.session.table.draft import Cue
from game.session.table.suggestion import Suggestion
from ui.core.commands import Command


class Deed(Command):
    """A command that acts on the game, and so cuts a playback short. The others only open a sheet, and let it run."""


class Answer(Deed):
    """A command that is aimed at the question on the screen. It does not count while another is on its way."""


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
    was_held: bool = False
    is_risky = True


class PlaceCard(TapCell):
    """A tap on a cell while a card is being laid. The first may move its ghost there, and a second lay it."""

    may_repeat = True


class AimAt(Answer):
    """Play the chosen card on this player."""

    seat: Seat
    is_risky = True


class DropCard(Answer):
    cell: Cell
    above_finger: Cell
    seat: Seat = NOBODY


class PressMove(Answer):
    written: str
    is_risky = True


class TapElsewhere(Answer):
    may_repeat = True


class PointAt(Command):
    cell: Cell
    above_finger: Cell


class TypeMove(Deed):
    text: str = ""


class Reveal(Deed):
    """Show this player's hand."""

    seat: Seat
    is_risky = True


class Cover(Deed): ...


class AskHint(Deed): ...


class TakeHint(Deed):
    """Ask for the hint after all, having read what it costs."""

    is_risky = True


class HandOver(Deed):
    seat: Seat
    player: str  # a bot's level, "person" or "away"
    is_risky = True


class ChooseDefence(Deed):
    """Change a person's standing choice."""

    seat: Seat
    choice: StandingChoice


class AskToGiveUp(Command): ...


class GiveUp(Deed):
    seat: Seat
    is_risky = True


class Rematch(Command):
    is_risky = True


class NextCliff(Rematch):
    """A rematch on the cliff that follows this one."""


class NextLevel(Rematch):
    """A team's rematch, one level harder."""


class NextRival(Rematch):
    """A race against the next stronger character."""


class StartOver(Command):
    is_risky = True


class ShareResult(Command): ...


class ShowPicture(Command): ...


class LookBack(Command): ...


class StepThrough(Command):
    """Go back or forth through a finished game."""

    to: Literal["first", "previous", "next", "last"]
    may_repeat = True


class Scrub(Command):
    """Go to the move that lies this share of the way along a finished game's chart."""

    share: float
    is_tap: bool
    may_repeat = True


class ShowSeat(Command):
    seat: Seat


class ShowLog(Command):
    until: int = 0  # the number of the last move to show; 0 is the latest


class ShowDeck(Command): ...


class Share(Command): ...


# The rest are not sent by a player. They are what the table's own effects end in.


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
