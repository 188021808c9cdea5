"""What has been done once and for all: puzzles that are solved, and the expedition's stars."""

from typing import Literal, NamedTuple

from game.formats.record import Player
from game.session.storage.facts import DONE_KEY, add_fact
from game.session.storage.people import ALONE, hat_key, leader_of, owned
from game.session.storage.store import Store

Course = Literal["puzzles", "hinted-puzzles", "shown-puzzles", "stars"]

NO_HAT = "none"


class Done(NamedTuple):
    """The fact that a puzzle was solved or a star won. The fields say who did it, and the key says what.

    All are empty in what was stored before facts said whose they are.
    """

    name: str = ""
    climber: str = ""
    owner: str = ALONE


def finished(store: Store, course: Course, owner: str | None = None) -> set[str]:
    prefix = f"{DONE_KEY}{course}:"
    return {subject.removeprefix(prefix) for subject, _ in owned(store, prefix, Done(), owner)}


def solved_puzzles(store: Store) -> set[str]:
    """The ids of all the puzzles that the chosen person has solved, with hints or without."""
    return finished(store, "puzzles") | finished(store, "hinted-puzzles")


def hat_worn(store: Store, owner: str | None) -> str:
    """The region whose hat the owner wears, if any. A guest has none."""
    hat = NO_HAT if owner is None else store.get(hat_key(owner)) or NO_HAT
    return "" if hat == NO_HAT else hat


def tick(store: Store, course: Course, what: str, by: Player | None = None) -> None:
    fact = Done(by.name, by.climber, leader_of(store, by)) if by else Done()
    add_fact(store, f"{DONE_KEY}{course}:{what}", fact)
