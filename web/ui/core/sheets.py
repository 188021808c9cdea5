"""A sheet is a dialog over the screen. These are the ones that only tell something, and can come up anywhere."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from ui.core.buttons import Button, group
from ui.core.commands import Command
from ui.core.common import CloseDialog, Reload, SaveFile
from ui.core.html import NOTHING, Html, joined, tag
from ui.core.language import Language


class Sheet(NamedTuple):
    title: str
    body: Html
    status: str = ""
    starts_at_end: bool = False
    offers: Mapping[int, Command] = {}  # for `AcceptOffer`, when a command cannot be written on a button
    text: str = ""  # to be copied or shared; for a picture, its address
    once_passed_on: Command | None = None  # It is sent when the text has been copied or shared.
    is_secret: bool = False  # It shows what only the holder may know, so it closes when their hand is covered.


Dialog = Sheet | Literal["menu"]


def notice_sheet(say: Language, title: str, words: str, *buttons: Button, offer: Command | None = None) -> Sheet:
    ok = Button(CloseDialog(), say("files.ok"), "main")
    body = tag("div", tag("p", words), role="alert") + group("stack", ok, *buttons)
    return Sheet(title, body, offers={0: offer} if offer else {})


def progress_sheet(title: str, share: float) -> Sheet:
    bar = tag("progress", value=f"{share:.3f}", aria_labelledby="sheet-title")
    return Sheet(title, group("working long", bar, tag("b", f"{share:.0%}")))


def crash_sheet(say: Language, has_game: bool) -> Sheet:
    download = [Button(SaveFile(), say("files.download_game"), "main")] if has_game else []
    body = tag("p", say("files.crash")) + group("stack", *download, Button(Reload(), say("files.reload")))
    return Sheet(say("files.crash_title"), body)


def storage_warning(say: Language, trouble: str, has_game: bool) -> Html:
    if not trouble:
        return NOTHING
    return joined(tag("span", say(f"files.{trouble}")), Button(SaveFile(), say("page.save_file")) if has_game else "")
