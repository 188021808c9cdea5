"""What the game asks of the device. Any of it may be missing or refused, and the game goes on without."""

import contextlib
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import to_js

from game.formats import limits

_wake_locks: list[Any] = []


async def stay_awake(wanted: bool) -> None:
    with contextlib.suppress(JsException, AttributeError):
        while _wake_locks:
            await _wake_locks.pop().release()
        if wanted:
            _wake_locks.append(await window.navigator.wakeLock.request("screen"))


async def ask_to_keep_storage() -> None:
    with contextlib.suppress(JsException, AttributeError):
        if not await window.navigator.storage.persisted():
            await window.navigator.storage.persist()


async def copy(text: str) -> bool:
    try:
        await window.navigator.clipboard.writeText(text)
    except (JsException, AttributeError):
        return False
    return True


async def content_of(file: Any) -> bytes:
    """At most one byte more than the limit, which is enough for the file to be refused."""
    content: bytes = (await file.slice(0, limits.FILE_BYTES + 1).arrayBuffer()).to_bytes()
    return content


def download(name: str, text: str) -> None:
    link = document.createElement("a")
    link.href = window.URL.createObjectURL(window.Blob.new(to_js([text]), to_js({"type": "application/json"})))
    link.download = name
    link.click()
    window.setTimeout(window.URL.revokeObjectURL.bind(window.URL, link.href), 60_000)
