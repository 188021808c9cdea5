"""The address and the history. Back closes a dialog, then leaves a game, and only then leaves the site."""

from collections.abc import Callable, Mapping
from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window

from game.formats import link
from ui.browser import dom
from ui.core.commands import Command, Route
from ui.core.common import Back
from ui.core.routes import OpenLink


class Address:
    """The history has an entry for each layer over the start screen. Its state has its depth, and the link it keeps.

    An entry stays when its layer is closed in another way, since to remove one is slow and races with the next.

    Safari's Back skips an entry that was made without a tap, as a link's is, and the one below it too. So the state
    also counts the entries in a row that taps have made, and the next tap makes up any that the layers lack.
    """

    def __init__(self, routes: Mapping[str, Callable[[str], Route]]) -> None:
        self._routes = routes  # by the fragments that name a page of ours
        self._layers = 0
        self._depth, self._tapped = _number("depth"), _number("tapped")
        self._link = ""

    def set_layers(self, layers: int) -> None:
        self._layers = layers
        self._go_down_to(layers)

    def keep_link(self, fragment: str) -> None:
        """The link of the open game stays, so that a chat app's "Open in browser" leads to the game."""
        had_link, self._link = self._link or self._link_in_address(), fragment
        if fragment:
            self._go_down_to(1)  # Otherwise Back would follow the link again.
        if fragment or had_link:
            self._rewrite()

    def link_followed(self) -> list[Command]:
        fragment = self._link_in_address()
        name, _, rest = fragment.partition("=")
        if name in self._routes:
            return [self._routes[name](rest)]
        was_kept = getattr(window.history.state, "link", "") == fragment
        return [OpenLink(fragment, is_reload=was_kept)] if fragment else []

    def moved(self) -> list[Command]:
        """What a `popstate` means. Back raises one, and so do Forward and following a link."""
        before, self._depth, self._tapped = self._depth, _number("depth"), _number("tapped")
        is_new_entry = not window.history.state or self._depth == before
        if is_new_entry and window.location.hash:
            self._replace(link="", address=window.location.href)
            return self.link_followed()
        if self._depth:
            self._rewrite()  # The entry may have the link of an earlier game.
        if self._depth >= before:
            return []
        if not self._layers:
            window.history.go(-self._depth - 1)
        return [Back()] if self._layers else []

    def _link_in_address(self) -> str:
        fragment: str = window.location.hash
        is_page_of_ours = fragment.partition("=")[0] in self._routes
        return fragment if is_page_of_ours or link.is_link(fragment) or link.is_stump(fragment) else ""

    def _go_down_to(self, layers: int) -> None:
        if self._tapped >= layers:
            return
        is_tap = getattr(getattr(window.navigator, "userActivation", None), "isActive", True)
        with suppress(JsException):  # A browser refuses a page that changes its history too often.
            while (self._tapped if is_tap else self._depth) < layers:
                depth, tapped = self._depth + 1, self._tapped + 1 if is_tap else 0
                window.history.pushState(_state(depth, tapped, self._link), "")
                self._depth, self._tapped = depth, tapped

    def _rewrite(self) -> None:
        self._replace(self._link, window.location.pathname + window.location.search + self._link)

    def _replace(self, link: str, address: str) -> None:
        with suppress(JsException):
            window.history.replaceState(_state(self._depth, self._tapped, link), "", address)


def _state(depth: int, tapped: int, link: str) -> object:
    return dom.as_js({"depth": depth, "tapped": tapped, "link": link})


def _number(name: str) -> int:
    return int(getattr(window.history.state, name, 0))
