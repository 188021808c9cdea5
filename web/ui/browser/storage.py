"""The browser's storage. `localStorage` takes each move at once, even as a tab dies, but browsers put off writing it
to disk; so after the next frame a copy goes to IndexedDB, which outlives a crash or a flat battery."""

import contextlib
from typing import NamedTuple

from pyodide.ffi import JsException
from pyscript import storage, window

from game.session.storage.saves import GAME_KEY, Save
from ui.browser.dom import JsObject, after_paint


class Unstored(NamedTuple):
    """A text that the browser refused. It stands until another tab changes what is stored."""

    text: str
    stored: str | None


class BrowserStore:
    def __init__(self, prefix: str) -> None:
        self._prefix = prefix
        self._unstored: dict[str, Unstored] = {}
        self._copy: JsObject = {}
        self._uncopied: dict[str, str] = {}

    async def open_copy(self) -> None:
        """Bring back any game that is further on in the copy."""
        with contextlib.suppress(JsException):
            written, self._copy = self._copy, await storage(self._prefix)
            for key, text in written.items():
                self._copy[key] = text
            for key, text in list(self._copy.items()):
                copy, first = Save.read(key, text), Save.read(key, self.get(key) or "")
                if (copy.revision, copy.saved_at) > (first.revision, first.saved_at):
                    self.set(key, text)

    def names(self) -> list[str]:
        stored: list[str] = []
        with contextlib.suppress(JsException):
            stored = list(window.Object.keys(window.localStorage))
        ours = {key.removeprefix(self._prefix) for key in stored if key.startswith(self._prefix)}
        return list(ours.union(self._unstored))

    def get(self, key: str) -> str | None:
        stored, unstored = self._stored(key), self._unstored.get(key)
        return unstored.text if unstored and unstored.stored == stored else stored

    def set(self, key: str, text: str) -> bool:
        if key.startswith(GAME_KEY):
            self._uncopied[key] = text
            after_paint(self._write_copy)
        try:
            window.localStorage.setItem(self._prefix + key, text)
        except (JsException, AttributeError):
            self._unstored[key] = Unstored(text, self._stored(key))
            return False
        self._unstored.pop(key, None)
        return True

    def remove(self, key: str) -> None:
        self._unstored.pop(key, None)
        self._uncopied.pop(key, None)
        self._copy[key] = ""  # Another tab may have written it since the copy was read.
        del self._copy[key]
        with contextlib.suppress(JsException, AttributeError):
            window.localStorage.removeItem(self._prefix + key)

    def _write_copy(self) -> None:
        while self._uncopied:
            key, text = self._uncopied.popitem()
            self._copy[key] = text

    def _stored(self, key: str) -> str | None:
        try:
            return window.localStorage.getItem(self._prefix + key) or None
        except (JsException, AttributeError):
            return None
