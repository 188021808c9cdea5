"""Checking a backup, an entry at a time, so that a bad one costs only itself. It needs pydantic."""

import json
import re
from collections.abc import Iterator

from game.formats.backup import Backup
from game.formats.reading import read_deck_in_progress, read_record
from game.formats.record import CLIMBERS
from game.session.modes.daily import MOST_STARS, Attempt
from game.session.storage.facts import CLIMB_KEY, DONE_KEY, RESULT_KEY, read_fact
from game.session.storage.migrations import DAMAGE, migrate
from game.session.storage.own_decks import CHOICE_KEY, DECK_KEY
from game.session.storage.people import HAT_KEY, PERSON_KEY, Person
from game.session.storage.progress import Done
from game.session.storage.results import PersonalResult
from game.session.storage.saves import GAME_KEY, RECENT_KEY, Save
from game.session.storage.store import SETTINGS_KEY, MemoryStore, Store


class Check:
    def __init__(self, backup: Backup, store: Store) -> None:
        self._store = store
        self.sound = MemoryStore({key: text for key, text in backup.stored.items() if isinstance(text, str)})
        self.damaged = len(backup.stored) - len(self.sound)

    def steps(self) -> Iterator[float]:
        """Bring the backup up to date, set its damaged entries aside, and yield the share that is done."""
        migrate(self.sound)
        entries = list(self.sound.texts())
        for done, (key, text) in enumerate(entries):
            if text != self._store.get(key) and not _is_sound(key, text):
                self.damaged += 1
                self._set_aside(key, text)
            yield done / len(entries)

    def _set_aside(self, key: str, text: str) -> None:
        """Remove a damaged entry from `sound`, unless it is a game.

        A game is kept for its owner to download or salvage, but is no longer opened on trust.
        """
        if not key.startswith(GAME_KEY):
            self.sound.remove(key)
        elif (save := Save.read(key, text)).is_intact:
            self.sound.set(key, save.with_heading(checksum=None).text)


def _is_sound(key: str, text: str) -> bool:
    try:
        if key.startswith(GAME_KEY):
            save = Save.read(key, text)
            record, trusted = read_record(save.record_text), save.trusted_record()
            return bool(save.mode) and (not trusted or trusted.to_data() == record._replace(id=save.id).to_data())
        if key.startswith(DECK_KEY):
            return isinstance(json.loads(text), dict) and bool(read_deck_in_progress(text))
        if key == SETTINGS_KEY:
            return all(isinstance(value, str | bool) for value in json.loads(text).values())
    except DAMAGE:
        return False
    if key.startswith(CLIMB_KEY):
        attempt = read_fact(text, Attempt())
        return attempt is not None and 0 <= attempt.stars <= MOST_STARS
    if key.startswith(RESULT_KEY):
        return read_fact(text, PersonalResult()) is not None
    if key.startswith(DONE_KEY):
        return read_fact(text, Done()) is not None
    if key.startswith(PERSON_KEY):
        person = read_fact(text, Person())
        return person is not None and person.climber in CLIMBERS
    is_known = key in (CHOICE_KEY, RECENT_KEY) or key.partition(":")[0] == HAT_KEY
    return is_known and re.fullmatch(r"[\w: -]*", text) is not None
