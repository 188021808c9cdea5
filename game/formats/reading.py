"""Reading deck files, records, backups and links. All outside data comes in through this module."""

import re
from collections.abc import Mapping
from typing import Any

from game.decks import DECK_NAMES
from game.errors import BadFile, GameError, excerpt
from game.formats import backup, limits, link
from game.formats.backup import BACKUP_VERSION, Backup
from game.formats.models import BackupModel, DeckModel, RecordModel
from game.formats.problems import Problem
from game.formats.record import FORMAT_VERSION, Record
from game.formats.text import decode, is_json, parse
from game.formats.validation import validated
from game.rules.deck import Deck

_DECK_LINE = re.compile(r"""^\W{0,40}(?:cards|board)["']? *[]=.:]""", re.MULTILINE | re.IGNORECASE)
_FENCE = re.compile(r"\A```(?:toml|json)?$|^```(?=\s*+\Z)", re.MULTILINE)  # a Markdown code fence from a chat
_LIKE_JSON = re.compile(r"\s*+(?:\[\s*+[\[\]{\d]|[/#].*+\n\s*+\{)")  # a list, or JSON after a comment
_TOML_LINE = re.compile(r"^[^=\n]{1,80}=|^\s*\[\w", re.MULTILINE)


def read_anything(content: bytes | str) -> Record | Deck | Backup:
    """Read a record, a deck or a backup, telling from the content which it is."""
    text = decode(content, limits.BACKUP_BYTES)
    if is_json(text) and f'"{backup.MARK}"' in text[:200]:
        return _backup(text)
    if len(content) > limits.FILE_BYTES:
        raise BadFile(Problem.TOO_LARGE, limit=limits.FILE_BYTES)
    data = _data(text)
    return checked_deck(data) if _is_deck(data) else _record(data, None)


def read_deck(content: bytes | str) -> Deck:
    """Read a deck from TOML, JSON or a link. Given a record, return the record's deck."""
    data = _data(decode(content))
    is_record = isinstance(data, dict) and not data.keys().isdisjoint(("setup", "position"))
    return _record(data, None).deck if is_record else checked_deck(data)


def checked_deck(data: object) -> Deck:
    return Deck(validated(DeckModel, data))


def read_record(content: bytes | str | Mapping[str, Any], deck: Deck | None = None) -> Record:
    """Read a record, a link to one, or a bare position. `deck` is used if it carries none. Moves are not checked."""
    data = dict(content) if isinstance(content, Mapping) else _data(decode(content))
    if _is_deck(data):
        raise BadFile(Problem.IS_DECK)
    return _record(data, deck)


def _data(text: str) -> Any:
    text = _FENCE.sub("", text)
    if not (is_json(text) or _DECK_LINE.search(text)) and link.is_link(text):
        return parse(decode(link.unpack(text)), "JSON")
    if is_json(text) or _LIKE_JSON.match(text):
        return parse(text, "JSON")
    if not (_DECK_LINE.search(text) or _TOML_LINE.search(text)):
        raise BadFile(Problem.IS_NOTHING_KNOWN)
    return parse(text, "TOML")


def _is_deck(data: Any) -> bool:
    if not isinstance(data, dict) or not data.keys().isdisjoint(("setup", "position", "mode", "players", "moves")):
        return False
    return not data.keys().isdisjoint(("cards", "board"))


def _record(data: Any, deck: Deck | None) -> Record:
    named = {}
    if isinstance(data, dict):
        if backup.MARK in data:
            raise BadFile(Problem.IS_BACKUP)
        _refuse_newer(data.get("format_version"), FORMAT_VERSION)
        if isinstance(data.get("players"), list) and data.keys().isdisjoint(("moves", "position", "setup")):
            data = {"position": data}
        if isinstance(name := data.get("deck"), str):
            named = {"deck": " ".join(name.casefold().split())}
            if named["deck"] not in DECK_NAMES:
                raise BadFile(Problem.NEWER_DECK, word=excerpt(name)).suggest(name, DECK_NAMES)
            data = {**data, "deck": None}
    return Record.from_data(validated(RecordModel, data) | named, deck)


def _backup(text: str) -> Backup:
    try:
        data = parse(text, "JSON")
        _refuse_newer(data.get(backup.MARK), BACKUP_VERSION)
        fields = validated(BackupModel, data)
    except GameError as error:
        raise error if error.cause is Problem.NEWER_FORMAT else BadFile(Problem.DAMAGED_BACKUP) from None
    if (found := Backup(fields["stored"])).checksum != fields["checksum"]:
        raise BadFile(Problem.DAMAGED_BACKUP)
    return found


def _refuse_newer(version: object, known: int) -> None:
    """Refuse a newer format. This comes before validation, which would only complain of unknown fields."""
    if isinstance(version, int) and version > known:
        raise BadFile(Problem.NEWER_FORMAT, version=excerpt(version), known=known)
