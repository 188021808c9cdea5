"""The expedition's regions and climbs, which are read from `climbs.toml`."""

import json
import pkgutil
import tomllib
import zlib
from functools import cache, lru_cache
from typing import Any, NamedTuple

from game.decks import shipped_deck
from game.formats.position import write_position
from game.formats.record import CharacterName, Player, Record, Table
from game.rules.deck import Deck
from game.rules.grid import COLUMN_NAMES
from game.rules.terrain import EMPTY, LEDGE
from game.session.table.characters import CHARACTERS, robot

LEARNER = 0
DECK = "monsoon"
# Each mark of a prize, with the prize and the terrain under it.
PRIZE_MARKS = {"*": ("gem", EMPTY), "+": ("gem", LEDGE), "o": ("banana", EMPTY), "$": ("chest", EMPTY)}
USUAL_TURNS = 20  # until night falls
NEVER = 99  # last turns, so that a climb with no deck does not end for want of cards


class Climb(NamedTuple):
    """One climb of the expedition. `climbs.toml` explains the fields."""

    id: str
    region: str
    cliff: str
    you: str
    par: int
    feat: str
    wins: tuple[str, ...] = ()
    rival: str = ""
    friend: str = ""
    board: str = ""
    deck: str = ""
    traps: str = ""
    turns: int = USUAL_TURNS
    teaches: str = ""
    is_remade: bool = False  # The game is of the climb as an earlier release had it.

    @property
    def character(self) -> CharacterName | None:
        """The rival or the friend, if there is one."""
        return next((name for name in CHARACTERS if name == (self.rival or self.friend).partition(" ")[0]), None)

    @property
    def lines(self) -> tuple[str, ...]:
        return tuple(self.cliff.translate({ord(mark): under for mark, (_, under) in PRIZE_MARKS.items()}).split())

    @property
    def prizes(self) -> list[str]:
        """As a position lists them."""
        rows = enumerate(reversed(self.cliff.split()), 1)
        marks = [(mark, f"{COLUMN_NAMES[x]}{row}") for row, line in rows for x, mark in enumerate(line)]
        return [f"{PRIZE_MARKS[mark][0]} {cell}" for mark, cell in marks if mark in PRIZE_MARKS]

    @property
    def has_gems(self) -> bool:
        return any(prize.startswith("gem") for prize in self.prizes)

    @property
    def feat_and_argument(self) -> tuple[str, str]:
        name, _, argument = self.feat.partition(" ")
        return name, argument

    def record(self, solo: Table, partner: Player | None = None) -> Record:
        """The record of a new game of this climb. `solo` is the learner's table of one.

        In a climb that is no race, a second person may come as a `partner`.
        """
        players = [solo.players[0]]
        if partner:
            players.append(partner)
        elif self.character:
            bot = robot(self.character)
            players.append(bot._replace(bot="normal") if bot.bot == "expert" else bot)
        table = solo._replace(
            players=Table.from_data({"players": [it._asdict() for it in players]}, len(players)).players
        )
        return Record(
            _deck(self.lines, self.turns), {"position": self._position(len(players))}, 0, table, climb=self.id
        )

    def way_on(self, record: Record) -> list[str]:
        """The rest of a winning line, if the game has kept to one so far."""
        moves, has_partner = record.moves, any(not player.bot for player in record.table.players[1:])
        lines = [] if has_partner else [win.split(", ") for win in self.wins]
        return next((line[len(moves) :] for line in lines if tuple(line[: len(moves)]) == moves), [])

    def _position(self, players: int) -> dict[str, object]:
        """A partner takes the friend's place, or else starts as the learner does and doubles the deck."""
        other = (self.rival or self.friend).split()[1:]
        copies = 1 if other else players
        position: dict[str, object] = {
            "mode": "race" if self.rival else "coop",
            "players": [
                {"at": at, "hand": hand} for at, *hand in [self.you.split(), other or self.you.split()][:players]
            ],
            "board": self.board.split(", ") if self.board else [],
            "deck": self.deck.split() * copies,
            "traps": self.traps.split(),
        }
        if self.prizes:
            position["prizes"] = self.prizes
        return position if self.deck else position | {"reshuffle": False, "last_turns": NEVER}


@cache
def climbs() -> dict[str, Climb]:
    """All the climbs by id, in the order of the map."""
    regions = _read("climbs.toml")
    return {id: Climb(id, region, **fields) for region, listed in regions.items() for id, fields in listed.items()}


def regions() -> dict[str, list[Climb]]:
    listed: dict[str, list[Climb]] = {}
    for climb in climbs().values():
        listed.setdefault(climb.region, []).append(climb)
    return listed


def climb_in(record: Record) -> Climb | None:
    """The climb that the record is a game of. A file may name a climb, and yet begin in some other way."""
    climb, players = climbs().get(record.climb), record.table.players
    if not climb or record.seed:
        return None
    ours = climb.record(record.table, players[1] if len(players) > 1 else None)
    checksum = start_checksum(record)
    if checksum == start_checksum(ours):
        return climb
    old_checksum, par, feat = _read("old_climbs.toml")[climb.id]
    return climb._replace(par=par, feat=feat, wins=(), teaches="", is_remade=True) if checksum == old_checksum else None


def start_checksum(record: Record) -> int:
    return zlib.crc32(json.dumps([record.deck.terrain.lines, write_position(record.first_state())]).encode())


@cache
def _read(file: str) -> dict[str, Any]:  # type: ignore[explicit-any]
    return tomllib.loads((pkgutil.get_data(__package__, file) or b"").decode())


@lru_cache(maxsize=2)
def _deck(lines: tuple[str, ...], turns: int) -> Deck:
    usual = shipped_deck(DECK).data
    traits = {key: usual[key] for key in ("second_wind", "handholds")}
    lift = {key: value for key, value in usual["cards"]["lift"].items() if key != "only"}  # Here a racer may have one.
    return Deck({"cliff": list(lines), "rounds": turns, **traits, "cards": usual["cards"] | {"lift": lift}})
