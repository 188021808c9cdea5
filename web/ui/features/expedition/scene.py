"""What the map shows."""

from typing import NamedTuple

from ui.core.html import Html


class MapScene(NamedTuple):
    head: Html
    regions: Html
    owner: str  # whose journey it is

    @property
    def name(self) -> str:
        return "map"
