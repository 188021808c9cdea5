"""Format 2 kept a copy of each game in `pyscript.storage`. A game that did not fit elsewhere is only there."""

import json
from contextlib import suppress

from pyodide.ffi import JsException, create_once_callable
from pyscript import window

from game.session.storage.device_store import DatabaseError
from ui.browser.database import succeeded
from ui.browser.storage import BrowserStore


async def take_over_old_copy(prefix: str, store: BrowserStore) -> None:
    """It is merged like a backup, and is deleted once the store has its games on disk."""
    name = f"IDBMap/@pyscript/{prefix}"
    with suppress(JsException, AttributeError, DatabaseError):
        games = await _games_in(name)
        if not await store.sync():
            return
        # A key with a stamp has been saved or deleted since.
        missing = {key: text for key, text in games.items() if store.entry(key).stamp == 0 and store.get(key) != text}
        if missing:
            from game.session.storage.backups import merge_own

            merge_own(missing, store)
            store.on_change()
        if await store.sync():
            window.indexedDB.deleteDatabase(name)


async def _games_in(name: str) -> dict[str, str]:
    opening = window.indexedDB.open(name)
    opening.onupgradeneeded = create_once_callable(lambda _: opening.transaction.abort())  # There is none to read.
    await succeeded(opening, "success")
    try:
        transaction = opening.result.transaction("entries")
        keys, values = transaction.objectStore("entries").getAllKeys(), transaction.objectStore("entries").getAll()
        await succeeded(transaction, "complete")
    finally:
        opening.result.close()
    # PyScript stores a text as the last item of a JSON list.
    return {key: json.loads(value)[-1] for key, value in zip(keys.result, values.result, strict=True)}
