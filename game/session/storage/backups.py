"""Backing up the store, and merging a backup into it. Nothing that is there is lost."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress

from game.formats.backup import Backup
from game.session.apart.post import Post
from game.session.storage.migrations import migrate
from game.session.storage.own_decks import DECK_KEY, UNDO_KEY, is_same_deck, new_key
from game.session.storage.people import give_out, people
from game.session.storage.saves import GAME_KEY, RECENT_KEY, Save, free_key, relist_open_games, saves
from game.session.storage.store import DEVICE_KEY, SETTINGS_KEY, MemoryStore, Store, stored_words
from game.session.storage.versions import compare

_NOT_BACKED_UP = (UNDO_KEY, DEVICE_KEY)


def backup_of(store: Store) -> Backup:
    return Backup({key: text for key, text in store.texts() if not key.startswith(_NOT_BACKED_UP)})


def merge_own(stored: Mapping[str, str], store: Store) -> None:
    """Merge what this device wrote without its database. It needs no checking, and has more than a backup would."""
    theirs = MemoryStore(stored)
    migrate(theirs)
    list(Restore(theirs, store).steps())
    for key, text in theirs.texts():
        if key.startswith(_NOT_BACKED_UP) and not store.get(key):
            store.set(key, text)


class Restore:
    """The merging of one backup. It trusts what it is given, which must have been migrated and checked."""

    def __init__(self, theirs: MemoryStore, store: Store) -> None:
        self._theirs = theirs
        self._store = store
        self._versions: dict[str, list[Save]] = {}  # of the games in the store, by id
        # What has been added or moved on so far.
        self.games = 0
        self.decks = 0
        self.others = 0

    def steps(self) -> Iterator[float]:
        """Do the work a key at a time, and yield the share that is done. Doing it again changes nothing."""
        everybody = people(self._store, self._theirs)
        for store in (self._store, self._theirs):
            give_out(store, people(store) or everybody)
        for save in saves(self._store):
            self._versions.setdefault(save.id, []).append(save)
        known_decks = [text for _, text in self._store.texts(DECK_KEY)]
        for done, (key, text) in enumerate(self._theirs.texts()):
            if key.startswith(GAME_KEY):
                self._merge_game(key, text)
            elif key.startswith(DECK_KEY):
                if not any(is_same_deck(text, known) for known in known_decks):
                    self._store.set(new_key() if self._store.get(key) else key, text)
                    self.decks += 1
            elif not key.startswith((*_NOT_BACKED_UP, RECENT_KEY)):
                self._merge_other(key, text)
            yield done / len(self._theirs)
        relist_open_games(self._store, stored_words(self._theirs, RECENT_KEY))

    def _merge_game(self, key: str, text: str) -> None:
        if self._store.get(key) == text:
            return
        save = Save.read(key, text)
        versions = self._versions.setdefault(save.id, [])
        if any(text == known.text for known in versions):
            return
        record = save.trusted_record() if save.id and versions else None
        kind, known, _ = compare(record, versions) if record else ("new", None, 0)
        if kind in ("same", "earlier"):
            return
        if known and known.here and save.here != known.here:
            # The backup is another player's, and this device keeps its own seats.
            save = save.with_post(known.here, Post(save.moves, save.post.sent))
        if kind == "later" and known:
            versions.remove(known)
            save = save._replace(key=known.key)
        else:
            save = save._replace(key=free_key(self._store, key))
        versions.append(save)
        self._store.set(save.key, save.text)
        self.games += 1

    def _merge_other(self, key: str, text: str) -> None:
        """Merge an entry that is neither a game nor a deck.

        A fact is added if it is new. Of a setting that both have, the device keeps its own.
        """
        ours = self._store.get(key)
        merged = _joined_settings(ours, text) if ours and key == SETTINGS_KEY else ours or text
        if merged != ours:
            self._store.set(key, merged)
            self.others += 1


def _joined_settings(ours: str, theirs: str) -> str:
    with suppress(ValueError, TypeError, AttributeError, RecursionError):
        here, there = json.loads(ours), json.loads(theirs)
        if there.keys() - here.keys():
            return json.dumps(there | here)
    return ours
