"""What the editor shows."""

from collections.abc import Mapping
from typing import NamedTuple

from ui.core.html import Html


class EditorParts(NamedTuple):
    head: Html
    preview: Html
    flaws: Html
    form: Html
    results: Html
    foot: Html


class EditorScene(NamedTuple):
    page: int  # When it changes, the editor is scrolled to its top.
    parts: EditorParts
    values: Mapping[str, str | bool]  # by the id of a field
    typed_in: str = ""  # the field that is being typed in, and so keeps what it holds
    in_view: str = ""  # the field that undo has changed, which is scrolled to

    @property
    def name(self) -> str:
        return "editor"
