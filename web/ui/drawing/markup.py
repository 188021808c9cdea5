"""Small pieces of HTML. Whatever is passed as text is escaped here."""

from html import escape
from typing import NamedTuple

from ui.commands import Command
from ui.drawing.units import icon, picture

Html = str


class Node(NamedTuple):
    """A child that is slow to build: its element is kept for as long as its key is wanted."""

    key: object
    tag: str
    attributes: dict[str, str]
    html: Html


class Button(NamedTuple):
    command: Command
    text: str
    css_class: str = ""  # A `tool` shows only its picture.
    picture: Html = ""

    @property
    def html(self) -> Html:
        start = f'<button type="button" class="{self.css_class}" {sends(self.command)}'
        text = escape(self.text)
        if self.css_class == "tool":
            return f'{start} aria-label="{text}" title="{text}">{self.picture}</button>'
        return f"{start}>{self.picture}<span>{text}</span></button>"


class Slider(NamedTuple):
    """A button that a finger must slide, which no stray tap can do. A mouse or a key presses it like any other."""

    command: Command
    text: str
    how: str  # what a finger must do
    climber: str  # whose head is on the knob
    css_class: str = "main"

    def html(self, id: str = "") -> Html:
        named = f'id="{id}" ' if id else ""
        return (
            f'<button type="button" {named}class="slider {self.css_class}" {sends(self.command)}>'
            f'<span class="knob">{head(self.climber)}</span><span class="track">{tag("span", self.text)}'
            f'<small aria-hidden="true">{escape(self.how)}</small></span>{icon("right")}</button>'
        )


def classes(*always: str, **only_if: bool) -> str:
    """The value of a `class` attribute: `classes("card", idle=True, hinted=False)` is "card idle"."""
    return " ".join([*always, *(name for name, is_wanted in only_if.items() if is_wanted)])


def sends(command: Command) -> Html:
    return f'data-action="{command.action}" data-value="{escape(command.value)}"'


def button_node(key: object, command: Command, attributes: dict[str, str], html: Html) -> Node:
    return with_command(Node(key, "button", attributes, html), command)


def with_command(node: Node, command: Command) -> Node:
    return node._replace(attributes=node.attributes | {"data-action": command.action, "data-value": command.value})


def buttons_html(*buttons: Button) -> Html:
    return "".join([button.html for button in buttons])


def tick_mark(label: str) -> Html:
    return f'<span class="tick" role="img" aria-label="{escape(label)}">{icon("check")}</span>'


def file_button(text: str) -> Html:
    return f'<label class="button quiet"><input class="unseen" type="file">{tag("span", text)}</label>'


def group(css_class: str, *buttons: Button) -> Html:
    return f'<div class="{css_class}">{buttons_html(*buttons)}</div>'


def tag(name: str, text: str, css_class: str = "") -> Html:
    return f'<{name} class="{css_class}">{escape(text)}</{name}>' if css_class else f"<{name}>{escape(text)}</{name}>"


def head(climber: str) -> Html:
    return picture(f"climber-{climber}", "head")
