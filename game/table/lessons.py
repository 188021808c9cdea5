"""Learning to climb: short scripted games, played by the real rules on a small cliff."""

from enum import Enum
from typing import Any, NamedTuple

from game.decks import shipped_deck
from game.errors import IllegalMove
from game.formats.record import Player, Record, Table
from game.rules.moves import Move
from game.table.sitting import Sitting, Step


class Lesson(NamedTuple):
    position: dict[str, Any]
    script: str  # every move, the rival's too; the catalogues have a line for each of the learner's


def _race(at: str, hand: list[str], board: list[str], rival: str = "e1", **more: Any) -> dict[str, Any]:
    players = [{"at": at, "hand": hand}, {"at": rival, "hand": more.pop("rival_hand", [])}]
    return {"mode": "race", "players": players, "board": board, **more}


LESSONS = {
    "paths": Lesson(
        _race("c1", ["ladder"], ["vine c4"]),
        "play ladder c2, step c2, end, end, step c3, step c4, end, end, step c5, step c6",
    ),
    "cards": Lesson(
        _race("c4", [], ["vine c2"], deck=["ledge", "bridge", "ladder", "vine"]),
        "draw, play ledge c5, step c5, end, end, play bridge b6, step c6",
    ),
    "conveyors": Lesson(
        _race("b1", ["lift"], ["wheel b4", "ledge c6"]),
        "play lift b2, step b2, stop c5, end, end, step c6",
    ),
    "hazards": Lesson(
        _race("b3", ["boulder"], ["ladder b2", "ledge a3", "vine e2", "boulder b5 p2"], rival="e4"),
        "step a3, play boulder d6, end, end",
    ),
    "interrupts": Lesson(
        _race("b4", ["dodge", "charm"], ["vine b2", "ledge a4", "boulder b6 p2"], rival_hand=["slip"], actions=0),
        "end, play dodge a4, play slip p1, play charm, end",
    ),
    "traps": Lesson(
        {
            "mode": "coop",
            "players": [{"at": "c3", "hand": ["ladder", "machete", "ledge"]}],
            "board": ["ladder c2"],
            "deck": ["ladder", "vine", "bridge", "ladder"],
            "traps": ["termites", "trouble", "boulder"],
        },
        "play ladder c4, step c4, end, step c5, play machete termites c6, play ledge c6, end, step c6",
    ),
}


class Detour(Enum):
    OFF_SCRIPT = "that is a fair move, but this lesson is about the marked one"


class LessonSitting(Sitting):
    is_lesson = True

    def __init__(self, name: str) -> None:
        self.name = name
        position, script = LESSONS[name]
        self._script = script.split(", ")
        players = (Player("parrot"), Player("monkey", bot="easy"))[: len(position["players"])]
        super().__init__(Record(shipped_deck("lessons"), {"position": position}, 0, Table(players)))

    @property
    def is_finished(self) -> bool:
        return len(self.steps) >= len(self._script)

    @property
    def may_move(self) -> bool:
        return super().may_move and not self.is_finished

    @property
    def can_undo(self) -> bool:
        return False

    @property
    def line(self) -> int:
        """How many moves the learner has made."""
        return sum(step.seat == 0 and not step.is_automatic for step in self.steps)

    def next_move(self) -> Move:
        return self.read(self._script[len(self.steps)])

    def play(self, move: Move) -> list[Step]:
        if move != self.next_move():
            raise IllegalMove(Detour.OFF_SCRIPT)
        return super().play(move)
