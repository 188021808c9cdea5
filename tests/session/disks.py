"""A database and a journal that can be slow, fail or be full, for the real `DeviceStore`."""

import asyncio
from itertools import count

from game.session.storage.device_store import NO_ENTRY, DatabaseError, DeviceStore


class Disk(dict):
    """It outlasts the page, like the journal."""

    is_slow = False
    is_unreadable = False
    room = float("inf")  # characters

    async def read(self):
        await self._in_its_own_time()
        if self.is_unreadable:
            raise DatabaseError
        return dict(self)

    async def write(self, entries):
        await self._in_its_own_time()
        if size({**self, **entries}) > max(self.room, size(self)):
            raise DatabaseError
        self.update(entries)

    async def _in_its_own_time(self):
        while self.is_slow:
            await asyncio.sleep(0)


class Journal:
    def __init__(self):
        self.kept = {}
        self.is_full = False

    def entries(self):
        return dict(self.kept)

    def get(self, key):
        return self.kept.get(key, NO_ENTRY)

    def put(self, key, entry):
        if not self.is_full:
            self.kept[key] = entry

    def forget(self, key):
        self.kept.pop(key, None)


def size(entries):
    return sum(len(entry.text) for entry in entries.values())


_clock = count(1)


def store_on(disk, journal):
    """The store of a page that has only just started, and has yet to read the disk."""
    return DeviceStore(disk, journal, lambda: next(_clock))
