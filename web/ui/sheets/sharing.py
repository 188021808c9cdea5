"""Sheets with something to pass on, and the field for a link that has been passed."""

from html import escape

from ui.commands import Command
from ui.commands.general import AcceptOffer, CopyText, OpenLink, SharePicture, ShareText
from ui.drawing.markup import Button, Html, group, sends, tag
from ui.drawing.units import icon
from ui.scenes import Sheet
from ui.text.language import Language

MOST_ROWS = 6
LONGEST_SHOWN = 20_000  # characters; a browser is slow to lay out more


def share_sheet(say: Language, title: str, note: str, text: str) -> Sheet:
    return Sheet(title, _field_and_buttons(say, title, text) + tag("small", note), text=text)


def picture_sheet(say: Language, description: str, address: str) -> Sheet:
    picture = f'<img class="postcard" src="{escape(address)}" alt="{escape(description)}">'
    send = Button(SharePicture(), say("ending.send_picture"), "main", icon("send"))
    return Sheet(say("ending.picture"), picture + send.html, text=address)


def turn_sheet(say: Language, title: str, address: str, sent: Command) -> Sheet:
    """The page cannot tell that its code was scanned, or its field copied by hand, so the player can say so."""
    from ui.drawing.qr import qr_code

    body = qr_code(address, say("apart.code")) + _field_and_buttons(say, title, address)
    body += Button(AcceptOffer(), say("apart.has_it"), "quiet").html + tag("small", say("apart.for_friends"))
    return Sheet(title, body, offer=sent, text=address, once_passed_on=sent)


def _field_and_buttons(say: Language, title: str, text: str) -> Html:
    start, lines = f'id="shared-link" readonly aria-label="{escape(title)}"', text.count("\n") + 1
    if len(text) > LONGEST_SHOWN:
        field = ""
    elif lines > 1:
        field = f'<textarea {start} rows="{min(lines + 1, MOST_ROWS)}">{escape(text)}</textarea>'
    else:
        field = f'<input {start} value="{escape(text)}">'
    send = Button(ShareText(), say("files.send"), "main", icon("send"))
    return field + group("row", Button(CopyText(), say("files.copy")), send)


def link_form(say: Language) -> Html:
    button = tag("button", say("files.open_link"))
    return (
        f'<form class="stack" {sends(OpenLink())}><label class="stack">{tag("b", say("files.paste_link"))}'
        f'<input id="pasted-link" autocomplete="off" enterkeyhint="go"></label>{button}</form>'
    )
