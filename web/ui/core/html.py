"""HTML and SVG. `Html` is markup, and any other string is text, which is escaped wherever it meets markup."""

from functools import cache
from typing import Protocol

from markupsafe import Markup, escape

Html = Markup
NOTHING = Html()
_WITHOUT_END_TAG = ("input", "img")


class HasHtml(Protocol):
    def __html__(self) -> str: ...


Content = str | HasHtml
Attribute = str | float | bool | None


def tag(name: str, /, *children: Content, **attributes: Attribute) -> Html:
    """An element. `class_` is written `class`, and `aria_label` is `aria-label`. None and False leave one out."""
    start = name
    for key, value in attributes.items():
        key = _attribute_name(key)
        if isinstance(value, str):
            start += f' {key}="{escape(value)}"'
        elif isinstance(value, bool):
            if key.startswith("aria-"):
                start += f' {key}="{str(value).lower()}"'
            elif value:
                start += f" {key}"
        elif value is not None:
            start += f' {key}="{value:g}"'
    if name in _WITHOUT_END_TAG:
        return Html(f"<{start}>")
    return Html(f"<{start}>{_markup_of(children)}</{name}>")


def joined(*parts: Content) -> Html:
    return Html(_markup_of(parts))


def classes(*always: str, **only_if: bool) -> str:
    """The value of a `class` attribute: `classes("card", idle=True, hinted=False)` is "card idle"."""
    return " ".join([*always, *(name for name, is_wanted in only_if.items() if is_wanted)])


@cache
def picture(symbol: str, css_class: str = "picture") -> Html:
    """A symbol from one of the `.symbols.svg` files, for use among HTML."""
    return tag("svg", tag("use", href=f"#{symbol}"), class_=css_class, aria_hidden=True)


def icon(name: str) -> Html:
    return picture(f"icon-{name}", "icon")


def head(climber: str) -> Html:
    return picture(f"climber-{climber}", "head")


def labelled(label: str, *children: Content, css_class: str | None = None) -> Html:
    """Signs for the eye, in place of which a screen reader says the label."""
    return tag("span", *children, class_=css_class, role="img", aria_label=label)


def _markup_of(parts: tuple[Content, ...]) -> str:
    return "".join([part if type(part) is Html else escape(part) for part in parts])


@cache
def _attribute_name(key: str) -> str:
    return key.rstrip("_").replace("_", "-")


def progress_bar(label: str, done: int, whole: int) -> Html:
    return tag("label", tag("small", label), tag("progress", value=done, max=whole), class_="working")
