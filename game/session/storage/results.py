"""Wins and losses. They are kept apart from the games, which can be deleted."""

from collections import Counter
from typing import NamedTuple, get_args

from game.formats.record import CLIMBERS, Player
from game.rules.moves import Level
from game.session.storage.facts import RESULT_KEY, add_fact, facts
from game.session.storage.people import person_id
from game.session.storage.store import Store
from game.session.table.characters import strength, strongest
from game.session.table.session import Session

LEVELS: tuple[Level, ...] = get_args(Level)


class PersonalResult(NamedTuple):
    """How one game ended for one person."""

    name: str = ""
    climber: str = ""
    mode: str = ""
    level: str = ""  # of the strongest bot at the table; empty among people
    has_won: bool = False
    ended_at: int = 0  # milliseconds since 1970
    rival: str = ""  # the strongest character at the table

    @property
    def person(self) -> str:
        return person_id(self.name, self.climber)


class Tally(NamedTuple):
    mode: str
    level: str
    wins: int
    losses: int


def note_results(store: Store, session: Session, now: float) -> None:
    """Store how the game went for each person here. Whoever has given up has lost already, though it goes on."""
    view, players = session.view(), session.table.players
    level = max([player.bot for player in players if player.bot], key=LEVELS.index, default="")
    rival = strongest(players) or ""
    for seat in session.seats.own:
        subject, player = f"{RESULT_KEY}{session.record.id}:{seat}", players[seat]
        if (view.result is not None or seat in view.leavers) and not any(store.texts(f"{subject}:")):
            outcome = PersonalResult(
                player.name, player.climber, view.ruleset.mode, level, view.has_won(seat), int(now), rival
            )
            add_fact(store, subject, outcome)


def outcomes(store: Store) -> list[PersonalResult]:
    """Every person's result in every game.

    A game counts once for each person, as it first ended, however many versions of it were played to an end.
    """
    first: dict[tuple[str, str], PersonalResult] = {}
    for game_and_seat, outcome in facts(store, RESULT_KEY, PersonalResult()):
        key = game_and_seat, outcome.person
        if key not in first or outcome.ended_at < first[key].ended_at:
            first[key] = outcome
    return list(first.values())


def tallies(store: Store) -> dict[Player, list[Tally]]:
    """Each person's tallies, with the person who has played most first."""
    people: dict[str, tuple[Player, Counter[tuple[str, str, bool]]]] = {}
    for it in outcomes(store):
        for known in CLIMBERS:
            if known == it.climber:
                people.setdefault(it.person, (Player(known, it.name), Counter()))[1][it.mode, it.level, it.has_won] += 1
    return {
        player: [
            Tally(mode, level, games[mode, level, True], games[mode, level, False])
            for mode in ("race", "coop")
            for level in ("", *LEVELS)
            if games[mode, level, True] or games[mode, level, False]
        ]
        for player, games in sorted(people.values(), key=lambda person: -person[1].total())
    }


def beaten(store: Store, player: Player, but_for: str = "") -> int:
    """The strength of the strongest character whom this person has beaten in a race, leaving one game out."""
    id = person_id(player.name, player.climber)
    wins = [
        (subject, it) for subject, it in facts(store, RESULT_KEY, PersonalResult()) if it.has_won and it.mode == "race"
    ]
    return max(
        [strength(it.rival) for subject, it in wins if it.person == id and subject.split(":")[1] != but_for], default=0
    )


def family_tally(store: Store) -> list[tuple[Player, int]]:
    """Each person's wins in races among people, the most first."""
    counted = [(player, it.wins) for player, rows in tallies(store).items() for it in rows if it[:2] == ("race", "")]
    return sorted(counted, key=lambda it: -it[1])
