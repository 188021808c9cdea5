"""An IndexedDB database of texts by key. Each call stands alone, so one that fails harms no later one."""

import asyncio
from collections.abc import Mapping

from pyodide.ffi import JsException, create_once_callable
from pyscript import window

from ui.browser import dom
from ui.browser.dom import JsObject

TABLE = "entries"
PATIENCE_SECONDS = 20  # Safari can cut a connection without a word.


class DatabaseError(Exception):
    pass


class Database:
    def __init__(self, name: str) -> None:
        self._name = name
        self._connection: JsObject = None

    async def read(self) -> JsObject:
        """Everything, as a JavaScript Map. Years of games would be slow to bring into Python, and are seldom needed."""
        try:
            transaction = (await self._connected()).transaction(TABLE)
            request = transaction.objectStore(TABLE).getAll()
            await succeeded(transaction, "complete")
        except (JsException, AttributeError, DatabaseError) as failure:
            raise self._dropped() from failure
        return window.Map.new(request.result)

    async def write(self, texts: Mapping[str, str]) -> None:
        """It returns once all the texts are on the disk. If it fails, none is."""
        try:
            transaction = (await self._connected()).transaction(TABLE, "readwrite", dom.as_js({"durability": "strict"}))
            table = transaction.objectStore(TABLE)
            for key, text in texts.items():
                table.put(window.Array.of(key, text), key)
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
