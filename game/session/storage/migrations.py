"""Bringing what earlier releases stored up to date. It runs on the device's store, and on each backup that is restored.

No other module knows the old forms. Running it again changes nothing.
"""

import json
import zlib
from contextlib import suppress

from game.errors import GameError
from game.session.storage.own_decks import CHOICE_KEY, UNDO_KEY, choose, key_for
from game.session.storage.results import note_result
from game.session.storage.saves import GAME_KEY, Save
from game.session.storage.store import Store

ONLY_DECK_KEY = "deck"  # Format 1 kept one deck.


def migrate(store: Store) -> None:
    _move_only_deck(store)
    for key in store.names():
        text = store.get(key) if key.startswith(GAME_KEY) else None
        if text and '"to_act":' not in text.partition("\n")[0]:
            _complete_heading(store, Save.read(key, text))


def _move_only_deck(store: Store) -> None:
    if not (text := store.get(ONLY_DECK_KEY)):
        return
    key = key_for(store, text)
    is_stored = store.set(key, text)
    if store.get(CHOICE_KEY) in (None, ONLY_DECK_KEY):
        choose(store, key)
    with suppress(ValueError, TypeError, RecursionError):
        edited, *steps = json.loads(store.get(UNDO_KEY) or "")
        if edited == ONLY_DECK_KEY:
            store.set(UNDO_KEY, json.dumps([key, *steps]))
    if is_stored:
        store.remove(ONLY_DECK_KEY)


def _complete_heading(store: Store, save: Save) -> None:
    """Format 1's heading has no id, and does not say who must move or who has won. Nor was a result kept for it."""
    if not save.mode:  # The heading is damaged, and the save is left as it is for its owner to download.
        return
    # Results and links already carry the id that is made from the key in this way.
    id = save.id or f"{zlib.crc32(save.key.encode(errors='replace')):08x}"
    facts: dict[str, object] = {"id": id, "to_act": None}
    with suppress(GameError):
        if record := save.trusted_record():
            state = record.last_state()
            facts |= {"to_act": state.to_act, "result": state.result}
            if state.result is not None:
                people = [seat for seat, player in enumerate(save.table.players) if not player.bot]
                note_result(store, id, save.mode, save.table, people, state.result)
    heading, _, body = save.text.partition("\n")
    store.set(save.key, f"{json.dumps(json.loads(heading) | facts)}\n{body}")
