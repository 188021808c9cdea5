"""Backing up the store, and merging a backup into it. Nothing that is there is lost."""

import json
from contextlib import suppress
from typing import NamedTuple, get_args

from game.formats.backup import Backup
from game.session.editor.workshop import UNDO_KEY
from game.session.modes import daily
from game.session.storage.own_decks import DECK_KEY, new_key, own_decks
from game.session.storage.progress import Course
from game.session.storage.saves import GAME_KEY, Save, add_save, saves
from game.session.storage.store import Store, with_words
from game.session.storage.versions import arrival_of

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
    """Its intact games must have been validated. To restore it again changes nothing."""
    games = [fitted for save in games_in(backup) if (fitted := _add_game(save, store)) is not None]
    decks, others = [], []
    known_decks = {store.get(key) for key in own_decks(store)}
    for key, text in backup.stored.items():
        if key.partition(":")[0] == DECK_KEY:
            if text not in known_decks:
                decks.append(store.set(new_key() if store.get(key) else key, text))
        elif not key.startswith((GAME_KEY, UNDO_KEY)) and (merged := _merged(key, text, store)) != store.get(key):
            others.append(store.set(key, merged))
    return Restored(len(games), len(decks), len(others), all(games + decks + others))


def _add_game(save: Save, store: Store) -> bool | None:
    """None if the store has it already."""
    if not (record := save.trusted_record()):
        return None if any(save.text == known.text for known in saves(store)) else add_save(store, save)
    kind, known, _ = arrival_of(record, store)
    if kind in ("same", "earlier"):
        return None
    heading, _, body = save.text.partition("\n")
    facts = json.loads(heading) | {"id": save.id}  # That of an old save goes with its key.
    if kind == "later" and known:
        facts |= {"revision": known.revision + 1} | ({} if known.here is None else {"here": known.here})
        return store.set(known.key, f"{json.dumps(facts)}\n{body}")
    return add_save(store, save._replace(text=f"{json.dumps(facts)}\n{body}") if known else save)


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
