"""Backing up the store, and merging a backup into it. Nothing that is there is lost."""

import json
from contextlib import suppress
from typing import NamedTuple, get_args

from game.formats.backup import Backup
from game.session.modes import daily
from game.session.storage.migrations import migrate
from game.session.storage.own_decks import DECK_KEY, UNDO_KEY, new_key, own_decks
from game.session.storage.progress import Course
from game.session.storage.saves import GAME_KEY, Save, add_save, saves
from game.session.storage.store import MemoryStore, Store, with_words
from game.session.storage.versions import compare_with_saves

SETTINGS_KEY = "settings"


class Restored(NamedTuple):
    games: int
    decks: int
    others: int
    has_fitted: bool


def backup_of(store: Store) -> Backup:
    return Backup({key: text for key in store.names() if key != UNDO_KEY and (text := store.get(key))})


def games_in(backup: Backup) -> list[Save]:
    return [Save.read(key, text) for key, text in backup.stored.items() if key.startswith(GAME_KEY)]


def restore(backup: Backup, store: Store) -> Restored:
    """The backup's intact games are trusted, so they must have been validated. Restoring twice changes nothing."""
    stored = MemoryStore(backup.stored)
    migrate(stored)
    backup = Backup(stored)
    games = [fitted for save in games_in(backup) if (fitted := _add_game(save, store)) is not None]
    decks, others = [], []
    known_decks = {store.get(key) for key in own_decks(store)}
    for key, text in backup.stored.items():
        if key.startswith(DECK_KEY):
            if text not in known_decks:
                decks.append(store.set(new_key() if store.get(key) else key, text))
        elif not key.startswith((GAME_KEY, UNDO_KEY)) and (merged := _merged(key, text, store)) != store.get(key):
            others.append(store.set(key, merged))
    return Restored(len(games), len(decks), len(others), all(games + decks + others))


def _add_game(save: Save, store: Store) -> bool | None:
    """Returns whether the game could be stored, or None if the store has it already."""
    if not (record := save.trusted_record()):
        return None if any(save.text == known.text for known in saves(store)) else add_save(store, save)
    kind, known, _ = compare_with_saves(record, store)
    if kind in ("same", "earlier"):
        return None
    if kind == "later" and known:
        heading, _, body = save.text.partition("\n")
        facts = json.loads(heading) | {"revision": known.revision + 1}
        if known.here is not None:
            facts["here"] = known.here
        return store.set(known.key, f"{json.dumps(facts)}\n{body}")
    return add_save(store, save)


def _merged(key: str, text: str, store: Store) -> str:
    if not (ours := store.get(key)):
        return text
    if key in get_args(Course):
        return with_words(store, key, *text.split())
    with suppress(ValueError, TypeError, LookupError, AttributeError, RecursionError):
        here, there = json.loads(ours), json.loads(text)
        if key == SETTINGS_KEY and there.keys() - here.keys():
            return json.dumps(there | here)
        if key.startswith(daily.DAILY_KEY) and here["game"] == there["game"] and not here["is_over"]:
            return text
    return ours
