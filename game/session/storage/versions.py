"""How a game that comes in a link, a file or a backup stands to the saves of the same game."""

from typing import Literal, NamedTuple

from game.formats.record import Record
from game.session.storage.saves import Save, saves
from game.session.storage.store import Store


class Arrival(NamedTuple):
    kind: Literal["new", "same", "later", "earlier", "parted"]
    save: Save | None = None  # the nearest
    moves_shared: int = 0


def arrival_of(record: Record, store: Store) -> Arrival:
    """Its moves must be as a session writes them."""
    found = [
        _compared(record, save, known)
        for save in saves(store)
        if save.id == record.id != "" and (known := save.trusted_record())
    ]
    return max(found, key=lambda it: (it.moves_shared, it.kind == "same", it.kind != "parted"), default=Arrival("new"))


def _compared(record: Record, save: Save, known: Record) -> Arrival:
    if (record.start, record.seed, record.deck.data) != (known.start, known.seed, known.deck.data):
        return Arrival("parted", save)
    pairs = list(zip(record.moves, known.moves, strict=False))
    shared = next((number for number, (theirs, ours) in enumerate(pairs) if theirs != ours), len(pairs))
    if shared < len(pairs):
        return Arrival("parted", save, shared)
    lead = len(record.moves) - len(known.moves)
    return Arrival("later" if lead > 0 else "earlier" if lead else "same", save, shared)
