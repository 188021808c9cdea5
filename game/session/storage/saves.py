"""Saved games. Each has its own key, so a damaged one harms no other."""

import json
import zlib
from collections.abc import Iterable, Iterator
from typing import NamedTuple, get_args

from game.formats.record import CLIMBERS, FORMAT_VERSION, Player, Record, Table, fresh_id
from game.rules.cards import Mode
from game.rules.moves import NOBODY, Level, Seat
from game.rules.state import Result
from game.session.apart.post import Post
from game.session.storage.store import Store, stored_words
from game.session.table.session import Session

GAME_KEY = "game:"
RECENT_KEY = "recent"  # the keys of the open games, the last on the screen first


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
    moves: int = 0
    to_act: Seat = NOBODY
    result: Result | None = None
    cliff: str = ""
    daily: str = ""
    climb: str = ""
    is_practice: bool = False
    here: tuple[Seat, ...] | None = None  # this device's seats, if the game is played apart
    post: Post = Post()

    @classmethod
    def read(cls, key: str, text: str) -> "Save":
        first_line, _, record = text.partition("\n")
        try:
            heading = json.loads(first_line)
            table = Table.from_data({"players": heading["players"]}, len(heading["players"]))
            seats, apart = range(len(table.players)), heading.get("apart") or {}
            sent = None if apart.get("sent") is None else int(apart["sent"])
            save = cls(
                key,
                text,
                saved_at=float(heading["saved_at"]),
                mode=str(heading["mode"]),
                round=int(heading["round"]),
                is_over=bool(heading["over"]),
                table=table,
                is_intact=heading["checksum"] == checksum(record) and 1 <= heading["format_version"] <= FORMAT_VERSION,
                id=str(heading.get("id", "")),
                moves=int(heading.get("moves", 0)),
                to_act=next((seat for seat in seats if seat == heading.get("to_act")), NOBODY),
                result=heading["result"] if heading.get("result") in (*seats, "won", "lost") else None,
                cliff=str(heading.get("cliff", "")),
                daily=str(heading.get("daily", "")),
                climb=str(heading.get("climb", "")),
                is_practice=bool(heading.get("practice")),
                here=tuple([seat for seat in seats if seat in apart["here"]]) if apart else None,
                post=Post(int(apart.get("sealed") or 0), sent, bool(apart.get("came"))),
            )
        except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RuntimeError):
            return cls(key, text)
        can_be_listed = save.mode in get_args(Mode) and all(map(_is_player, table.players))
        return save if can_be_listed else cls(key, text)

    @property
    def record_text(self) -> str:
        """The text of the record, or the whole text if it is too damaged to tell the record from the heading."""
        record = self.text.partition("\n")[2]
        return record if record.startswith("{") else self.text

    @property
    def is_open(self) -> bool:
        """Whether there is still something to do in it: a move to make, or a result to send."""
        return bool(self.mode) and not self.can_be_cleared

    @property
    def waits_here(self) -> bool:
        """Whether somebody who is away is waiting for a move from this device."""
        if self.here is None or self.to_act == NOBODY:
            return False
        return self.to_act in self.here or bool(self.table.players[self.to_act].bot)

    @property
    def is_to_send(self) -> bool:
        """Whether somebody who is away is waiting for a link, with their turn or the result."""
        return self.here is not None and not self.waits_here and self.post.sent != self.moves

    @property
    def can_be_cleared(self) -> bool:
        return self.is_over and not self.is_to_send

    def trusted_record(self) -> Record | None:
        return Record.from_data(json.loads(self.record_text))._replace(id=self.id) if self.is_intact else None

    def session(self, record: Record) -> Session:
        """The game at this device, given its record."""
        session = Session(record, self.here)
        session.seal(self.post.sealed)
        return session

    def with_post(self, here: tuple[Seat, ...] | None, post: Post) -> "Save":
        return self.with_heading(apart=apart_heading(here, post))

    def with_heading(self, **changes: object) -> "Save":
        first_line, _, record = self.text.partition("\n")
        return Save.read(self.key, f"{json.dumps(json.loads(first_line) | changes)}\n{record}")


def saves(store: Store) -> list[Save]:
    """All the saves. Open games come first, the last on the screen leading. Only the others go by the clock."""
    found = [Save.read(key, text) for key, text in store.texts(GAME_KEY)]
    places = {key: place for place, key in enumerate(stored_words(store, RECENT_KEY))}
    return sorted(found, key=lambda save: (places.get(save.key, len(places)), -save.saved_at, save.key))


def versions_of(store: Store, id: str) -> list[Save]:
    """The saves of one game. Only those that have its id in them are read, since there may be thousands."""
    suspects = [Save.read(key, text) for key, text in store.texts(GAME_KEY) if f'"{id}"' in text] if id else []
    return [save for save in suspects if save.id == id]


def open_games(store: Store) -> Iterator[Save]:
    """The saves of the open games. The last on the screen comes first."""
    listed = (find_save(store, key) for key in stored_words(store, RECENT_KEY))
    return (save for save in listed if save.is_open)


def find_save(store: Store, key: str) -> Save:
    return Save.read(key, store.get(key) or "")


def put_first(store: Store, key: str) -> None:
    store.set(RECENT_KEY, " ".join(dict.fromkeys([key, *stored_words(store, RECENT_KEY)])))


def drop_from_recent(store: Store, key: str) -> None:
    if key in (recent := stored_words(store, RECENT_KEY)):
        store.set(RECENT_KEY, " ".join(other for other in recent if other != key))


def relist_open_games(store: Store, in_this_order: Iterable[str] = ()) -> None:
    """Make the list of open games whole. Those that it lacked come last."""
    found = dict.fromkeys(save.key for save in saves(store) if save.is_open)
    recent = stored_words(store, RECENT_KEY)
    keys = [key for key in dict.fromkeys([*recent, *in_this_order, *found]) if key in found]
    if keys != recent:
        store.set(RECENT_KEY, " ".join(keys))


def delete_save(store: Store, key: str) -> None:
    """Delete a game. Its result is a fact of its own, and stays."""
    store.remove(key)
    drop_from_recent(store, key)


def clear_finished(store: Store) -> Iterator[float]:
    """Delete the finished games one by one, and yield the share that is done."""
    keys = [save.key for save in saves(store) if save.can_be_cleared]
    for done, key in enumerate(keys):
        store.remove(key)
        yield done / len(keys)


def seal_save(store: Store, key: str) -> None:
    """Put the saved moves beyond undo, if the game is played apart. It is for when the game leaves as a file."""
    save = find_save(store, key)
    if save.here is not None and save.post.sealed != save.moves:
        store.set(key, save.with_post(save.here, save.post._replace(sealed=save.moves)).text)


def free_key(store: Store, wanted: str) -> str:
    return GAME_KEY + fresh_id() if wanted == GAME_KEY or store.get(wanted) else wanted


def checksum(record: str) -> int:
    return zlib.crc32(record.encode(errors="replace"))


def apart_heading(here: tuple[Seat, ...] | None, post: Post) -> dict[str, object] | None:
    return None if here is None else {"here": here, **post._asdict()}


def _is_player(player: Player) -> bool:
    return isinstance(player.name, str) and player.climber in CLIMBERS and player.bot in (None, *get_args(Level))
