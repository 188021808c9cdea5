"""What the review of a finished game has found so far."""

from typing import Literal, NamedTuple

from game.session.table.suggestion import Suggestion, Written

Kind = Literal["mistake", "blunder", "bad_luck", "good_luck"]
Finding = tuple[Kind, int, Written | None]
Reviewed = tuple[list[float], Finding | None]  # one position, and the move that was made in it

MOST_TURNING_POINTS = 10


class TurningPoint(NamedTuple):
    kind: Kind
    points: int  # of the mover's chance, lost or gained
    better: Suggestion | None

    @property
    def importance(self) -> float:
        """Luck has no better move to teach, so it counts for half."""
        return self.points if self.better else self.points / 2


class Review:
    def __init__(self, moves: int) -> None:
        self.positions = moves + 1
        self.chances: list[list[float]] = []  # by the moves made, and then by seat
        self._found: dict[int, TurningPoint] = {}

    @property
    def is_done(self) -> bool:
        return len(self.chances) == self.positions

    @property
    def turning_points(self) -> dict[int, TurningPoint]:
        """The most important of those that were found, by the number of moves made before each."""
        ranked = sorted(self._found.items(), key=lambda it: -it[1].importance)
        return dict(sorted(ranked[:MOST_TURNING_POINTS], key=lambda it: it[0]))

    def add(self, reviewed: list[Reviewed]) -> None:
        for chances, finding in reviewed:
            if finding:
                kind, points, better = finding
                self._found[len(self.chances)] = TurningPoint(kind, points, better and Suggestion.read(better))
            self.chances.append(chances)
