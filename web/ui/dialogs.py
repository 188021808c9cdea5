"""One dialog at a time, closed by the Back button too; and notices."""

import asyncio

from pyscript import window

from ui import dom
from ui.dom import by_id
from ui.markup import tag

_ENTRY = "dialog"
NOTICE_SECONDS = 6


class Dialogs:
    def __init__(self) -> None:
        self._has_entry = window.history.state == _ENTRY
        self._notice: asyncio.Task[None] | None = None
        self._standing = ""

    @property
    def is_open(self) -> bool:
        return bool(by_id("sheet").open or by_id("menu").open)

    def menu(self) -> None:
        self._open("menu")

    def sheet(self, title: str, html: str, at_end: bool = False) -> None:
        self.close()
        by_id("sheet-title").textContent = title
        body = by_id("sheet-body")
        body.innerHTML = html
        self._open("sheet")
        body.scrollTop = body.scrollHeight if at_end else 0

    def close(self) -> None:
        by_id("menu").close()
        by_id("sheet").close()
        self.forget()

    def forget(self) -> None:
        """A closed sheet may have shown a hand."""
        if not by_id("sheet").open:
            by_id("sheet-title").textContent = by_id("sheet-body").innerHTML = ""

    def went_back(self) -> None:
        """The history entry stays when a dialog is closed in another way, so then Back must go on past it."""
        had_entry, self._has_entry = self._has_entry, window.history.state == _ENTRY
        if self.is_open:
            self.close()
        elif had_entry and not self._has_entry and not window.location.hash:
            window.history.back()

    def notify(self, text: str) -> None:
        if self._notice:
            self._notice.cancel()
        self._notice = dom.spawn(self._show_for_a_while(text))

    def keep_notice(self, html: str) -> None:
        """A notice that stays."""
        if html != self._standing:
            self._standing = html
            dom.fill("notice", html)

    async def _show_for_a_while(self, text: str) -> None:
        dom.fill("notice", tag("span", text))
        await asyncio.sleep(NOTICE_SECONDS)
        dom.fill("notice", self._standing)

    def _open(self, id: str) -> None:
        if not self._has_entry:
            window.history.pushState(_ENTRY, "")
            self._has_entry = True
        by_id(id).showModal()
