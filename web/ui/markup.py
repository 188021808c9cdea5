"""Small pieces of HTML. Whatever is passed as `text` or `value` is escaped here."""

from html import escape
from typing import NamedTuple

from ui.drawing.units import picture


class Node(NamedTuple):
    """A child for `dom.arrange`, which keeps the element for as long as its key is wanted."""

    key: object
    tag: str
    attributes: dict[str, str]
    html: str


def button(action: str, text: str, value: object = "", css_class: str = "", before: str = "") -> str:
    return (
        f'<button type="button" class="{css_class}" data-action="{action}" data-value="{escape(str(value))}">'
        f"{before}<span>{escape(text)}</span></button>"
    )


def tool(action: str, label: str, icon_html: str, value: object = "") -> str:
    return (
        f'<button type="button" class="tool" data-action="{action}" data-value="{escape(str(value))}" '
        f'aria-label="{escape(label)}" title="{escape(label)}">{icon_html}</button>'
    )


def tag(name: str, text: str, css_class: str = "") -> str:
    return f'<{name} class="{css_class}">{escape(text)}</{name}>' if css_class else f"<{name}>{escape(text)}</{name}>"


def head(climber: str) -> str:
    return picture(f"climber-{climber}", "head")
