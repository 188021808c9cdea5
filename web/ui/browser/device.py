"""What the game asks of the device. Any of it may be missing or refused, and the game goes on without."""

import asyncio
import contextlib
import importlib
import site
import sys
import zipfile
from datetime import date
from functools import cache
from pathlib import Path

from pyodide.ffi import JsException
from pyscript import document, window

from game.errors import BadFile, excerpt
from game.formats import limits, link
from game.formats.problems import Problem
from ui.browser import dom
from ui.browser.dom import JsObject
from ui.browser.storage import BrowserStore
from ui.browser.wake_lock import WakeLock
from ui.commands.general import DAILY_FRAGMENT
from ui.ports import DatePart, Handed

RECOVERY_SECONDS = 2  # the longest wait for the second copy of the saves
UPDATE_SECONDS = 60
_DATE_PARTS = {
    "moment": {"dateStyle": "medium", "timeStyle": "short"},
    "day": {"day": "numeric", "month": "long"},
    "month": {"month": "long", "year": "numeric"},
    "weekday": {"weekday": "short"},
}
_VALIDATION = Path("/pydantic.zip")


class BrowserDevice:
    def __init__(self, storage_prefix: str, validation_url: str) -> None:
        self.store = BrowserStore(storage_prefix)
        self.recovery = dom.spawn(self.store.open_copy())
        self.wake_lock = WakeLock()
        self._validation_url = validation_url

    async def store_recovered(self) -> None:
        await asyncio.wait([self.recovery], timeout=RECOVERY_SECONDS)

    async def load_validation(self) -> None:
        if str(_VALIDATION) not in sys.path:
            await asyncio.shield(self._fetch_validation())  # A promise cannot be cancelled.

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)

    async def copy(self, text: str) -> Handed:
        if field := document.getElementById("shared-link"):
            field.select()
        try:
            await asyncio.shield(window.navigator.clipboard.writeText(text))
        except (JsException, AttributeError):
            return "failed"
        return "copied"

    async def share(self, text: str) -> Handed:
        try:
            await asyncio.shield(window.navigator.share(dom.as_js({"text" if " " in text else "url": text})))
        except (JsException, AttributeError) as failure:
            return "cancelled" if getattr(failure, "name", "") == "AbortError" else await self.copy(text)
        return "shared"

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
        except (JsException, AttributeError):
            return False
        return "data-release=" in page and f'data-release="{dom.root.dataset.release}"' not in page

    def today(self) -> date:
        now = window.Date.new()
        return date(now.getFullYear(), now.getMonth() + 1, now.getDate())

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

    def link_followed(self) -> str | None:
        fragment: str = window.location.hash
        return fragment if fragment == DAILY_FRAGMENT or link.is_link(fragment) else None

    def forget_link(self) -> None:
        if self.link_followed():
            window.history.replaceState(window.history.state, "", window.location.pathname + window.location.search)

    def download(self, text: str, name: str, suffix: str) -> None:
        anchor = document.createElement("a")
        anchor.href = window.URL.createObjectURL(
            window.Blob.new(*dom.as_js([[text], {"type": f"application/{suffix}"}]))
        )
        anchor.download = f"{name or 'jungle-ascent-' + window.Date.new().toISOString()[:16].replace(':', '')}.{suffix}"
        anchor.click()
        window.setTimeout(window.URL.revokeObjectURL.bind(window.URL, anchor.href), 60_000)

    def keep_awake(self, wanted: bool) -> None:
        self.wake_lock.want(wanted)

    def keep_storage(self) -> None:
        dom.spawn(_ask_to_keep_storage())

    def reload(self, fragment: str) -> None:
        if fragment:
            window.history.replaceState(window.history.state, "", fragment)
        window.location.reload()

    async def _fetch_validation(self) -> None:
        try:
            content = (await (await window.fetch(self._validation_url)).arrayBuffer()).to_bytes()
            if str(_VALIDATION) in sys.path:  # An earlier request, since dropped, has come first.
                return
            _VALIDATION.write_bytes(content)
            with zipfile.ZipFile(_VALIDATION) as archive:
                # An extension module cannot be loaded from a zip.
                core = [name for name in archive.namelist() if name.startswith("pydantic_core/")]
                archive.extractall(site.getsitepackages()[0], core)
        except (JsException, zipfile.BadZipFile):
            raise BadFile(Problem.NO_VALIDATOR) from None
        sys.path.append(str(_VALIDATION))
        importlib.invalidate_caches()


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


async def _ask_to_keep_storage() -> None:
    with contextlib.suppress(JsException, AttributeError):
        if not await window.navigator.storage.persisted():
            await window.navigator.storage.persist()
