"""Wins and losses. They are kept apart from the games, which can be deleted."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple, get_args

from game.formats.record import CLIMBERS, Level, Player, Table
from game.rules.moves import Seat
from game.rules.state import Result
from game.session.storage.facts import RESULT_KEY, add_fact, facts
from game.session.storage.store import Store

LEVELS: tuple[Level, ...] = get_args(Level)


class Outcome(NamedTuple):
    """How one game ended for one person."""

    name: str = ""
    climber: str = ""
    mode: str = ""
    level: str = ""  # of the strongest bot at the table; empty among people
    has_won: bool = False
    ended_at: int = 0  # milliseconds since 1970


class Tally(NamedTuple):
    mode: str
    level: str
    wins: int
    losses: int


def note_result(
    store: Store, game: str, mode: str, table: Table, people: Iterable[Seat], result: Result, now: float = 0
) -> None:
    level = max([player.bot for player in table.players if player.bot], key=LEVELS.index, default="")
    for seat in people:
        player = table.players[seat]
        note_outcome(
            store, game, seat, Outcome(player.name, player.climber, mode, level, result in (seat, "won"), int(now))
        )


def note_outcome(store: Store, game: str, seat: Seat, outcome: Outcome) -> bool:
    return add_fact(store, f"{RESULT_KEY}{game}:{seat}", outcome)


def outcomes(store: Store) -> list[Outcome]:
    """A game counts once for each person, as it first ended, however many versions of it were played to an end."""
    first: dict[str, Outcome] = {}
    for game_and_seat, outcome in facts(store, RESULT_KEY, Outcome()):
        if game_and_seat not in first or outcome.ended_at < first[game_and_seat].ended_at:
            first[game_and_seat] = outcome
    return list(first.values())


def tallies(store: Store) -> dict[Player, list[Tally]]:
    """Each person's tallies, with the person who has played most first. Whoever gave no name goes by their climber."""
    people: dict[str, tuple[Player, Counter[tuple[str, str, bool]]]] = {}
    for name, climber, mode, level, has_won, _ in outcomes(store):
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
