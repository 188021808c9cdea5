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
    def is_luck(self) -> bool:
        return self.better is None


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
        """The greatest, by the moves made before each. Luck, which teaches less, counts for less."""
        ranked = sorted(self._found.items(), key=lambda it: -it[1].points / (1 + it[1].is_luck))
        return dict(sorted(ranked[:MOST_TURNING_POINTS], key=lambda it: it[0]))

    def add(self, reviewed: list[Reviewed]) -> None:
        for chances, finding in reviewed:
            if finding:
                kind, points, better = finding
                self._found[len(self.chances)] = TurningPoint(kind, points, better and Suggestion.read(better))
            self.chances.append(chances)
