"""Comparing a game that comes in a link, a file or a backup with the saves of the same game."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from game.formats.record import Record
from game.session.storage.saves import Save


class Comparison(NamedTuple):
    kind: Literal["new", "same", "later", "earlier", "parted"]
    save: Save | None = None  # the save that is most like it
    moves_shared: int = 0


def compare(record: Record, versions: Iterable[Save]) -> Comparison:
    """How the record stands to the save that is most like it.

    Moves are compared as text, so the record's must be spelt as a session writes them.
    """
    found = [_compared(record, save, known) for save in versions if (known := save.trusted_record())]
    return max(
        found, key=lambda it: (it.moves_shared, it.kind == "same", it.kind != "parted"), default=Comparison("new")
    )


def is_same_deal(record: Record, other: Record) -> bool:
    return _deal(record) == _deal(other)


def _deal(record: Record) -> object:
    head_starts = [player.head_start for player in record.table.players]
    return record.start, record.seed, record.deck.data, record.deck.terrain.lines, head_starts


def _compared(record: Record, save: Save, known: Record) -> Comparison:
    if not is_same_deal(record, known):
        return Comparison("parted", save)
    pairs = list(zip(record.moves, known.moves, strict=False))
    shared = next((number for number, (theirs, ours) in enumerate(pairs) if theirs != ours), len(pairs))
    if shared < len(pairs):
        return Comparison("parted", save, shared)
    lead = len(record.moves) - len(known.moves)
    if lead == 0:
        return Comparison("same", save, shared)
    return Comparison("later" if lead > 0 else "earlier", save, shared)
