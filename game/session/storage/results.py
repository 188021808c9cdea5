"""Wins and losses. They are kept apart from the games, which can be deleted."""

import json
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple, get_args

from game.formats.record import CLIMBERS, Level, Player, Table
from game.rules.moves import Seat
from game.rules.state import Result
from game.session.storage.store import Store, stored_fields

RESULT_KEY = "result:"
LEVELS: tuple[Level, ...] = get_args(Level)


class Outcome(NamedTuple):
    """How one game ended for one person."""

    name: str = ""
    climber: str = ""
    mode: str = ""
    level: str = ""  # of the strongest bot at the table; empty among people
    has_won: bool = False


class Tally(NamedTuple):
    mode: str
    level: str
    wins: int
    losses: int


def note_result(store: Store, game: str, mode: str, table: Table, people: Iterable[Seat], result: Result) -> None:
    """A game counts once, as it first ended."""
    level = max([player.bot for player in table.players if player.bot], key=LEVELS.index, default="")
    for seat in people:
        player, key = table.players[seat], f"{RESULT_KEY}{game}:{seat}"
        if not store.get(key):
            outcome = Outcome(player.name, player.climber, mode, level, result in (seat, "won"))
            store.set(key, json.dumps(outcome._asdict()))


def tallies(store: Store) -> dict[Player, list[Tally]]:
    """Each person's tallies, with the person who has played most first. Whoever gave no name goes by their climber."""
    people: dict[str, tuple[Player, Counter[tuple[str, str, bool]]]] = {}
    for key in sorted(store.names()):
        fields = stored_fields(store, key, Outcome()._asdict()) if key.startswith(RESULT_KEY) else None
        name, climber, mode, level, has_won = Outcome(**fields or {})
        for known in CLIMBERS:
            if known == climber:
                same = " ".join(name.casefold().split()) or f" {climber}"
                people.setdefault(same, (Player(known, name), Counter()))[1][mode, level, has_won] += 1
    return {
        player: [
            Tally(mode, level, games[mode, level, True], games[mode, level, False])
            for mode in ("race", "coop")
            for level in ("", *LEVELS)
            if games[mode, level, True] or games[mode, level, False]
        ]
        for player, games in sorted(people.values(), key=lambda person: -person[1].total())
    }
