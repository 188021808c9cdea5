"""Work that takes time, and ends in effects. Once it is dropped, nothing comes of it."""

import asyncio
from collections.abc import Callable, Coroutine

from ui.core.effects import Effects


class PendingWork:
    def __init__(self, on_done: Callable[[Effects], None], on_error: Callable[[Exception], None]) -> None:
        self._on_done = on_done
        self._on_error = on_error
        self._tasks: set[asyncio.Task[Effects]] = set()

    @property
    def is_under_way(self) -> bool:
        return bool(self._tasks)

    def start(self, work: Coroutine[object, None, Effects]) -> None:
        task = asyncio.ensure_future(work)
        task.add_done_callback(self._finish)
        self._tasks.add(task)

    def drop(self) -> None:
        for task in self._tasks:
            task.cancel()
        self._tasks.clear()

    def _finish(self, task: asyncio.Task[Effects]) -> None:
        error = None if task.cancelled() else task.exception()
        if task not in self._tasks:
            return
        self._tasks.remove(task)
        if isinstance(error, Exception):
            self._on_error(error)
        else:
            self._on_done(task.result())
