"""The commands of the review of a finished game."""

from game.rules.moves import Seat
from game.session.jobs.review import Reviewed
from game.session.table.suggestion import Suggestion
from ui.core.commands import Command


class LeaveReview(Command): ...


class Replay(Command):
    """Show the game's best moment again."""


class Replayed(Command):
    """One step of that has been shown."""

    number: int


class ShowLesson(Command): ...


class ShowChart(Command): ...


class NextTurningPoint(Command):
    may_repeat = True


class ReviewSeat(Command):
    """Show the game as this player saw it."""

    seat: Seat


class ShowBetter(Command):
    is_risky = True


class TryAgain(Command):
    is_risky = True


class SwitchChart(Command): ...


class PlayFromHere(Command):
    is_risky = True


class MoreReviewed(Command):
    seat: Seat
    reviewed: list[Reviewed]


class HintInReview(Command):
    moves_made: int
    suggestion: Suggestion
