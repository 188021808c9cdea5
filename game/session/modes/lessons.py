"""Learning to climb: short scripted games, played by the real rules with the real cards, on a small cliff."""

from enum import Enum
from typing import NamedTuple

from game.decks import NEW_GAME_DECK, shipped_deck
from game.formats.record import Player, Record, Table
from game.rules.deck import Deck

COLUMNS = 5
LEARNER, RIVAL = 0, 1


class Detour(Enum):
    OFF_SCRIPT = "that is a fair move, but this lesson is about the marked one"


class Lesson(NamedTuple):
    position: dict[str, object]
    script: str  # every move, the rival's too; the catalogues have a line for each of the learner's
    rows: int = 6

    @property
    def moves(self) -> list[str]:
        return self.script.split(", ")

    @property
    def record(self) -> Record:
        learner, rival = Player("parrot"), Player("monkey", bot="easy")
        players = (learner, rival) if self.position["mode"] == "race" else (learner,)
        deck = Deck({**shipped_deck(NEW_GAME_DECK).data, "board": {"columns": COLUMNS, "rows": self.rows}})
        return Record(deck, {"position": self.position}, 0, Table(players))


def _race(at: str, hand: list[str], board: list[str], rival: str = "e1", **more: object) -> dict[str, object]:
    players = [{"at": at, "hand": hand}, {"at": rival, "hand": more.pop("rival_hand", [])}]
    return {"mode": "race", "players": players, "board": board, **more}


LESSONS = {
    "paths": Lesson(
        _race("c1", ["ladder"], ["ladder c4", "ledge c6"]),
        "play ladder c2, step c3, end, end, step c4, step c5, end, end, step c6",
    ),
    "cards": Lesson(
        _race("c1", [], ["ledge c4"], deck=["rope", "vine", "ladder", "ledge"]),
        "draw, play rope c2, step c2, end, end, step c3, step c4, end, end, play vine c5, step c7",
        rows=7,
    ),
    "conveyors": Lesson(
        _race("b1", ["lift"], ["wheel b4", "ledge c6"]),
        "play lift b2, step b2, stop c5, step c6",
    ),
    "hazards": Lesson(
        _race("b3", ["boulder"], ["ladder b2", "ledge a3", "ladder e2", "ledge e4", "boulder b5 p2"], rival="e4"),
        "step a3, play boulder d6, end, end",
    ),
    "interrupts": Lesson(
        _race("b4", ["dodge", "charm"], ["ladder b3", "ledge a4", "boulder b6 p2"], rival_hand=["slip"], actions=0),
        "end, play dodge a4, play slip p1, play charm, end",
    ),
    "traps": Lesson(
        {
            "mode": "coop",
            "players": [{"at": "c1", "hand": ["ladder", "ladder", "machete", "ledge"]}],
            "deck": ["ladder", "vine", "rope", "ladder"],
            "traps": ["termites", "trouble", "boulder"],
        },
        "play ladder c2, step c3, end, trap c4, play machete termites c4, play ladder c4, step c5, end, "
        "play ledge c6, step c6",
    ),
}
