"""Reading and validating the deck files, records, backups and links that come from outside.

What the game wrote itself, such as a shipped deck or an intact save, is read elsewhere, on trust.
"""

import re
from collections.abc import Mapping
from typing import Any

from game.decks import DECK_NAMES
from game.decks.cliffs import CLIFFS
from game.errors import BadFile, GameError, excerpt
from game.formats import backup, limits, link
from game.formats.backup import BACKUP_VERSION, Backup
from game.formats.models import BackupModel, DeckModel, RecordModel
from game.formats.problems import Problem
from game.formats.record import FORMAT_VERSION, Record
from game.formats.text import Language, Parsed, decode, parse, with_plain_spaces
from game.formats.validation import validated
from game.rules.deck import Deck

_FENCE = re.compile(r"\A(\s*+)`++(?:toml|json|text)?|(?<!`)`++(?=\s*+\Z)", re.IGNORECASE)  # Markdown, from a chat
_JSON_OBJECT = re.compile(r"\s*+\{\s*+(?!\w++://)")  # but not a link in curly brackets
_LIKE_JSON = re.compile(r"\s*+(?:\[\s*+[\[\]{\d]|[/#].*+\n\s*+\{|\"\w++\" *+:)")  # a list, a comment first, or no `{`
_DECK_LINE = re.compile(r"""^\W{0,40}(?:cards|board|cliff)["']? *[]=.:]""", re.MULTILINE | re.IGNORECASE)
_TOML_LINE = re.compile(r"""^[ \t]*+(?:[\w"'. \t-]++=|\[[ \t"']*+\w)""", re.MULTILINE)


def read_anything(content: bytes | str) -> Record | Deck | Backup:
    """Read a record, a deck or a backup, telling from its fields which it is."""
    text = decode(content, limits.BACKUP_BYTES)
    may_be_backup, is_too_large = f'"{backup.MARK}"' in text, len(content) > limits.FILE_BYTES
    if is_too_large and not may_be_backup:
        raise BadFile(Problem.TOO_LARGE, limit=limits.FILE_BYTES)
    try:
        parsed = _parsed(text)
    except BadFile:
        if may_be_backup:  # Nobody types a backup, so the place of the damage would be of no use.
            raise BadFile(Problem.DAMAGED_BACKUP) from None
        raise
    if _is_backup(parsed.data):
        return _backup(parsed)
    if is_too_large:
        raise BadFile(Problem.TOO_LARGE, limit=limits.FILE_BYTES)
    return _deck(parsed) if _is_deck(parsed.data) else _record(parsed, None)


def read_deck(content: bytes | str) -> Deck:
    """Read a deck from TOML, JSON or a link. Given a record, return the record's deck."""
    parsed = _parsed(decode(content))
    if _is_backup(parsed.data):
        raise BadFile(Problem.IS_BACKUP)
    return _record(parsed, None).deck if _has_any(parsed.data, "setup", "position") else _deck(parsed)


def read_deck_in_progress(text: str) -> Deck:
    """Read a deck that the editor has stored. It may have no cards yet."""
    data = _parsed(text).data
    if not (isinstance(data, dict) and data.get("cards") == {}):
        return read_deck(text)
    stand_in = {"card": {"kind": "path", "count": 0, "shape": ["#"]}}  # so that the rest can be validated
    return Deck({**checked_deck(data | {"cards": stand_in}).data, "cards": {}})


def checked_deck(data: object) -> Deck:
    return _deck(Parsed(data))


def read_record(content: bytes | str | Mapping[str, Any], deck: Deck | None = None) -> Record:
    """Read a record, a link to one, or a bare position. `deck` is used if it carries none. Moves are not checked."""
    parsed = Parsed(dict(content)) if isinstance(content, Mapping) else _parsed(decode(content))
    if _is_backup(parsed.data):
        raise BadFile(Problem.IS_BACKUP)
    if _is_deck(parsed.data):
        raise BadFile(Problem.IS_DECK)
    return _record(parsed, deck)


def _parsed(text: str) -> Parsed:
    text = _FENCE.sub(r"\1", text)
    if language := _language_of(text):
        return parse(text, language)
    parsed = parse(decode(link.unpack(text)), "JSON")
    if _is_backup(parsed.data):  # Following a link must never change the settings or the results.
        raise BadFile(Problem.BROKEN_LINK)
    return parsed


def _language_of(text: str) -> Language | None:
    """The language that the text is meant to be in, even if it has a typo. A link has none."""
    text = with_plain_spaces(text)
    if _JSON_OBJECT.match(text):
        return "JSON"
    has_deck_line = _DECK_LINE.search(text) is not None
    if not has_deck_line and link.is_link(text):
        return None
    if _LIKE_JSON.match(text):
        return "JSON"
    if has_deck_line or _TOML_LINE.search(text):
        return "TOML"
    raise BadFile(Problem.IS_NOTHING_KNOWN)


def _has_any(data: Any, *fields: str) -> bool:
    return isinstance(data, dict) and not data.keys().isdisjoint(fields)


def _is_backup(data: Any) -> bool:
    return _has_any(data, backup.MARK)


def _is_deck(data: Any) -> bool:
    is_game = _has_any(data, "setup", "position", "mode", "players", "moves")
    return _has_any(data, "cards", "board", "cliff") and not is_game


def _deck(parsed: Parsed) -> Deck:
    return Deck(validated(DeckModel, parsed.data, parsed.line_of))


def _record(parsed: Parsed, deck: Deck | None) -> Record:
    data, named = parsed.data, {}
    if isinstance(data, dict):
        _refuse_newer(data.get("format_version"), FORMAT_VERSION)
        if isinstance(data.get("players"), list) and not _has_any(data, "moves", "position", "setup"):
            data = {"position": data}
        if isinstance(cliff := data.get("cliff"), str) and cliff.strip().casefold() not in CLIFFS:
            raise BadFile(Problem.NEWER_CLIFF, word=excerpt(cliff)).suggest(cliff, CLIFFS)
        if isinstance(name := data.get("deck"), str):
            named = {"deck": " ".join(name.casefold().split())}
            if named["deck"] not in DECK_NAMES:
                raise BadFile(Problem.NEWER_DECK, word=excerpt(name)).suggest(name, DECK_NAMES)
            data = {**data, "deck": None}
    return Record.from_data(validated(RecordModel, data, parsed.line_of) | named, deck)


def _backup(parsed: Parsed) -> Backup:
    _refuse_newer(parsed.data[backup.MARK], BACKUP_VERSION)
    try:
        fields = validated(BackupModel, parsed.data)
    except GameError:
        raise BadFile(Problem.DAMAGED_BACKUP) from None
    if (found := Backup(fields["stored"])).checksum != fields["checksum"]:
        raise BadFile(Problem.DAMAGED_BACKUP)
    return found


def _refuse_newer(version: object, known: int) -> None:
    """Refuse a newer format. This comes before validation, which would only complain of unknown fields."""
    if isinstance(version, int) and version > known:
        raise BadFile(Problem.NEWER_FORMAT, version=excerpt(version), known=known)
