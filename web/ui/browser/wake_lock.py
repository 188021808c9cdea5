"""Keeping the screen on during a game."""

import asyncio
import contextlib

from pyscript import window

from ui.browser import dom
from ui.browser.dom import JsObject


class WakeLock:
    def __init__(self) -> None:
        self._is_wanted = False
        self._held: JsObject = None
        self._changing: asyncio.Task[object] | None = None

    def want(self, is_wanted: bool) -> None:
        if is_wanted != self._is_wanted:
            self._is_wanted = is_wanted
            self.try_again()

    def try_again(self) -> None:
        """Safari grants the first one only just after a tap, and every browser takes it back from a hidden tab."""
        is_changing = self._changing is not None and not self._changing.done()
        if self._is_wanted != self._is_held and not is_changing:
            self._changing = dom.spawn(self._change())

    @property
    def _is_held(self) -> bool:
        return bool(self._held and not getattr(self._held, "released", False))

    async def _change(self) -> None:
        """Go on until the latest wish is carried out, since a game may open or close while the browser answers."""
        carried_out = None
        with contextlib.suppress(*dom.REFUSALS):
            while carried_out != self._is_wanted:
                carried_out = self._is_wanted
                if self._is_wanted and not self._is_held:
                    self._held = await window.navigator.wakeLock.request("screen")
                elif self._is_held and not self._is_wanted:
                    held, self._held = self._held, None
                    await held.release()
