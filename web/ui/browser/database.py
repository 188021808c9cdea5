"""An IndexedDB database of stamped texts by key. Each call stands alone, so one that fails harms no later one."""

import asyncio
import json
from collections.abc import Iterator, Mapping

from pyodide.ffi import JsException, create_once_callable
from pyscript import window

from game.session.storage.device_store import DatabaseError, Entries, Entry
from ui.browser import dom
from ui.browser.dom import JsObject

TABLE = "entries"
PATIENCE_SECONDS = 20  # Safari can cut a connection without a word.


class _Rows(Mapping[str, Entry]):
    """They stay in JavaScript. Years of games would be slow to bring into Python, and are seldom needed."""

    def __init__(self, rows: JsObject) -> None:
        self._rows = window.Map.new(rows)
        self._keys: set[str] = set(json.loads(window.JSON.stringify(window.Array.from_(self._rows.keys()))))

    def __getitem__(self, key: str) -> Entry:
        if key not in self._keys:
            raise KeyError(key)
        stamp, _, text = self._rows.get(key).partition(" ")
        return Entry(int(stamp), text)

    def __iter__(self) -> Iterator[str]:
        return iter(self._keys)

    def __len__(self) -> int:
        return len(self._keys)


class BrowserDatabase:
    def __init__(self, name: str) -> None:
        self._name = name
        self._connection: JsObject = None

    async def read(self) -> Entries:
        try:
            transaction = (await self._connected()).transaction(TABLE)
            request = transaction.objectStore(TABLE).getAll()
            await succeeded(transaction, "complete")
        except (JsException, AttributeError, DatabaseError) as failure:
            raise self._dropped() from failure
        return _Rows(request.result)

    async def write(self, entries: Entries) -> None:
        try:
            transaction = (await self._connected()).transaction(TABLE, "readwrite", dom.as_js({"durability": "strict"}))
            table = transaction.objectStore(TABLE)
            for key, (stamp, text) in entries.items():
                table.put(window.Array.of(key, f"{stamp} {text}"), key)
            await succeeded(transaction, "complete")
        except (JsException, AttributeError, DatabaseError) as failure:
            raise self._dropped() from failure

    async def _connected(self) -> JsObject:
        if not self._connection:
            request = window.indexedDB.open(self._name)
            request.onupgradeneeded = create_once_callable(lambda _: request.result.createObjectStore(TABLE))
            await succeeded(request, "success")
            self._connection = request.result
        return self._connection

    def _dropped(self) -> DatabaseError:
        """The next call makes a new connection."""
        if self._connection:
            self._connection.close()
        self._connection = None
        return DatabaseError()


async def succeeded(work: JsObject, event: str) -> None:
    """Wait until a request or a transaction has fired this event."""

    def listen(resolve: JsObject, _: JsObject) -> None:
        for name in (event, "error", "abort"):
            work.addEventListener(name, resolve)

    ended = asyncio.ensure_future(window.Promise.new(listen))
    await asyncio.wait([ended], timeout=PATIENCE_SECONDS)
    if not ended.done() or ended.result().type != event:
        raise DatabaseError
