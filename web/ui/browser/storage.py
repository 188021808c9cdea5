"""The device's store in a browser: it is synced a frame after each write, again after a failure, and between tabs."""

import asyncio
import json

from pyscript import window

from game.session.storage.device_store import DeviceStore, Entry
from ui.browser import dom
from ui.browser.database import BrowserDatabase
from ui.browser.dom import JsEvent
from ui.browser.journal import BrowserJournal

RETRY_SECONDS = 3


class BrowserStore(DeviceStore):
    def __init__(self, prefix: str) -> None:
        super().__init__(BrowserDatabase(prefix), BrowserJournal(prefix), window.Date.now)
        self._retry: asyncio.TimerHandle | None = None
        self._other_tabs = window.BroadcastChannel.new(f"{prefix}entries")
        dom.listen(self._other_tabs, "message", self._hear_from_other_tab)
        self.on_write = lambda: dom.after_paint(self._start_sync)
        self.on_confirmed = lambda entries: self._other_tabs.postMessage(json.dumps(entries))

    async def sync(self) -> bool:
        is_whole = await super().sync()
        if self._retry:
            self._retry.cancel()
        self._retry = None if is_whole else asyncio.get_running_loop().call_later(RETRY_SECONDS, self._start_sync)
        return is_whole

    def _start_sync(self) -> None:
        dom.spawn(self.sync())

    def _hear_from_other_tab(self, message: JsEvent) -> None:
        self.hear({key: Entry(*entry) for key, entry in json.loads(message.data).items()})
