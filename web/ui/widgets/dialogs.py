"""One dialog at a time, and notices."""

import asyncio
from html import escape

from ui.browser import dom
from ui.browser.dom import by_id
from ui.drawing.markup import Html, tag
from ui.scenes import Dialog, Sheet

NOTICE_SECONDS = 6


class Dialogs:
    def __init__(self) -> None:
        self._drawn: Dialog | None = None

    @property
    def open_id(self) -> str:
        """The id of the open dialog's element. It is empty while none is open."""
        return _id_of(self._drawn)

    def draw(self, dialog: Dialog | None) -> None:
        if dialog is self._drawn:
            return
        before, self._drawn = self.open_id, dialog
        if before and before != self.open_id:
            by_id(before).close()
        sheet = dialog if isinstance(dialog, Sheet) else None  # A closed sheet is emptied: it may have shown a hand.
        dom.fill("sheet-title", escape(sheet.title) if sheet else "")
        dom.fill("sheet-status", escape(sheet.status) if sheet else "")
        is_new = dom.fill("sheet-body", sheet.body if sheet else "")
        if self.open_id and not by_id(self.open_id).open:
            by_id(self.open_id).showModal()
        if sheet and is_new:
            body = by_id("sheet-body")
            body.scrollTop = body.scrollHeight if sheet.starts_at_end else 0


class Notices:
    def __init__(self) -> None:
        self._standing: Html = ""
        self._passing: asyncio.TimerHandle | None = None

    def draw(self, standing: Html) -> None:
        if standing != self._standing:
            self._standing = standing
            dom.fill("notice", standing)

    def notify(self, text: str) -> None:
        if self._passing:
            self._passing.cancel()
        dom.fill("notice", tag("span", text))
        self._passing = asyncio.get_running_loop().call_later(
            NOTICE_SECONDS, lambda: dom.fill("notice", self._standing)
        )


def _id_of(dialog: Dialog | None) -> str:
    return "sheet" if isinstance(dialog, Sheet) else dialog or ""
