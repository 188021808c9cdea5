"""The bots' worker, run by PyScript in an interpreter of its own, so that their thinking never holds up the page."""

import asyncio

from js import navigator
from pyodide.ffi import create_proxy

import game.session.jobs.suggesting  # noqa: F401  (Importing the bots now spares the first question the wait.)
from game.session.jobs.running import work


async def hold_lock(name: str) -> None:
    """For the rest of this worker's life."""
    is_held = asyncio.Event()

    async def hold(_: object) -> None:
        is_held.set()
        await _never.wait()

    navigator.locks.request(name, create_proxy(hold))
    await is_held.wait()


_never = asyncio.Event()
__export__ = [work.__name__, hold_lock.__name__]
