"""The store of one device. The database is the store, and a journal holds the writes that it has yet to confirm.

Until the database has been read, nothing is known about any key. What is written meanwhile is kept *aside*, in the
journal with no stamp. Once the database has been read that is merged like a backup, so it overwrites nothing. The first
two formats kept everything in the journal's place with no stamp, and so come in by the same way.
"""

import asyncio
from collections.abc import Callable, Iterator, Mapping
from typing import Literal, NamedTuple, Protocol

from game.session.storage.migrations import is_outdated, migrate
from game.session.storage.store import SETTINGS_KEY, MemoryStore

Trouble = Literal["", "unread", "unsaved"]


class Entry(NamedTuple):
    stamp: int  # Of two entries for one key, the one with the higher stamp is the newer. It is 0 for one that is aside.
    text: str  # It is empty if the key was removed, so that an older entry cannot bring the key back.


NO_ENTRY = Entry(0, "")
Entries = Mapping[str, Entry]
Keys = set[str]


class DatabaseError(Exception):
    pass


class Database(Protocol):
    async def read(self) -> Entries: ...
    async def write(self, entries: Entries) -> None:
        """Write the entries, and return once all are on the disk. If it raises `DatabaseError`, none is."""


class Journal(Protocol):
    """Where writes are kept until the database has confirmed them.

    It takes an entry at once, even as a tab dies, but it is small and may refuse anything without a word.
    """

    def entries(self) -> dict[str, Entry]: ...
    def get(self, key: str) -> Entry: ...
    def put(self, key: str, entry: Entry) -> None: ...
    def forget(self, key: str) -> None: ...


class DeviceStore:
    def __init__(self, database: Database, journal: Journal, now: Callable[[], float]) -> None:
        self.on_write: Callable[[], None] = lambda: None  # `sync` is due.
        self.on_change: Callable[[], None] = lambda: None  # Entries have come from elsewhere, or `trouble` has changed.
        self.on_confirmed: Callable[[Entries], None] = lambda entries: None  # Other tabs should `hear` of them.
        self._database = database
        self._journal = journal
        self._now = now
        self._read: Entries | None = None
        self._newer: dict[str, Entry] = {}  # written since, here or in another tab
        self._fresh: Keys = set()  # keys that have yet to be offered to the database
        self._refused: Keys = set()
        self._merged: dict[str, Entry] = {}  # what was aside, until the database has all that came of it
        self._written_aside: dict[str, str] = {}  # The journal may have had no room for these.
        self._shown_aside: MemoryStore | None = None
        self._one_at_a_time = asyncio.Lock()

    @property
    def trouble(self) -> Trouble:
        if self._read is None:
            return "unread"
        return "unsaved" if self._refused else ""

    def texts(self, prefix: str = "") -> Iterator[tuple[str, str]]:
        known = self._aside() if self._read is None else (*self._read, *self._newer)
        for key in sorted({key for key in (*known, SETTINGS_KEY) if key.startswith(prefix)}):
            if text := self.get(key):
                yield key, text

    def get(self, key: str) -> str | None:
        if key == SETTINGS_KEY and (settings := self._journal.get(key).text):
            return settings
        return (self._aside().get(key) if self._read is None else self.entry(key).text) or None

    def set(self, key: str, text: str) -> None:
        if self._read is None:
            self._aside()[key] = self._written_aside[key] = text
            self._journal.put(key, Entry(0, text))
            return
        # The clock may have been set back, so a stamp is also higher than the last.
        entry = self._newer[key] = Entry(max(int(self._now()), self.entry(key).stamp + 1), text)
        self._journal.put(key, entry)
        is_due = bool(self._fresh)
        self._fresh.add(key)
        if not is_due:
            self.on_write()

    def remove(self, key: str) -> None:
        self.set(key, "")

    def entry(self, key: str) -> Entry:
        return self._newer.get(key) or (self._read or {}).get(key, NO_ENTRY)

    def hear(self, entries: Entries) -> None:
        """Take in what another tab has stored."""
        for key, entry in entries.items():
            if entry.stamp > self.entry(key).stamp:
                self._newer[key] = entry
        self.on_change()

    async def sync(self) -> bool:
        """Read the database if that is still to do, and write what it lacks. Returns whether it now has everything."""
        async with self._one_at_a_time:
            before = self.trouble
            if self._read is None:
                try:
                    self._take_over(await self._database.read())
                except DatabaseError:
                    return False
                before = ""
                self.on_change()
            # What has been refused goes by itself, or it would hold back a deletion that makes room for it.
            earlier = self._refused - self._fresh
            await self._write(set(self._fresh))
            await self._write(earlier)
            if not (self._fresh or self._refused):
                self._forget(self._merged)
                self._merged = {}
            if self.trouble != before:
                self.on_change()
            return not self._refused

    def _aside(self) -> MemoryStore:
        """All that can be known without the database."""
        if self._shown_aside is None:
            self._shown_aside = MemoryStore({key: entry.text for key, entry in self._journal.entries().items()})
            migrate(self._shown_aside)
        return self._shown_aside

    def _take_over(self, read: Entries) -> None:
        self._read, self._shown_aside = read, None
        self._newer = {key: it for key, it in self._newer.items() if it.stamp > read.get(key, NO_ENTRY).stamp}
        for key, entry in self._journal.entries().items():
            if not entry.stamp:
                self._merged[key] = entry
            elif entry.stamp > self.entry(key).stamp:
                self._newer[key] = entry
                self._fresh.add(key)
            else:
                self._forget({key: entry})
        if not self._journal.get(SETTINGS_KEY).text and self.entry(SETTINGS_KEY).text:
            self._journal.put(SETTINGS_KEY, self.entry(SETTINGS_KEY))
        aside = {key: entry.text for key, entry in self._merged.items()} | self._written_aside
        aside.pop(SETTINGS_KEY, None)
        if is_outdated(self):
            migrate(self)
        if aside:
            from game.session.storage.backups import merge_own

            merge_own(aside, self)

    async def _write(self, keys: Keys) -> None:
        if not keys:
            return
        entries = {key: self._newer[key] for key in keys}
        self._fresh -= keys
        try:
            await self._database.write(entries)
        except DatabaseError:
            self._refused |= keys
            return
        self._refused -= keys
        self._forget(entries)
        self.on_confirmed(entries)

    def _forget(self, entries: Entries) -> None:
        """Take these out of the journal, unless they have been written again.

        The settings stay, since the start screen needs them.
        """
        for key, entry in entries.items():
            if key != SETTINGS_KEY and self._journal.get(key) == entry:
                self._journal.forget(key)
