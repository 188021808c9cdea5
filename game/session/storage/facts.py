"""Progress as a set of facts, which play only ever adds to. Stars, streaks and tallies are worked out from them.

A fact is whole: it says whose it is and what it was measured against, so nothing that happens later can rescore it.
Each fact has a key of its own. So two tabs never overwrite each other's, and to restore a backup is to take a union.
"""

import json
import zlib
from collections.abc import Iterator, Mapping
from typing import NamedTuple, TypeVar

from game.session.storage.store import Store

RESULT_KEY = "result:"
CLIMB_KEY = "climb:"
DONE_KEY = "done:"

Fact = TypeVar("Fact", bound=NamedTuple)


def add_fact(store: Store, subject: str, fact: NamedTuple) -> None:
    """Store a fact under its subject.

    The key ends in a checksum of the fact, so the same fact is stored once, and another is stored beside it.
    """
    add_fields(store, subject, fact._asdict())


def add_fields(store: Store, subject: str, fields: Mapping[str, object]) -> None:
    text = json.dumps(fields, sort_keys=True)
    key = f"{subject}:{zlib.crc32(text.encode()):08x}"
    if store.get(key) != text:
        store.set(key, text)


def facts(store: Store, prefix: str, blank: Fact) -> Iterator[tuple[str, Fact]]:
    """The subject and the fact for each key that begins with the prefix. A damaged fact is passed over."""
    for key, text in store.texts(prefix):
        if (fact := read_fact(text, blank)) is not None:
            yield key.rpartition(":")[0], fact


def read_fact(text: str, blank: Fact) -> Fact | None:
    """The fact in the text, or None if it is damaged.

    `blank` gives the type of each field, and its value if the text lacks it.
    """
    try:
        found = json.loads(text)
        fields = {name: found.get(name, default) for name, default in blank._asdict().items()}
    except (ValueError, AttributeError, RecursionError):
        return None
    has_right_types = list(map(type, fields.values())) == list(map(type, blank))
    return blank._replace(**fields) if has_right_types else None
