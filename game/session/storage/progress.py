"""The lessons and puzzles that are done, as they are stored."""

from typing import Literal

from game.session.storage.store import Store, stored_words, with_words

Course = Literal["lessons", "puzzles"]  # Each is also its key in the store.


def finished(store: Store, course: Course) -> list[str]:
    return stored_words(store, course)


def tick(store: Store, course: Course, name: str) -> None:
    store.set(course, with_words(store, course, name))
