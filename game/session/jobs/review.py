"""What the review of a finished game has found so far."""

from typing import Literal, NamedTuple

from game.rules.moves import Seat
from game.session.table.suggestion import Suggestion, Written

Kind = Literal["mistake", "blunder", "good_move", "bad_luck", "good_luck", "rival_move", "rival_mistake"]
Finding = tuple[Kind, Written | None]
# For one position, by seat: each seat's own chance in per cent, and what the move that led there meant for it.
Reviewed = tuple[list[int], list[Finding | None]]


class TurningPoint(NamedTuple):
    kind: Kind
    before: int  # the seat's chance, in per cent, as the chart shows it
    after: int
    better: Suggestion | None


class Review:
    def __init__(self, moves: int) -> None:
        self.positions = moves + 1
        self.chances: list[list[int]] = []  # by the moves made, and then by seat
        self._found: dict[Seat, dict[int, TurningPoint]] = {}

    @property
    def is_done(self) -> bool:
        return len(self.chances) == self.positions

    def turning_points(self, seat: Seat) -> dict[int, TurningPoint]:
        """The seat's turning points, by the number of moves made before each."""
        return self._found.get(seat, {})

    def add(self, reviewed: list[Reviewed]) -> None:
        for chances, findings in reviewed:
            for seat, finding in enumerate(findings):
                if finding:
                    kind, better = finding
                    point = TurningPoint(
                        kind, self.chances[-1][seat], chances[seat], better and Suggestion.read(better)
                    )
                    self._found.setdefault(seat, {})[len(self.chances) - 1] = point
            self.chances.append(chances)
