"""What a feature tells the app about itself, as `FEATURE` in its `routes.py`."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from ui.core.commands import Route
from ui.core.context import Context
from ui.core.effects import Effects
from ui.core.html import Content
from ui.core.language import Language


class Feature(NamedTuple):
    # It returns None for a route that is another feature's. To keep the start quick, it imports what a route needs
    # only when that route is taken.
    follow: Callable[[Context, Route], Effects | None]
    menu: Callable[[Language], Content] = lambda say: ""  # its buttons in the front door's menu
    fragments: Mapping[str, Callable[[str], Route]] = {}  # such as "#daily"; each is given what follows "="
