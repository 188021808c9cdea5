"""The lessons and puzzles that are done."""

from typing import Literal, NamedTuple

from game.session.storage.facts import DONE_KEY, add_fact, facts
from game.session.storage.store import Store

Course = Literal["lessons", "puzzles"]


class Done(NamedTuple):
    """There is no more to say than its key does."""


def finished(store: Store, course: Course) -> set[str]:
    prefix = f"{DONE_KEY}{course}:"
    return {subject.removeprefix(prefix) for subject, _ in facts(store, prefix, Done())}


def tick(store: Store, course: Course, name: str) -> bool:
    return add_fact(store, f"{DONE_KEY}{course}:{name}", Done())
