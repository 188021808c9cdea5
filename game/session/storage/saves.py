"""Saved games. Each has its own key, so a damaged one harms no other."""

import json
import zlib
from typing import NamedTuple

from game.formats.record import CLIMBERS, FORMAT_VERSION, Record, Table, fresh_id
from game.rules.moves import NOBODY, Seat
from game.rules.state import Result
from game.session.storage.results import note_result
from game.session.storage.store import Store, stored_words
from game.session.table.session import Session

GAME_KEY = "game:"
RECENT_KEY = "recent"  # the keys of the games that have been on the screen, the last first


class Save(NamedTuple):
    """A saved game. Its text is a heading, which is a line of JSON for the list of games, and then the record."""

    key: str
    text: str
    saved_at: float = 0  # milliseconds since 1970, by a clock that may be wrong
    mode: str = ""  # empty if the first line is damaged
    round: int = 0
    is_over: bool = False
    table: Table = Table(())
    is_intact: bool = False  # the record is as a release wrote it, so it needs no validation
    id: str = ""
    revision: int = 0  # how often it has been written
    to_act: Seat = NOBODY
    result: Result | None = None
    daily: str = ""
    here: tuple[Seat, ...] | None = None  # see `Session`
    sealed: int = 0
    origin: str = ""  # where a second version of a game came from: "tab" or "link"

    @classmethod
    def read(cls, key: str, text: str) -> "Save":
        heading, _, record = text.partition("\n")
        try:
            facts = json.loads(heading)
            table = Table.from_data({"players": facts["players"]}, len(facts["players"]))
            is_intact = facts["checksum"] == _checksum(record) and 1 <= facts["format_version"] <= FORMAT_VERSION
            listed = float(facts["saved_at"]), str(facts["mode"]), int(facts["round"]), bool(facts["over"])
            seats, here = range(len(table.players)), facts.get("here")
            save = cls(key, text, *listed, table, is_intact)._replace(
                id=str(facts.get("id", "")),
                revision=int(facts.get("revision", 0)),
                to_act=next((seat for seat in seats if seat == facts.get("to_act")), NOBODY),
                result=facts["result"] if facts.get("result") in (*seats, "won", "lost") else None,
                daily=str(facts.get("daily", "")),
                here=None if here is None else tuple([seat for seat in seats if seat in here]),
                sealed=int(facts.get("sealed", 0)),
                origin=str(facts.get("origin", "")),
            )
        except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RuntimeError):
            return cls(key, text)
        can_be_listed = all(isinstance(it.name, str) and it.climber in CLIMBERS for it in table.players)
        return save if can_be_listed else cls(key, text)

    @property
    def record_text(self) -> str:
        """The whole text, if it is so damaged that the record cannot be told from the heading."""
        record = self.text.partition("\n")[2]
        return record if record.startswith("{") else self.text

    @property
    def waits_here(self) -> bool:
        """Whether somebody who is away is waiting for a move from this device."""
        return self.here is not None and self.to_act in self.here

    def trusted_record(self) -> Record | None:
        return Record.from_data(json.loads(self.record_text))._replace(id=self.id) if self.is_intact else None


class Slot:
    """Where one open game is saved."""

    def __init__(self, store: Store, save: Save | None = None, origin: str = "") -> None:
        self._store = store
        self._last = save or Save(_new_key(), "", origin=origin)

    @property
    def key(self) -> str:
        return self._last.key

    @property
    def is_new(self) -> bool:
        return not self._last.text

    @property
    def has_moved_on(self) -> bool:
        """Whether another tab has saved over what this one last wrote or read."""
        return self._store.get(self.key) not in (None, self._last.text)

    def save(self, session: Session, now: float) -> bool:
        """If another tab has saved this game meanwhile, this one goes beside it, under a new key."""
        if self.has_moved_on:
            self._last = self._last._replace(key=_new_key(), origin="tab")
            self.note_shown()
        last, record = self._last, session.record
        body = record.to_json()
        heading = {
            "saved_at": now,
            "format_version": FORMAT_VERSION,
            "checksum": _checksum(body),
            "mode": session.ruleset.mode,
            "round": session.view().round,
            "over": session.result is not None,
            "players": record.table.to_data()["players"],
            "id": record.id,
            "revision": last.revision + 1,
            "to_act": session.to_act,
            "result": session.result,
            "daily": record.daily,
            "here": session.here,
            "sealed": session.sealed,
            "origin": last.origin,
        }
        if session.result is not None and last.text and not last.is_over and not record.practice:
            note_result(self._store, record.id, session.ruleset.mode, record.table, session.people, session.result)
        text = f"{json.dumps(heading)}\n{body}"
        self._last = last._replace(text=text, revision=last.revision + 1, is_over=session.result is not None)
        return self._store.set(self.key, text)

    def note_shown(self) -> None:
        others = [key for key in stored_words(self._store, RECENT_KEY) if key != self.key and self._store.get(key)]
        self._store.set(RECENT_KEY, " ".join([self.key, *others]))


def saves(store: Store) -> list[Save]:
    """The game that was last on the screen comes first. Only games that were never shown go by the clock."""
    found = [find_save(store, key) for key in store.names() if key.startswith(GAME_KEY)]
    places = {key: place for place, key in enumerate(stored_words(store, RECENT_KEY))}
    return sorted(found, key=lambda save: (places.get(save.key, len(places)), -save.saved_at, save.key))


def latest_unfinished(store: Store) -> Save | None:
    return next((save for save in saves(store) if save.mode and not save.is_over), None)


def find_save(store: Store, key: str) -> Save:
    return Save.read(key, store.get(key) or "")


def delete_save(store: Store, key: str) -> None:
    """The game's result is stored under a key of its own, and stays."""
    store.remove(key)
    store.set(RECENT_KEY, " ".join(other for other in stored_words(store, RECENT_KEY) if other != key))


def add_save(store: Store, save: Save) -> bool:
    return store.set(_new_key() if store.get(save.key) else save.key, save.text)


def _new_key() -> str:
    return GAME_KEY + fresh_id()


def _checksum(text: str) -> int:
    return zlib.crc32(text.encode(errors="replace"))
