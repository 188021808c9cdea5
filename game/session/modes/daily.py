"""The daily climb: one solo deal for each date, and what the player has made of it."""

import json
import pkgutil
from datetime import date, timedelta
from functools import cache
from typing import NamedTuple

from game.decks import shipped_deck
from game.formats.record import Record, Table
from game.session.storage.store import Store, stored_fields

# A date's climb never changes, and so nor do these, or daily.txt.
DECK = "jungle"
FIRST_SEED = 7_000_000
FIRST_DAY = date(2026, 12, 1)
PARS = range(5, 16)

DAILY_KEY = "daily:"
NEAR_PAR = 2  # rounds
MOST_STARS = 3


class Attempt(NamedTuple):
    """The first game that was played of a date's climb, which is the one that counts."""

    game: str = ""  # the game's id
    is_on_the_day: bool = False
    had_hint: bool = False
    is_over: bool = False
    rounds: int = 0  # how many the win took, or 0 if it was not won

    def stars(self, par: int) -> int:
        if not self.rounds:
            return 0
        if self.rounds <= par and not self.had_hint:
            return MOST_STARS
        return 2 if self.rounds <= par + NEAR_PAR else 1


@cache
def climbs() -> list[tuple[int, int]]:
    """Each seed and its par. The file has a hexadecimal digit for each seed: the par, or 0 if it is not used."""
    digits = "".join((pkgutil.get_data(__package__, "daily.txt") or b"").decode().split())
    return [(FIRST_SEED + number, int(digit, 16)) for number, digit in enumerate(digits) if digit != "0"]


def par_of(day: date) -> int:
    return _climb(day)[1]


def daily_record(day: date, table: Table) -> Record:
    return Record(shipped_deck(DECK), {"setup": {"mode": "coop", "players": 1}}, _climb(day)[0], table)


def attempt_at(store: Store, day: date) -> Attempt | None:
    fields = stored_fields(store, f"{DAILY_KEY}{day}", Attempt()._asdict())
    return None if fields is None else Attempt(**fields)


def note_attempt(store: Store, day: date, attempt: Attempt) -> None:
    store.set(f"{DAILY_KEY}{day}", json.dumps(attempt._asdict()))


def attempts(store: Store) -> dict[date, Attempt]:
    days = [read_day(key.removeprefix(DAILY_KEY)) for key in store.names() if key.startswith(DAILY_KEY)]
    return {day: attempt for day in sorted(filter(None, days)) if (attempt := attempt_at(store, day))}


def streaks(made: dict[date, Attempt], today: date) -> tuple[int, int]:
    """The present run of days, and the longest. A climb counts if it was begun on its day and played to its end."""
    runs: dict[date, int] = {}
    for day, attempt in made.items():
        if attempt.is_on_the_day and attempt.is_over:
            runs[day] = runs.get(day - timedelta(1), 0) + 1
    return runs.get(today) or runs.get(today - timedelta(1), 0), max(runs.values(), default=0)


def read_day(text: str) -> date | None:
    try:
        return date.fromisoformat(text)
    except ValueError:
        return None


def _climb(day: date) -> tuple[int, int]:
    return climbs()[(day - FIRST_DAY).days % len(climbs())]
