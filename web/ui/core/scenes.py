"""What is on the page: a screen's scene, and what lies over it."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from ui.core.html import Html
from ui.core.sheets import Dialog


class Scene(Protocol):
    """What a screen shows, as a tuple of values that never change."""

    @property
    def name(self) -> str:
        """The page's `data-screen`, by which the styles show the screen's section."""


class Picture(NamedTuple):
    """All that is on the page."""

    scene: Scene
    drawer: Callable[[], type | None]  # See `Screen.drawer`.
    dialog: Dialog | None
    is_busy: bool
    warning: Html  # It stands for as long as the store is in trouble.
    menu: Html  # the features' buttons
