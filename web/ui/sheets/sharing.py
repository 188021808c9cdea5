"""Sheets with something to pass on, and the field for a link that has been passed."""

from html import escape

from ui.commands.general import CopyText, OpenLink, ShareText
from ui.drawing.markup import Button, Html, group, sends, tag
from ui.drawing.units import icon
from ui.scenes import Sheet
from ui.text.language import Language


def share_sheet(say: Language, title: str, note: str, text: str, with_code: bool = False) -> Sheet:
    start, lines = f'id="shared-link" readonly aria-label="{escape(title)}"', text.count("\n") + 1
    field = f'<input {start} value="{escape(text)}">'
    if lines > 1:
        field = f'<textarea {start} rows="{lines + 1}">{escape(text)}</textarea>'
    buttons = group(
        "row", Button(CopyText(), say("files.copy")), Button(ShareText(), say("files.send"), "main", icon("send"))
    )
    code = ""
    if with_code:
        from ui.drawing.qr import qr_code

        code = qr_code(text, say("apart.code"))
    return Sheet(title, code + field + buttons + tag("small", note), text=text)


def link_form(say: Language) -> Html:
    button = tag("button", say("files.open_link"))
    return (
        f'<form class="stack" {sends(OpenLink())}><label class="stack">{tag("b", say("files.paste_link"))}'
        f'<input id="pasted-link" autocomplete="off" enterkeyhint="go"></label>{button}</form>'
    )
