"""A store of texts by key, such as the browser's."""

from collections.abc import Iterator
from typing import Protocol

SETTINGS_KEY = "settings"  # The start screen reads and writes it too, before Python has loaded.
DEVICE_KEY = "device:"  # begins the keys that are about this device alone, and so stay out of a backup


class Store(Protocol):
    def texts(self, prefix: str = "") -> Iterator[tuple[str, str]]:
        """Each key that begins so, with its text, in the order of the keys. The store may be changed meanwhile."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...


class MemoryStore(dict[str, str]):
    """A store that is kept only in memory, such as the content of a backup."""

    def texts(self, prefix: str = "") -> Iterator[tuple[str, str]]:
        return iter(sorted([(key, text) for key, text in self.items() if key.startswith(prefix) and text]))

    def set(self, key: str, text: str) -> None:
        self[key] = text

    def remove(self, key: str) -> None:
        self.pop(key, None)


def stored_words(store: Store, key: str) -> list[str]:
    return (store.get(key) or "").split()
