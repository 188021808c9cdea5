"""Which cliff and which cards a date has. A date's climb never changes, and so nor do the names and files here."""

import pkgutil
from datetime import date
from functools import cache, lru_cache
from typing import NamedTuple

from game.decks import shipped_deck
from game.formats.record import Record, Table
from game.rules.deck import Deck

FIRST_DAY = date(2026, 12, 1)
FIRST_TWIST_DAY = date(2027, 1, 4)  # a Monday. Before it, every day has the deck `jungle` on its bare cliff.
FIRST_MONSOON_DAY = date(2027, 1, 25)  # a Monday. Before it, the twists are of the deck `canopy`.
FIRST_PLAIN_SEED = 7_000_000

# How many of each card a twist has, where that differs from its deck.
_NO_TRAPS = dict.fromkeys(("boulder", "termites", "fireball", "eagle-left", "eagle-right", "slip", "trouble"), 0)
_CANOPY_TWISTS = {
    "lifts": {"lift": 10, "rope": 5},
    "vines": {"vine": 13, "ladder": 4},
    "stairs": {"stairs-left": 6, "stairs-right": 6, "ladder": 1},
    "ladders": {"ladder": 24, "rope": 0},
    "wheels": {"wheel": 7, "ladder": 5},
    "backpacks": {"backpack": 8, "look-out": 3},
    "boulders": _NO_TRAPS | {"boulder": 14},
    "eagles": _NO_TRAPS | {"eagle-left": 7, "eagle-right": 7},
    "termites": {"termites": 8, "boulder": 1, "fireball": 0},
    "fire": {"fireball": 9, "boulder": 1, "termites": 0},
    "machetes": {"machete": 7, "look-out": 0},
    "dodges": {"dodge": 8, "look-out": 0},
}
_NO_MONSOON_TRAPS = dict.fromkeys(("boulder", "termites", "fireball", "bees", "slip", "trouble"), 0)
_MONSOON_TWISTS = {
    "swings": {"swing-left": 8, "swing-right": 8, "ladder": 5},
    "hoists": {"hoist-left": 8, "hoist-right": 8, "ladder": 5},
    "cranes": {"crane": 9, "lift": 5, "ladder": 5},
    "bees": {"bees": 9, "boulder": 1, "fireball": 0},
    "boulders": _NO_MONSOON_TRAPS | {"boulder": 11},
    "termites": _NO_MONSOON_TRAPS | {"termites": 7, "boulder": 2, "trouble": 1},
    "fire": _NO_MONSOON_TRAPS | {"fireball": 8, "bees": 2},
    **{name: _CANOPY_TWISTS[name] for name in ("vines", "backpacks", "machetes", "dodges")},
}
TWISTS: dict[str, dict[str, dict[str, int]]] = {"canopy": _CANOPY_TWISTS, "monsoon": _MONSOON_TWISTS}
_TRAITS = ("bananas", "chests", "second_wind", "handholds", "rain")


class DailyClimb(NamedTuple):
    seed: int
    par: int
    line: str = ""  # the moves by which a bot set the par, with commas between them
    twist: str = ""
    look: str = ""  # the shipped cliff whose colours it has
    cliff: str = ""  # its lines, with "/" between them
    deck: str = "jungle"  # the shipped deck that the twist changes

    def record(self, table: Table) -> Record:
        deck = _twisted_deck(self.deck, self.twist, self.cliff) if self.twist else shipped_deck(self.deck)
        return Record(deck, {"setup": {"mode": "coop", "players": 1}}, self.seed, table)

    def way_to_par(self, moves: tuple[str, ...]) -> list[str]:
        """The rest of the line by which the par was set, if the game has kept to it so far."""
        line = self.line.split(",")
        return line[len(moves) :] if tuple(line[: len(moves)]) == moves else []


def climb_of(day: date) -> DailyClimb:
    """The day's climb. When the climbs are used up they come round again, each on its own day of the week."""
    for first, deck in ((FIRST_MONSOON_DAY, "monsoon"), (FIRST_TWIST_DAY, "canopy")):
        if day >= first:
            rows = _rows(f"daily-{deck}.txt")
            seed, par, twist, look, cliff, line = rows[(day - first).days % len(rows)].decode().split(";")
            return DailyClimb(int(seed), int(par), line, twist, look, cliff, deck)
    return plain_climb_of(day)


def plain_climb_of(day: date) -> DailyClimb:
    """The day's climb with no twist, which is what format 2 dealt on every day."""
    number = (day - FIRST_DAY).days % len(plain_climbs())
    return DailyClimb(*plain_climbs()[number], _rows("daily-wins.txt")[number].decode())


@cache
def plain_climbs() -> list[tuple[int, int]]:
    """Each seed and its par. The file has a hexadecimal digit for each seed: the par, or 0 if it is not used."""
    digits = b"".join(_rows("daily.txt")).decode()
    return [(FIRST_PLAIN_SEED + number, int(digit, 16)) for number, digit in enumerate(digits) if digit != "0"]


@cache
def _rows(file: str) -> list[bytes]:
    return (pkgutil.get_data(__package__, file) or b"").splitlines()


@lru_cache(maxsize=2)
def _twisted_deck(name: str, twist: str, cliff: str) -> Deck:
    usual = shipped_deck(name).data
    cards = {id: card | {"count": TWISTS[name][twist].get(id, card["count"])} for id, card in usual["cards"].items()}
    traits = {trait: usual[trait] for trait in _TRAITS if trait in usual}
    return Deck(
        {"cliff": cliff.split("/"), **traits, "cards": {id: card for id, card in cards.items() if card["count"]}}
    )
