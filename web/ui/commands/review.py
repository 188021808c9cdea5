"""The commands of the review of a finished game."""

from typing import Literal

from game.rules.moves import Seat
from game.session.jobs.review import Reviewed
from game.session.table.suggestion import Suggestion
from ui.commands import Command


class ShowReview(Command): ...


class LeaveReview(Command): ...


class Wind(Command):
    """Step back or forth through the game."""

    to: Literal["first", "previous", "next", "last"]
    may_repeat = True


class Scrub(Command):
    """Go to the move that lies this share of the way along the chart."""

    share: float
    is_tap: bool


class NextTurningPoint(Command):
    may_repeat = True


class ReviewSeat(Command):
    """Show the game as this player saw it."""

    seat: Seat


class ShowBetter(Command):
    is_weighty = True


class TryAgain(Command):
    is_weighty = True


class SwitchChart(Command): ...


class PlayFromHere(Command):
    is_weighty = True


class SameDealAgain(Command):
    is_weighty = True


class MoreReviewed(Command):
    reviewed: list[Reviewed]


class HintInReview(Command):
    moves_made: int
    suggestion: Suggestion
