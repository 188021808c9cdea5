"""The game that a job is asked about. The last one is remembered, since a review asks about it many times."""

import json
from functools import lru_cache

from game.formats.record import Record
from game.rules.state import State


@lru_cache(maxsize=1)
def replayed(record_json: str) -> tuple[Record, list[State]]:
    """The record and each of its states. The page wrote it, so it is not validated."""
    record = Record.from_data(json.loads(record_json))
    first = record.first_state()
    return record, [first, *(state for _, _, state in record.replay(first))]
