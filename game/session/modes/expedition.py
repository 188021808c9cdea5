"""The expedition's regions and climbs, which are read from `climbs.toml`."""

import pkgutil
import tomllib
from functools import cache, lru_cache
from typing import NamedTuple

from game.decks import shipped_deck
from game.formats.position import write_position
from game.formats.record import Climber, Player, Record, Table
from game.rules.deck import Deck
from game.rules.grid import COLUMN_NAMES
from game.rules.moves import Level
from game.rules.terrain import EMPTY, LEDGE

LEARNER = 0
GEM, GEM_ON_LEDGE = "*", "+"
USUAL_TURNS = 20  # until night falls
NEVER = 99  # last turns, so that a climb with no deck does not end for want of cards


class Character(NamedTuple):
    climber: Climber
    level: Level


# A character's style is in their level, and in the cards that the climbs give them.
CHARACTERS = {
    "momo": Character("monkey", "normal"),
    "rex": Character("jaguar", "normal"),
    "zip": Character("gecko", "normal"),
    "lulu": Character("frog", "easy"),
    "gus": Character("goat", "easy"),
}


class Climb(NamedTuple):
    """One climb of the expedition. `climbs.toml` explains the fields."""

    id: str
    region: str
    cliff: str
    you: str
    par: int
    feat: str
    wins: tuple[str, ...]
    rival: str = ""
    friend: str = ""
    board: str = ""
    deck: str = ""
    traps: str = ""
    turns: int = USUAL_TURNS
    teaches: str = ""

    @property
    def character(self) -> str:
        """The rival or the friend, if there is one."""
        return (self.rival or self.friend).partition(" ")[0]

    @property
    def lines(self) -> tuple[str, ...]:
        return tuple(self.cliff.replace(GEM, EMPTY).replace(GEM_ON_LEDGE, LEDGE).split())

    @property
    def gems(self) -> list[tuple[int, int]]:
        """The column and the row of each gem."""
        rows = enumerate(reversed(self.cliff.split()))
        return [(x, y) for y, line in rows for x, mark in enumerate(line) if mark in (GEM, GEM_ON_LEDGE)]

    @property
    def feat_and_argument(self) -> tuple[str, str]:
        name, _, argument = self.feat.partition(" ")
        return name, argument

    def record(self, solo: Table, name: str = "", is_friend_a_person: bool = False) -> Record:
        """The record of a new game of this climb.

        `solo` is the learner's table of one, and `name` is what the rival or the friend is called.
        """
        players = [solo.players[0]._asdict()]
        if self.character:
            climber, level = CHARACTERS[self.character]
            players.append((Player(climber) if is_friend_a_person else Player(climber, name, level))._asdict())
        table = solo._replace(players=Table.from_data({"players": players}, len(players)).players)
        return Record(_deck(self.lines, self.turns), {"position": self._position()}, 0, table, climb=self.id)

    def way_on(self, moves: tuple[str, ...]) -> list[str]:
        """The rest of a winning line, if the game has kept to one so far."""
        lines = [win.split(", ") for win in self.wins]
        return next((line[len(moves) :] for line in lines if tuple(line[: len(moves)]) == moves), [])

    def _position(self) -> dict[str, object]:
        seats = [self.you.split(), (self.rival or self.friend).split()[1:]]
        position: dict[str, object] = {
            "mode": "race" if self.rival else "coop",
            "players": [{"at": words[0], "hand": words[1:]} for words in seats if words],
            "board": self.board.split(", ") if self.board else [],
            "deck": self.deck.split(),
            "traps": self.traps.split(),
        }
        if self.gems:
            position["prizes"] = [f"gem {COLUMN_NAMES[column]}{row + 1}" for column, row in self.gems]
        return position if self.deck else position | {"reshuffle": False, "last_turns": NEVER}


@cache
def climbs() -> dict[str, Climb]:
    """All the climbs by id, in the order of the map."""
    regions = tomllib.loads((pkgutil.get_data(__package__, "climbs.toml") or b"").decode())
    return {id: Climb(id, region, **fields) for region, listed in regions.items() for id, fields in listed.items()}


def regions() -> dict[str, list[Climb]]:
    listed: dict[str, list[Climb]] = {}
    for climb in climbs().values():
        listed.setdefault(climb.region, []).append(climb)
    return listed


def climb_in(record: Record) -> Climb | None:
    """The climb that the record is a game of. A file may name a climb, and yet begin in some other way."""
    climb = climbs().get(record.climb)
    if not climb or (record.deck.terrain.lines, record.seed) != (climb.lines, 0):
        return None
    ours = climb.record(record.table).first_state()
    return climb if write_position(ours) == write_position(record.first_state()) else None


@lru_cache(maxsize=2)
def _deck(lines: tuple[str, ...], turns: int) -> Deck:
    return Deck({"cliff": list(lines), "rounds": turns, "cards": shipped_deck("canopy").data["cards"]})
