"""The bots' worker, run by PyScript in an interpreter of its own, so that their thinking never holds up the page."""

import asyncio

from js import navigator
from pyodide.ffi import create_proxy

import game.session.jobs.suggesting  # noqa: F401  (Importing the bots now spares the first question the wait.)
from game.session.jobs.running import work


async def hold_lock(name: str) -> bool:
    """Hold it for the rest of this worker's life, and say whether that was allowed: it is not with cookies blocked."""
    is_held: asyncio.Future[bool] = asyncio.Future()

    async def hold(_: object) -> None:
        is_held.set_result(True)
        await _never.wait()

    navigator.locks.request(name, create_proxy(hold)).catch(lambda _: is_held.set_result(False))
    return await is_held


_never = asyncio.Event()
__export__ = [work.__name__, hold_lock.__name__]
