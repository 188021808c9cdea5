"""One dialog at a time, and notices."""

import asyncio

from ui.browser import dom
from ui.browser.dom import by_id
from ui.core.buttons import Button
from ui.core.html import NOTHING, Html, joined, tag
from ui.core.sheets import Dialog, Sheet

NOTICE_SECONDS = 6
OFFER_SECONDS = 15  # for a notice that has a button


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
        dom.fill("sheet-title", sheet.title if sheet else "")
        dom.fill("sheet-status", sheet.status if sheet else "")
        is_new = dom.fill("sheet-body", sheet.body if sheet else "")
        if self.open_id and not by_id(self.open_id).open:
            by_id(self.open_id).showModal()
        if sheet and is_new:
            body = by_id("sheet-body")
            body.scrollTop = body.scrollHeight if sheet.starts_at_end else 0


class Notices:
    """A standing warning, and words that pass. Those go in the open dialog if there is one, as it hides all else."""

    def __init__(self) -> None:
        self._standing = NOTHING
        self._passing = NOTHING
        self._open_dialog = ""
        self._is_drawn = True
        self._timer: asyncio.TimerHandle | None = None

    def draw(self, standing: Html, open_dialog: str) -> None:
        if self._is_drawn and self._open_dialog and open_dialog != self._open_dialog:
            self._passing = NOTHING  # It goes with its dialog.
        self._standing, self._open_dialog, self._is_drawn = standing, open_dialog, True
        dom.fill("notice", standing if open_dialog else self._passing or standing)
        for id in ("menu", "sheet"):
            dom.fill(f"{id}-notice", self._passing if id == open_dialog else "")

    def notify(self, text: str, button: Button | None) -> None:
        """Have the words shown at the next drawing."""
        if self._timer:
            self._timer.cancel()
        self._is_drawn = False
        self._passing = joined(tag("span", text, class_="passing"), button or "") if text else NOTHING
        self._timer = asyncio.get_running_loop().call_later(OFFER_SECONDS if button else NOTICE_SECONDS, self.clear)

    def clear(self) -> None:
        if self._passing:
            self._passing = NOTHING
            self.draw(self._standing, self._open_dialog)


def _id_of(dialog: Dialog | None) -> str:
    return "sheet" if isinstance(dialog, Sheet) else dialog or ""
