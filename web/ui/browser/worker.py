"""The bots. They think in a worker; while there is none, because it is slow to come or has died, in the page."""

import asyncio

from pyodide.ffi import JsException, create_once_callable
from pyscript import config, create_named_worker, window

from game.rules.shuffle import fresh_seed
from game.session.jobs.running import work
from ui.browser import dom
from ui.browser.dom import JsObject

START_SECONDS = 2  # the longest that it is waited for, once: PyScript never reports a worker that cannot load


class WorkerBots:
    def __init__(self, url: str) -> None:
        self._url = url
        self._worker: JsObject = None
        self._waited_for: asyncio.Task[object] | None = None
        self._is_lost = asyncio.Event()
        self.starting: asyncio.Task[object] | None = None

    def wake(self) -> None:
        if not self.starting:
            self.starting = dom.spawn(self._start())
            self._waited_for = dom.spawn(asyncio.sleep(START_SECONDS))

    async def work(self, job: str, question: str) -> str:
        self.wake()
        assert self.starting
        assert self._waited_for
        await asyncio.wait([self.starting, self._waited_for], return_when=asyncio.FIRST_COMPLETED)
        answer = await self._ask_worker(job, question) if self._worker and not self._is_lost.is_set() else None
        if not answer:
            await dom.next_frame()  # The page is about to be held up.
        return answer or work(job, question)

    async def _ask_worker(self, job: str, question: str) -> str | None:
        """However slow the worker is, it is waited for: the page would be no quicker, and would freeze meanwhile."""
        answer = asyncio.ensure_future(self._worker.work(job, question))
        death = asyncio.ensure_future(self._is_lost.wait())
        try:
            await asyncio.wait([answer, death], return_when=asyncio.FIRST_COMPLETED)
        finally:
            death.cancel()
        if answer.done() and not answer.exception():
            return str(answer.result())
        return None

    async def _start(self) -> None:
        try:
            worker = await create_named_worker(self._url, "bots", {"interpreter": config["interpreter"]})
            # No event tells of a worker's death, but the lock that it holds is then given to whoever waits for it.
            name = f"jungle-ascent bots {fresh_seed()}"
            if (locks := getattr(window.navigator, "locks", None)) and await worker.hold_lock(name):
                dom.ignore_refusal(locks.request(name, create_once_callable(lambda _: self._is_lost.set())))
        except JsException:
            return
        self._worker = worker
