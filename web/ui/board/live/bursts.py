"""Dust, splinters and sparks. The styles move them, so each costs Python one node."""

from collections import deque
from typing import Literal

from pyscript import document

from game.rules.grid import Cell, Grid
from ui.board.units import translation
from ui.browser.dom import Element, by_id
from ui.core.html import picture, tag

Kind = Literal["hit", "dust", "landing", "splinters", "sparks", "shield", "splash"]
MOST = 6  # at one time
_BITS = tag("i") * 8
_PICTURES = {"hit": picture("burst"), "shield": tag("b")}


class Bursts:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._shown: deque[Element] = deque()
        by_id("bursts").innerHTML = ""

    def add(self, kind: Kind, cell: Cell) -> None:
        """It goes on after its event, and fades out of sight by itself."""
        if not self._grid.holds(cell):
            return
        if len(self._shown) == MOST:
            self._shown.popleft().remove()
        burst = document.createElement("div")
        burst.className, burst.innerHTML = f"sprite {kind}", str(_BITS + _PICTURES.get(kind, ""))
        burst.style.transform = translation(self._grid, cell)
        by_id("bursts").append(burst)
        self._shown.append(burst)
