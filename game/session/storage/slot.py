"""Saving an open game as it goes."""

import json

from game.formats.record import FORMAT_VERSION
from game.session.apart.post import Post
from game.session.storage.saves import GAME_KEY, Save, apart_heading, checksum, drop_from_recent, free_key, put_first
from game.session.storage.store import Store
from game.session.table.session import Session


class Slot:
    """Where one open game is saved."""

    def __init__(self, store: Store, save: Save) -> None:
        self._store = store
        self.key = save.key
        self._text = save.text  # as this tab last wrote or read it
        self._is_open = save.is_open
        self.post = save.post

    @classmethod
    def new(cls, store: Store, game: str) -> "Slot":
        """A slot for a game that has no save yet.

        The key is made from the game's id, so that two tabs which open one link find each other's save.
        """
        return cls(store, Save(free_key(store, GAME_KEY + game), ""))

    @property
    def is_new(self) -> bool:
        return not self._text

    @property
    def has_moved_on(self) -> bool:
        """Whether another tab has saved over what this one last wrote or read."""
        return self._store.get(self.key) not in (None, self._text)

    def save(self, session: Session, now: float) -> None:
        """Save the game. If another tab has saved it meanwhile, this version goes beside that one, under a new key."""
        if self.has_moved_on:
            self.key = free_key(self._store, self.key)
        was_listed = self._is_open and self._store.get(self.key) is not None
        self._text = _text_of(session, self.post, now)
        self._is_open = session.result is None or (session.is_apart and not self.post.has_sent(session))
        self._store.set(self.key, self._text)
        if not self._is_open:
            drop_from_recent(self._store, self.key)
        elif not was_listed:
            self.note_shown()

    def note_shown(self) -> None:
        if self._is_open:
            put_first(self._store, self.key)


def _text_of(session: Session, post: Post, now: float) -> str:
    record = session.record
    body = record.to_short_json()
    heading = {
        "saved_at": now,
        "format_version": FORMAT_VERSION,
        "checksum": checksum(body),
        "mode": session.ruleset.mode,
        "round": session.view().round,
        "over": session.result is not None,
        "players": session.table.to_data()["players"],
        "id": record.id,
        "moves": session.moves_made,
        "to_act": session.to_act,
        "result": session.result,
        "cliff": record.deck.cliff.name if record.deck.cliff else "",
        "daily": record.daily,
        "climb": record.climb,
        "practice": record.practice,
        "apart": apart_heading(session.seats.here, post),
    }
    return f"{json.dumps(heading)}\n{body}"
