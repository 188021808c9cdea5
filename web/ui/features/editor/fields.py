"""Building a form. What each field holds is kept apart from the markup, so that typing does not redraw it.

A control goes above whatever it can add, remove or resize, so that it never moves from under a finger.
"""

from collections.abc import Iterable, Mapping

from game.formats import limits
from ui.core.buttons import Button, group, sends
from ui.core.common import Redo, Undo
from ui.core.html import NOTHING, Html, icon, joined, tag
from ui.core.language import Language
from ui.features.editor.commands import LeavePage, Nudge, SetField


def field_id(field: str) -> str:
    return f"edit-{field}"


class Fields:
    def __init__(self, say: Language) -> None:
        self._say = say
        self.html = NOTHING
        self.values: dict[str, str | bool] = {}

    def text(self, field: str, value: str, note: str = "") -> None:
        control = tag("input", maxlength=limits.TEXT, dir="auto", autocomplete="off", **self._bound(field, value))
        self.html += tag("label", self._label(field), control, class_="field")
        if note:
            self.html += tag("small", note)

    def number(self, field: str, value: int) -> None:
        name = self._say(f"editor.{field}")
        less, more = (
            Button(Nudge(field, by), self._say(f"editor.{way}", field=name), "tool", icon(way))
            for way, by in (("less", -1), ("more", 1))
        )
        control = tag("input", inputmode="numeric", maxlength=5, autocomplete="off", **self._bound(field, str(value)))
        self.html += group("field", tag("label", name, for_=field_id(field)), group("stepper", less, control, more))

    def fixed(self, field: str, words: str) -> None:
        """Add words in place of a field that cannot be set now. They take as much room."""
        self.html += group("field", self._label(field), tag("span", words, class_="fixed"))

    def select(self, field: str, options: Mapping[str, str], value: str) -> None:
        listed = [tag("option", words, value=option) for option, words in options.items()]
        self.html += tag(
            "label", self._label(field), tag("select", *listed, **self._bound(field, value)), class_="field"
        )

    def choice(self, field: str, options: Iterable[tuple[str, str, Html]], value: str, css_class: str = "") -> None:
        """Add radio buttons. Each option is a value, its words, and a picture to show in their place."""
        labels, name = [], field_id(field)
        for number, (option, words, picture) in enumerate(options):
            id = f"{name}-{number}"
            self.values[id] = option == value
            radio = tag(
                "input", type="radio", id=id, name=name, value=option, aria_label=words, **sends(SetField(field))
            )
            labels.append(tag("label", radio, picture or words, title=words))
        self.fieldset(field, group(f"segments {css_class}", *labels))

    def fieldset(self, field: str, controls: Html, legend: str = "") -> None:
        """Add the controls under a heading. `legend` is the key of its words, if they are not the field's name."""
        self.html += tag(
            "fieldset", tag("legend", self._say(legend or f"editor.{field}")), controls, id=field_id(field)
        )

    def switch(self, field: str, is_on: bool) -> None:
        words = tag(
            "span", tag("b", self._say(f"editor.{field}")), " ", tag("small", self._say(f"editor.{field}_note"))
        )
        self.html += tag("label", tag("input", type="checkbox", **self._bound(field, is_on)), words, class_="check")

    def _bound(self, field: str, value: str | bool) -> dict[str, str]:
        self.values[field_id(field)] = value
        return {"id": field_id(field), **sends(SetField(field))}

    def _label(self, field: str) -> Html:
        return tag("span", self._say(f"editor.{field}"))


def heading(say: Language, title: str, can_undo: bool, can_redo: bool) -> Html:
    html = joined(Button(LeavePage(), say("editor.back"), "tool", icon("previous")), tag("h2", title))
    for command, is_usable in ((Undo(), can_undo), (Redo(), can_redo)):
        html += Button(command, say(f"page.{command.action}"), "tool", icon(command.action), is_usable=is_usable)
    return html
