"""A store of texts by key, such as the browser's."""

import json
from collections.abc import Iterable, Mapping
from typing import Protocol, TypeVar

T = TypeVar("T")


class Store(Protocol):
    def names(self) -> Iterable[str]: ...
    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> bool:
        """Returns False if the text could not be stored, and so will be lost when the page closes."""

    def remove(self, key: str) -> None: ...


class MemoryStore(dict[str, str]):
    """A store that is kept nowhere, such as the content of a backup."""

    def names(self) -> Iterable[str]:
        return list(self)

    def set(self, key: str, text: str) -> bool:
        self[key] = text
        return True

    def remove(self, key: str) -> None:
        self.pop(key, None)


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
    """The key's words and these, as one text."""
    return " ".join(sorted({*stored_words(store, key), *words}))
