"""What has been done once and for all: puzzles that are solved, and the expedition's stars."""

from typing import Literal, NamedTuple

from game.formats.record import Player
from game.session.storage.facts import DONE_KEY, add_fact, facts
from game.session.storage.store import Store

Course = Literal["puzzles", "hinted-puzzles", "stars"]

HAT_KEY = "hat"
NO_HAT = "none"


class Done(NamedTuple):
    """The fact that a puzzle was solved or a star won. The fields say who did it, and the key says what.

    Both fields are empty in what was stored before facts said whose they are.
    """

    name: str = ""
    climber: str = ""


def finished(store: Store, course: Course) -> set[str]:
    prefix = f"{DONE_KEY}{course}:"
    return {subject.removeprefix(prefix) for subject, _ in facts(store, prefix, Done())}


def solved_puzzles(store: Store) -> set[str]:
    """The ids of all solved puzzles, with hints or without."""
    return finished(store, "puzzles") | finished(store, "hinted-puzzles")


def hat_worn(store: Store) -> str:
    """The region whose hat the people at this device wear, if any."""
    hat = store.get(HAT_KEY) or NO_HAT
    return "" if hat == NO_HAT else hat


def tick(store: Store, course: Course, what: str, by: Player | None = None) -> None:
    add_fact(store, f"{DONE_KEY}{course}:{what}", Done(by.name, by.climber) if by else Done())
