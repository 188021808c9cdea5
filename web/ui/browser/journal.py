"""The store's journal, in `localStorage`. The browser may refuse any of it."""

from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window

from game.session.storage.device_store import NO_ENTRY, Entry

STAMP_KEY = "stamp:"


class BrowserJournal:
    """A stamp has a key of its own, since `start-screen.js` and earlier releases write texts that have none."""

    def __init__(self, prefix: str) -> None:
        self._prefix = prefix

    def entries(self) -> dict[str, Entry]:
        names: list[str] = []
        with suppress(JsException):
            names = list(window.Object.keys(window.localStorage))
        keys = {it.removeprefix(self._prefix).removeprefix(STAMP_KEY) for it in names if it.startswith(self._prefix)}
        return {key: self.get(key) for key in keys}

    def get(self, key: str) -> Entry:
        try:
            text = window.localStorage.getItem(self._prefix + key) or ""
            stamp = window.localStorage.getItem(self._prefix + STAMP_KEY + key) or ""
        except (JsException, AttributeError):
            return NO_ENTRY
        return Entry(int(stamp) if stamp.isdecimal() else 0, text)

    def put(self, key: str, entry: Entry) -> None:
        """The stamp goes last, so that a text which did not fit never leaves the old one looking new."""
        with suppress(JsException, AttributeError):
            self._write(key, entry.text)
            self._write(STAMP_KEY + key, str(entry.stamp or ""))

    def forget(self, key: str) -> None:
        """The stamp goes first, since a stamp with no text says that the key was removed."""
        with suppress(JsException, AttributeError):
            self._write(STAMP_KEY + key, "")
            self._write(key, "")

    def _write(self, key: str, text: str) -> None:
        if text:
            window.localStorage.setItem(self._prefix + key, text)
        else:
            window.localStorage.removeItem(self._prefix + key)
