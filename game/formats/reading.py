"""The one door for outside data: deck files, records and links."""

from collections.abc import Mapping
from typing import Any

from game.errors import BadFile, excerpt
from game.formats import link
from game.formats.models import DeckModel, RecordModel
from game.formats.problems import Problem
from game.formats.record import FORMAT_VERSION, Record
from game.formats.text import decode, parse
from game.formats.validation import validated
from game.rules.deck import Deck


def read_deck(content: bytes | str) -> Deck:
    """A deck file in TOML, or in JSON as it stands in a record."""
    text = decode(content)
    return Deck(validated(DeckModel, parse(text, "JSON" if text.lstrip().startswith("{") else "TOML")))


def read_record(content: bytes | str | Mapping[str, Any], deck: Deck | None = None) -> Record:
    """A record, a link that carries one, or a position alone. `deck` serves if it has none. No move is checked yet."""
    data = dict(content) if isinstance(content, Mapping) else _record_data(decode(content))
    if isinstance(data, dict):
        version = data.get("format_version")
        # Before validation, which would only stumble over the newer fields.
        if isinstance(version, int) and version > FORMAT_VERSION:
            raise BadFile(Problem.NEWER_FORMAT, version=excerpt(version), known=FORMAT_VERSION)
        if isinstance(data.get("players"), list) and data.keys().isdisjoint(("moves", "position", "setup")):
            data = {"position": data}
    return Record.from_data(validated(RecordModel, data), deck)


def _record_data(text: str) -> Any:
    if not text.lstrip().startswith(("{", "[")) and link.is_link(text):
        text = decode(link.unpack(text))
    return parse(text, "JSON")
