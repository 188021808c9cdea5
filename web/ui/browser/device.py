"""What the game asks of the device. Any of it may be missing or refused, and the game goes on without."""

import asyncio
from collections.abc import Awaitable
from datetime import date
from functools import cache
from math import ceil
from pathlib import Path

from pyodide.ffi import JsException
from pyscript import window

import bundles
from game.errors import BadFile, excerpt
from game.formats import limits
from game.formats.problems import Problem
from game.session.storage.device_store import Trouble
from game.session.storage.store import DEVICE_KEY
from ui.browser import dom, passing
from ui.browser.dom import JsObject
from ui.browser.old_copy import take_over_old_copy
from ui.browser.storage import BrowserStore
from ui.browser.wake_lock import WakeLock
from ui.core.html import Html
from ui.core.ports import DatePart, Handed

ASKED_KEY = f"{DEVICE_KEY}asked-to-keep"
OPENING_SECONDS = 4
UPDATE_SECONDS = 60
_DATE_PARTS = {
    "moment": {"dateStyle": "medium", "timeStyle": "short"},
    "day": {"day": "numeric", "month": "long"},
    "month": {"month": "long", "year": "numeric"},
    "weekday": {"weekday": "short"},
}
_VALIDATION = Path("/pydantic.bundle")


class BrowserDevice:
    def __init__(self, storage_prefix: str, validation_url: str) -> None:
        self.store = BrowserStore(storage_prefix)
        self.wake_lock = WakeLock()
        self.keeps_storage = True  # until the browser has said
        self._storage_prefix = storage_prefix
        self._validation_url = validation_url
        self._has_validation = False

    async def open_store(self) -> None:
        """If the database is slow, the page starts without it and says so, and is told when it has been read."""
        opening = [dom.spawn(self.store.sync()), dom.spawn(self._learn_if_kept(may_ask=False))]
        await asyncio.wait(opening, timeout=OPENING_SECONDS)
        dom.after_paint(lambda: dom.spawn(take_over_old_copy(self._storage_prefix, self.store)))

    @property
    def storage_trouble(self) -> Trouble:
        return self.store.trouble

    async def is_all_stored(self) -> bool:
        return self.store.trouble != "unread" and await asyncio.shield(self.store.sync())

    @property
    def is_installed(self) -> bool:
        """An iPhone may report another display mode than the manifest asks for."""
        return passing.is_apple_app() or bool(window.matchMedia("(display-mode: standalone)").matches)

    async def load_validation(self) -> None:
        if not self._has_validation:
            await asyncio.shield(self._fetch_validation())  # A promise cannot be cancelled.

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)

    def copy(self, text: str) -> Awaitable[Handed]:
        return passing.copy(text)

    def share(self, text: str) -> Awaitable[Handed]:
        return passing.share(text)

    async def photograph(self, drawing: Html) -> str:
        from ui.browser.pictures import photograph

        return await photograph(drawing)

    def share_picture(self, address: str) -> Awaitable[Handed]:
        from ui.browser.pictures import share_picture

        return share_picture(address)

    def paste(self) -> Awaitable[str]:
        return passing.paste()

    async def fetch_update(self) -> bool:
        """The service worker takes over only once it holds the whole of its release."""
        try:
            registration = await asyncio.shield(window.navigator.serviceWorker.getRegistration())
            await asyncio.shield(registration.update())
            for _ in range(UPDATE_SECONDS * 4):
                coming = registration.installing or registration.waiting
                if not coming and registration.active.state == "activated":
                    break
                await asyncio.sleep(0.25)
            page = await asyncio.shield((await asyncio.shield(window.fetch(self.address()))).text())
        except dom.REFUSALS:
            return False
        return "data-release=" in page and f'data-release="{dom.root.dataset.release}"' not in page

    async def fetch_licences(self) -> str:
        try:
            response = await asyncio.shield(window.fetch("licences.txt"))
            return str(await asyncio.shield(response.text())) if response.ok else ""
        except JsException:
            return ""

    def today(self) -> date:
        now = window.Date.new()
        return date(now.getFullYear(), now.getMonth() + 1, now.getDate())

    def minutes_left_today(self) -> int:
        midnight = window.Date.new().setHours(24, 0, 0, 0)
        return ceil((float(midnight) - self.now()) / 60_000)

    def day_text(self, language: str, day: date, part: DatePart) -> str:
        return str(_date_format(language, part).format(window.Date.new(f"{day}T12:00")))

    def now(self) -> float:
        return float(window.Date.now())

    def date_text(self, language: str, moment: float) -> str:
        return str(_date_format(language, "moment").format(moment))

    def plural_form(self, language: str, count: int) -> str:
        return str(window.Intl.PluralRules.new(language).select(count))

    def address(self) -> str:
        return str(window.URL.new(".", window.location.href).href)

    def download(self, text: str, name: str, suffix: str) -> None:
        name = name or "jungle-ascent-" + window.Date.new().toISOString()[:16].replace(":", "")
        content = text.encode(errors="replace")  # A name may end in half of an emoji, which UTF-8 cannot hold.
        passing.download(passing.file_of(content, f"{name}.{suffix}", f"application/{suffix}"))

    def keep_awake(self, wanted: bool) -> None:
        self.wake_lock.want(wanted)

    def keep_storage(self) -> None:
        """Firefox puts the question to the player, so it is asked once, and once more as an installed app."""
        asker = "app" if self.is_installed else "browser"
        if not self.keeps_storage and self.store.get(ASKED_KEY) not in (asker, "app"):
            self.store.set(ASKED_KEY, asker)
            dom.spawn(self._learn_if_kept(may_ask=True))

    def reload(self, fragment: str) -> None:
        if fragment:
            window.history.replaceState(None, "", fragment)
        window.location.reload()

    async def _learn_if_kept(self, may_ask: bool) -> None:
        try:
            storage = window.navigator.storage
            self.keeps_storage = bool(await (storage.persist() if may_ask else storage.persisted()))
        except (JsException, AttributeError):
            self.keeps_storage = False

    async def _fetch_validation(self) -> None:
        try:
            packed = (await window.fetch(self._validation_url)).body
            unpacked = window.Response.new(packed.pipeThrough(window.DecompressionStream.new("gzip")))
            content = await unpacked.arrayBuffer()
        except JsException:
            raise BadFile(Problem.NO_VALIDATOR) from None
        if not self._has_validation:  # An earlier request, since dropped, may have come first.
            with _VALIDATION.open("wb") as file:
                content.to_file(file)
            bundles.take_in(str(_VALIDATION))
            self._has_validation = True


async def content_of(file: JsObject) -> bytes:
    """It reads at most one byte more than the limit, which is enough for the file to be refused."""
    try:
        content: bytes = (await asyncio.shield(file.slice(0, limits.BACKUP_BYTES + 1).arrayBuffer())).to_bytes()
    except JsException as failure:
        raise BadFile(Problem.UNREADABLE, reason=excerpt(failure)) from None
    return content


@cache
def _date_format(language: str, part: str) -> JsObject:
    return window.Intl.DateTimeFormat.new(language, dom.as_js(_DATE_PARTS[part]))
