"""What the player has made of the daily climbs: attempts, stars and streaks."""

from datetime import date
from typing import NamedTuple

from game.session.storage.facts import CLIMB_KEY, add_fact, facts
from game.session.storage.people import ALONE, owned
from game.session.storage.store import Store

NEAR_PAR = 2  # rounds
MOST_STARS = 3


class Attempt(NamedTuple):
    """How a person's first game of a date's climb stood.

    It is stored as a fact at its first move, at a hint, and at its end.
    """

    game: str = ""  # the game's id
    is_on_the_day: bool = False
    had_hint: bool = False
    is_over: bool = False
    rounds: int = 0  # how many the win took, or 0 if it was not won
    par: int = 0  # of the deal that was played
    stars: int = 0
    name: str = ""
    climber: str = ""
    owner: str = ALONE

    def ended(self, rounds: int) -> "Attempt":
        """The attempt once it is over, with its stars."""
        if not rounds:
            stars = 0
        elif rounds <= self.par and not self.had_hint:
            stars = MOST_STARS
        else:
            stars = 2 if rounds <= self.par + NEAR_PAR else 1
        return self._replace(is_over=True, rounds=rounds, stars=stars)


def note_attempt(store: Store, day: date, attempt: Attempt) -> None:
    add_fact(store, f"{CLIMB_KEY}{day}", attempt)


def attempt_in(store: Store, day: date, game: str) -> Attempt | None:
    """How far this game has got. None if it is not a first attempt, or nothing has been done in it."""
    known = [attempt for _, attempt in facts(store, f"{CLIMB_KEY}{day}:", Attempt()) if attempt.game == game]
    return _best(known) if known else None


def attempt_at(store: Store, day: date, owner: str | None = None) -> Attempt | None:
    return attempts(store, f"{day}:", owner).get(day)


def attempts(store: Store, prefix: str = "", owner: str | None = None) -> dict[date, Attempt]:
    """The attempt that counts for each day, in the order of the days. With no owner, it is the chosen person's."""
    by_day: dict[date, list[Attempt]] = {}
    for subject, attempt in owned(store, CLIMB_KEY + prefix, Attempt(), owner):
        if day := read_day(subject.removeprefix(CLIMB_KEY)):
            by_day.setdefault(day, []).append(attempt)
    return {day: _best(by_day[day]) for day in sorted(by_day)}


def _best(known: list[Attempt]) -> Attempt:
    """The best of a day's attempts.

    Two devices can each have had a first attempt. The better counts, so that a restore takes nothing away.
    """
    best = max(known, key=lambda it: (it.is_over, it.stars, -it.rounds, it.had_hint, it.game))
    return best._replace(is_on_the_day=any(it.is_on_the_day for it in known if it.is_over == best.is_over))


def streaks(made: dict[date, Attempt], today: date) -> tuple[int, int]:
    """The present run of days, and the longest. A climb counts if it was begun on its day and played to its end."""
    runs: dict[int, int] = {}  # by the day's number, since the first of all dates has none before it
    for day, attempt in made.items():
        if attempt.is_on_the_day and attempt.is_over:
            runs[day.toordinal()] = runs.get(day.toordinal() - 1, 0) + 1
    return runs.get(today.toordinal()) or runs.get(today.toordinal() - 1, 0), max(runs.values(), default=0)


def read_day(text: str) -> date | None:
    try:
        return date.fromisoformat(text)
    except ValueError:
        return None
