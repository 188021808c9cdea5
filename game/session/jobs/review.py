"""What the review of a finished game has found so far, as one seat could know it."""

from typing import Literal, NamedTuple

from game.session.table.session import Session
from game.session.table.suggestion import Suggestion, Written

Kind = Literal["mistake", "blunder", "good_move", "bad_luck", "good_luck", "rival_move", "rival_mistake"]
Finding = tuple[Kind, Written | None]
# For one position: the seat's chance in per cent, and what the move that led there meant for it.
Reviewed = tuple[int, Finding | None]


class TurningPoint(NamedTuple):
    kind: Kind
    before: int  # the seat's chance, in per cent, as the chart shows it
    after: int
    better: Suggestion | None

    @property
    def size(self) -> int:
        return abs(self.after - self.before)


class Review:
    def __init__(self, moves: int) -> None:
        self.positions = moves + 1
        self.chances: list[int] = []  # by the moves made
        self.turning_points: dict[int, TurningPoint] = {}  # by the number of moves made before each

    @property
    def is_done(self) -> bool:
        return len(self.chances) == self.positions

    def lesson(self, session: Session) -> int | None:
        """How many moves came before the worst mistake, if there was one. A robot's is nothing to learn from."""
        mistakes = {
            made: point.size
            for made, point in self.turning_points.items()
            if point.better and not session.table.players[session.open_view(made).to_act].bot
        }
        return max(mistakes, key=mistakes.__getitem__, default=None)

    def add(self, reviewed: list[Reviewed]) -> None:
        for chance, finding in reviewed:
            if finding:
                kind, better = finding
                point = TurningPoint(kind, self.chances[-1], chance, better and Suggestion.read(better))
                self.turning_points[len(self.chances) - 1] = point
            self.chances.append(chance)
