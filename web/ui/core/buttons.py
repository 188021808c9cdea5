"""Buttons, each of which names the command that it sends."""

from typing import NamedTuple

from ui.core.commands import Command
from ui.core.html import NOTHING, Attribute, Content, Html, head, icon, tag


class Button(NamedTuple):
    command: Command
    text: str
    css_class: str = ""  # A `tool` shows only its picture.
    picture: Html = NOTHING
    id: str | None = None
    is_usable: bool = True

    def __html__(self) -> Html:
        shared: dict[str, Attribute] = {"class": self.css_class, "id": self.id}
        if not self.is_usable:  # Not `disabled`, which would take the keyboard's focus away.
            shared["aria-disabled"] = True
        if self.css_class == "tool":
            return button(self.command, self.picture, aria_label=self.text, title=self.text, **shared)
        return button(self.command, self.picture, tag("span", self.text), **shared)


class Slider(NamedTuple):
    """A button that a finger must slide, which no stray tap can do. A mouse or a key presses it like any other."""

    command: Command
    text: str
    how: str  # what a finger must do
    climber: str  # whose head is on the knob
    css_class: str = "main"
    id: str | None = None

    def __html__(self) -> Html:
        knob = tag("span", head(self.climber), class_="knob")
        track = tag("span", tag("span", self.text), tag("small", self.how, aria_hidden=True), class_="track")
        return button(self.command, knob, track, icon("right"), id=self.id, class_=f"slider {self.css_class}")


class Node(NamedTuple):
    """A child that is slow to build: its element is kept for as long as its key is wanted."""

    key: object
    tag: str
    attributes: dict[str, str]
    html: Html


def sends(command: Command) -> dict[str, str]:
    """The attributes by which a button, a field or a form names its command."""
    return {"data-action": command.action, "data-value": command.value}


def button(command: Command, /, *children: Content, **attributes: Attribute) -> Html:
    """A button with more in it than a `Button` has."""
    return tag("button", *children, type="button", **sends(command), **attributes)


def button_node(key: object, command: Command, attributes: dict[str, str], html: Html) -> Node:
    return with_command(Node(key, "button", attributes, html), command)


def with_command(node: Node, command: Command) -> Node:
    return node._replace(attributes=node.attributes | sends(command))


def file_button(text: str) -> Html:
    return tag("label", tag("input", class_="unseen", type="file"), tag("span", text), class_="button quiet")


def group(css_class: str, *children: Content) -> Html:
    return tag("div", *children, class_=css_class)


def pager(title: str, back: Button | None, on: Button | None) -> Html:
    """A heading between the buttons that turn the pages of a sheet."""
    return group("pager", back or tag("span"), tag("h3", title), on or "")
