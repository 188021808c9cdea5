"""A store of texts by key, such as the browser's. docs/records.md lists the keys."""

import json
from collections.abc import Iterable, Mapping
from typing import Protocol, TypeVar

from game.rules.shuffle import fresh_seed

T = TypeVar("T")


class Store(Protocol):
    def names(self) -> Iterable[str]: ...
    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> bool:
        """False if it will not outlast the page."""

    def remove(self, key: str) -> None: ...


def fresh_id() -> str:
    return f"{fresh_seed():012x}"


def stored_fields(store: Store, key: str, defaults: Mapping[str, T]) -> dict[str, T] | None:
    """A JSON object's fields, each of its default's type. None if there is no such object, or it is damaged."""
    try:
        found = json.loads(store.get(key) or "")
        fields = {name: found.get(name, default) for name, default in defaults.items()}
    except (ValueError, AttributeError, RecursionError):
        return None
    return fields if all(type(fields[name]) is type(default) for name, default in defaults.items()) else None


def stored_words(store: Store, key: str) -> list[str]:
    return (store.get(key) or "").split()


def with_words(store: Store, key: str, *words: str) -> str:
    """The key's text with these words among its own."""
    return " ".join(sorted({*stored_words(store, key), *words}))
