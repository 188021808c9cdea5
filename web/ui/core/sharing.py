"""Sheets with something to pass on, what their buttons do, and the field for a link that has been passed."""

from collections.abc import Awaitable

from ui.core.buttons import Button, group, sends
from ui.core.commands import Command
from ui.core.common import CopyText, SharePicture, ShareText, TextHandedOn
from ui.core.effects import Effects, OpenSheet, WaitFor
from ui.core.html import NOTHING, Attribute, Html, icon, tag
from ui.core.language import Language
from ui.core.ports import Handed
from ui.core.routes import OpenLink
from ui.core.sheets import Sheet

MOST_ROWS = 6
LONGEST_SHOWN = 20_000  # characters; a browser is slow to lay out more


def share_sheet(say: Language, title: str, note: str, text: str) -> Sheet:
    return Sheet(title, field_to_share(say, title, text) + tag("small", note), text=text)


def field_to_share(say: Language, title: str, text: str) -> Html:
    """The text, with the buttons that copy and send it."""
    shared: dict[str, Attribute] = {"id": "shared-link", "readonly": True, "aria-label": title}
    lines = text.count("\n") + 1
    if len(text) > LONGEST_SHOWN:
        field = NOTHING
    elif lines > 1:
        field = tag("textarea", text, rows=min(lines + 1, MOST_ROWS), **shared)
    else:
        field = tag("input", value=text, **shared)
    send = Button(ShareText(), say("files.send"), "main", icon("send"))
    return field + group("row", Button(CopyText(), say("files.copy")), send)


def link_form(say: Language) -> Html:
    field = tag("input", id="pasted-link", autocomplete="off", enterkeyhint="go", data_sends_on_paste=True)
    label = tag("label", tag("b", say("files.paste_link")), field, class_="stack")
    return tag("form", label, tag("button", say("files.open_link")), class_="stack", **sends(OpenLink()))


def pass_on(command: Command, say: Language, sheet: Sheet) -> Effects:
    """What a command about the open sheet's text does."""
    match command:
        case CopyText():
            return [WaitFor(lambda device: _handed_on(sheet, device.copy(sheet.text)))]
        case ShareText():
            return [WaitFor(lambda device: _handed_on(sheet, device.share(sheet.text)))]
        case SharePicture():
            return [WaitFor(lambda device: _handed_on(sheet, device.share_picture(sheet.text)))]
        case TextHandedOn(text, how) if text == sheet.text:
            return [OpenSheet(sheet._replace(status=say(f"files.{how}")))]
    return []


async def _handed_on(sheet: Sheet, handing: Awaitable[Handed]) -> Effects:
    how = await handing
    told = TextHandedOn(sheet.text, how)
    return [told, sheet.once_passed_on] if sheet.once_passed_on and how in ("shared", "copied") else [told]
