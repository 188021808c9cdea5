"""The browser's store. Every entry is written to two places, and is read from whichever has the newer stamp.

`localStorage` takes an entry at once, even as a tab dies, and every tab sees it. But it is small, and browsers put off
writing it to disk. So a frame later the entry goes to IndexedDB, and `localStorage` keeps only the latest entries.
"""

import asyncio
import json
from collections.abc import Callable, Iterator

from pyscript import window

from game.session.storage.store import SETTINGS_KEY
from ui.browser import dom
from ui.browser.database import Database, DatabaseError
from ui.browser.dom import JsEvent
from ui.browser.local_copy import NO_ENTRY, Entry, LocalCopy

MOST_LOCAL_ENTRIES = 200
MOST_LOCAL_CHARACTERS = 1_000_000
RETRY_SECONDS = 3


class BrowserStore:
    def __init__(self, prefix: str) -> None:
        self.on_change: Callable[[], None] = lambda: None  # It is called when entries have come from elsewhere.
        self._local = LocalCopy(prefix)
        self._database = Database(prefix)
        self._known = window.Map.new()  # what the database has or will have, as packed entries by key
        self._known_keys: set[str] = set()
        self._unwritten: set[str] = set()
        self._may_have_grown = False  # `localStorage` has a new key since it was last trimmed.
        self._is_read = False
        self._is_failing = False
        self._one_at_a_time = asyncio.Lock()
        self._retry: asyncio.TimerHandle | None = None
        self._other_tabs = window.BroadcastChannel.new(prefix)
        dom.listen(self._other_tabs, "message", self._hear_from_other_tab)

    def texts(self, prefix: str = "") -> Iterator[tuple[str, str]]:
        local_keys = self._local.keys()
        for key in sorted([key for key in self._known_keys | local_keys if key.startswith(prefix)]):
            if text := (self.entry(key) if key in local_keys else self._known_entry(key)).text:
                yield key, text

    def get(self, key: str) -> str | None:
        return self.entry(key).text or None

    def set(self, key: str, text: str) -> bool:
        # The clock may have been set back, so a stamp is also higher than the last.
        entry = Entry(max(int(window.Date.now()), self.entry(key).stamp + 1), text)
        is_local = self._local.put(key, entry)
        self._write_soon(key, entry)
        return is_local or not self._is_failing

    def remove(self, key: str) -> None:
        self.set(key, "")

    def entry(self, key: str) -> Entry:
        """On a tie the local entry is the newer: it was written by something that leaves the stamp alone."""
        local, known = self._local.get(key), self._known_entry(key)
        return known if known.stamp > local.stamp else local

    def reconcile(self) -> bool:
        """Give each copy what the other has newer. Returns whether an earlier release may have written anything."""
        has_unstamped = False
        for key in self._local.keys():  # noqa: SIM118
            local, known = self._local.get(key), self._known_entry(key)
            if known.stamp > local.stamp:
                self._local.put(key, known)
            elif local != known:
                self._write_soon(key, local)
                if key != SETTINGS_KEY and local.stamp in (0, known.stamp):
                    has_unstamped = True
        return has_unstamped

    async def sync(self) -> bool:
        """Read the database if that is still to do, and write what it lacks. Returns whether it worked."""
        async with self._one_at_a_time:
            try:
                if not self._is_read:
                    await self._read()
                if self._unwritten:
                    await self._write()
            except DatabaseError:
                self._is_failing = True
                if self._retry:
                    self._retry.cancel()
                self._retry = asyncio.get_running_loop().call_later(RETRY_SECONDS, self._start_sync)
                return False
            self._is_failing = False
            return True

    def _known_entry(self, key: str) -> Entry:
        return _unpacked(self._known.get(key)) if key in self._known_keys else NO_ENTRY

    def _remember(self, key: str, entry: Entry) -> None:
        if entry.stamp >= self._known_entry(key).stamp:
            self._known.set(key, _packed(entry))
            self._known_keys.add(key)

    def _write_soon(self, key: str, entry: Entry) -> None:
        if key not in self._known_keys or not entry.text:
            self._may_have_grown = True
        self._remember(key, entry)
        is_due = bool(self._unwritten) and not self._is_failing
        self._unwritten.add(key)
        if not is_due:
            dom.after_paint(self._start_sync)

    def _start_sync(self) -> None:
        dom.spawn(self.sync())

    async def _read(self) -> None:
        stored = await self._database.read()
        meanwhile = {key: self._known_entry(key) for key in self._known_keys}
        self._known, self._is_read = stored, True
        self._known_keys = set(json.loads(window.JSON.stringify(window.Array.from_(stored.keys()))))
        for key, entry in meanwhile.items():
            self._remember(key, entry)
        self.on_change()

    async def _write(self) -> None:
        packed = {key: _packed(self.entry(key)) for key in self._unwritten}
        self._unwritten = set()
        try:
            await self._database.write(packed)
        except DatabaseError:
            self._unwritten.update(packed)
            raise
        self._other_tabs.postMessage(json.dumps(packed))
        if self._may_have_grown:  # It takes too long to do after every move.
            self._may_have_grown = False
            self._trim_local()

    def _trim_local(self) -> None:
        """Forget the oldest local entries, once the database has them."""
        newest_first = sorted([(self._local.get(key), key) for key in self._local.keys()], reverse=True)  # noqa: SIM118
        characters = 0
        for number, (entry, key) in enumerate(newest_first):
            characters += len(entry.text)
            is_spare = number >= MOST_LOCAL_ENTRIES or characters > MOST_LOCAL_CHARACTERS
            is_safe = key not in self._unwritten and entry == self._known_entry(key)
            if is_spare and is_safe and key != SETTINGS_KEY:
                self._local.forget(key)

    def _hear_from_other_tab(self, message: JsEvent) -> None:
        for key, packed in json.loads(message.data).items():
            self._remember(key, _unpacked(packed))
        self.on_change()


def _packed(entry: Entry) -> str:
    return f"{entry.stamp} {entry.text}"


def _unpacked(packed: str) -> Entry:
    stamp, _, text = packed.partition(" ")
    return Entry(int(stamp), text)
