"""The licences. As a page of their own they would leave an installed app with no way back to the game."""

import re

from ui.core.effects import Effects, OpenSheet
from ui.core.html import tag
from ui.core.language import Language
from ui.core.ports import Device
from ui.core.sheets import Sheet, notice_sheet

# The file's lines are too long for a phone, so only its paragraphs and the items of its lists are kept apart.
_BREAK = re.compile(r"\n\s*\n|\n(?=\* \S.*[^*]\n)")
_RULED_LINE = re.compile(r"^[ =*-]{8,}$", re.MULTILINE)


async def show_licences(say: Language, device: Device) -> Effects:
    title, text = say("page.licences"), await device.fetch_licences()
    if not text:
        return [OpenSheet(notice_sheet(say, title, say("page.failed_download")))]
    paragraphs = [tag("small", words) for words in _BREAK.split(_RULED_LINE.sub("", text))]
    return [OpenSheet(Sheet(title, tag("div", *paragraphs, class_="stack", lang="en")))]
