"""The part of the store that is in `localStorage`. The browser may refuse any of it."""

from contextlib import suppress
from typing import NamedTuple

from pyodide.ffi import JsException
from pyscript import window

STAMP_KEY = "stamp:"


class Entry(NamedTuple):
    stamp: int  # Of two entries for one key, the one with the higher stamp is the newer.
    text: str  # It is empty if the key was removed, so that an older copy cannot bring the key back.


NO_ENTRY = Entry(-1, "")


class LocalCopy:
    """A stamp has a key of its own, since `start-screen.js` and earlier releases write texts that have none."""

    def __init__(self, prefix: str) -> None:
        self._prefix = prefix

    def keys(self) -> set[str]:
        stored: list[str] = []
        with suppress(JsException):
            stored = list(window.Object.keys(window.localStorage))
        return {
            key.removeprefix(self._prefix).removeprefix(STAMP_KEY) for key in stored if key.startswith(self._prefix)
        }

    def get(self, key: str) -> Entry:
        try:
            text = window.localStorage.getItem(self._prefix + key) or ""
            stamp = window.localStorage.getItem(self._prefix + STAMP_KEY + key) or ""
        except (JsException, AttributeError):
            return NO_ENTRY
        if stamp.isdecimal():
            return Entry(int(stamp), text)
        return Entry(0, text) if text else NO_ENTRY

    def put(self, key: str, entry: Entry) -> bool:
        """The stamp goes last, so that a text which did not fit never leaves the old one looking new."""
        try:
            if entry.text:
                window.localStorage.setItem(self._prefix + key, entry.text)
            else:
                window.localStorage.removeItem(self._prefix + key)
            window.localStorage.setItem(self._prefix + STAMP_KEY + key, str(entry.stamp))
        except (JsException, AttributeError):
            return False
        return True

    def forget(self, key: str) -> None:
        with suppress(JsException, AttributeError):
            window.localStorage.removeItem(self._prefix + STAMP_KEY + key)
            window.localStorage.removeItem(self._prefix + key)
