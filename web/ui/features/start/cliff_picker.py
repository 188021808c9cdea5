"""Choosing a cliff by its picture."""

from collections.abc import Callable

from ui.board.terrain import cliff_thumbnail
from ui.core.html import Html, tag


def cliff_option(
    field: str, name: str, lines: tuple[str, ...], is_chosen: bool = False, say: Callable[[str], str] = lambda _: ""
) -> Html:
    """A radio button with the cliff's picture. The site's builder has no `say`: the page fills in its words."""
    key = f"cliff_{name or 'own'}"
    words = [tag(size, say(f"page.{entry}"), data_text=entry) for size, entry in (("b", key), ("small", f"{key}_note"))]
    radio = tag("input", type="radio", name=field, value=name, checked=is_chosen)
    return tag("label", radio, cliff_thumbnail(name, lines), *words)
