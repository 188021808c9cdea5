"""Building a form. What each field holds is kept apart from the markup, so that typing does not redraw it.

A control goes above whatever it can add, remove or resize, so that it never moves from under a finger.
"""

from collections.abc import Iterable, Mapping
from html import escape

from game.formats import limits
from ui.commands.editor import LeavePage, Nudge, SetField
from ui.commands.table import Redo, Undo
from ui.drawing.markup import Button, Html, sends, tag
from ui.drawing.units import icon
from ui.text.language import Language


def field_id(field: str) -> str:
    return f"edit-{field}"


class Fields:
    def __init__(self, say: Language) -> None:
        self._say = say
        self.html: Html = ""
        self.values: dict[str, str | bool] = {}

    def text(self, field: str, value: str, note: str = "") -> None:
        control = f'<input {self._bound(field, value)} maxlength="{limits.TEXT}" dir="auto" autocomplete="off">'
        self.html += f'<label class="field">{self._label(field)}{control}</label>'
        if note:
            self.html += tag("small", note)

    def number(self, field: str, value: int) -> None:
        name = self._say(f"editor.{field}")
        less, more = (
            Button(Nudge(field, by), self._say(f"editor.{way}", field=name), "tool", icon(way)).html
            for way, by in (("less", -1), ("more", 1))
        )
        control = f'<input {self._bound(field, str(value))} inputmode="numeric" maxlength="5" autocomplete="off">'
        label = f'<label for="{field_id(field)}">{escape(name)}</label>'
        self.html += f'<div class="field">{label}<div class="stepper">{less}{control}{more}</div></div>'

    def fixed(self, field: str, words: str) -> None:
        """It stands in for a field that cannot be set now, and takes as much room."""
        self.html += f'<div class="field">{self._label(field)}{tag("span", words, "fixed")}</div>'

    def select(self, field: str, options: Mapping[str, str], value: str) -> None:
        listed = "".join(f'<option value="{option}">{escape(words)}</option>' for option, words in options.items())
        control = f"<select {self._bound(field, value)}>{listed}</select>"
        self.html += f'<label class="field">{self._label(field)}{control}</label>'

    def choice(self, field: str, options: Iterable[tuple[str, str, Html]], value: str, css_class: str = "") -> None:
        """Each option is a value, its words, and a picture to show in their place."""
        labels = ""
        for number, (option, words, picture) in enumerate(options):
            id, title = f"{field_id(field)}-{number}", escape(words)
            self.values[id] = option == value
            control = f'type="radio" id="{id}" name="{field_id(field)}" value="{escape(option)}" aria-label="{title}"'
            labels += f'<label title="{title}"><input {control} {sends(SetField(field))}>{picture or title}</label>'
        self.fieldset(field, f'<div class="segments {css_class}">{labels}</div>')

    def fieldset(self, field: str, controls: Html, legend: str = "") -> None:
        """`legend` is the key of its words, if they are not the field's name."""
        words = tag("legend", self._say(legend or f"editor.{field}"))
        self.html += f'<fieldset id="{field_id(field)}">{words}{controls}</fieldset>'

    def switch(self, field: str, is_on: bool) -> None:
        words = f"{tag('b', self._say(f'editor.{field}'))} {tag('small', self._say(f'editor.{field}_note'))}"
        control = f'<input type="checkbox" {self._bound(field, is_on)}>'
        self.html += f'<label class="check">{control}<span>{words}</span></label>'

    def _bound(self, field: str, value: str | bool) -> Html:
        self.values[field_id(field)] = value
        return f'id="{field_id(field)}" {sends(SetField(field))}'

    def _label(self, field: str) -> Html:
        return tag("span", self._say(f"editor.{field}"))


def heading(say: Language, title: str, can_undo: bool, can_redo: bool) -> Html:
    html = Button(LeavePage(), say("editor.back"), "tool", icon("previous")).html + tag("h2", title)
    for command, is_usable in ((Undo(), can_undo), (Redo(), can_redo)):
        button = Button(command, say(f"page.{command.action}"), "tool", icon(command.action)).html
        html += button if is_usable else button.replace(" ", ' aria-disabled="true" ', 1)
    return html
