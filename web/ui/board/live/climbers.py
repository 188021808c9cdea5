"""The climbers on the cliff."""

from game.rules.grid import NOWHERE, Cell, Grid
from game.rules.moves import NOBODY, Seat
from ui.board.climbers import Pose, figure
from ui.board.units import translation
from ui.browser import dom
from ui.browser.dom import Element, by_id
from ui.core.html import NOTHING, joined, tag


class LiveClimbers:
    def __init__(self, grid: Grid, climbers: tuple[str, ...]) -> None:
        self._grid = grid
        self.names = climbers
        self.at = [NOWHERE] * len(climbers)
        self.hats: tuple[str, ...] = ("",) * len(climbers)
        self._figures = [NOTHING] * len(climbers)
        self._fanned: frozenset[Seat] = frozenset()
        layer = by_id("climbers")
        layer.innerHTML = str(joined(*[tag("div", tag("div"), class_="sprite", hidden=True) for _ in climbers]))
        self.sprites: list[Element] = list(layer.children)

    def draw(self, at: tuple[Cell, ...], poses: tuple[Pose, ...], in_front: Seat) -> None:
        dom.set_attribute("climbers", "data-in-front", str(in_front + 1))
        for seat, (cell, pose) in enumerate(zip(at, poses, strict=True)):
            self.put(seat, cell)
            self.pose(seat, pose)

    def pose(self, seat: Seat, pose: Pose) -> None:
        drawn = figure(self.names[seat], pose, self.hats[seat])
        if drawn != self._figures[seat]:
            self._figures[seat] = drawn
            self.sprites[seat].firstChild.innerHTML = str(drawn)

    def put(self, seat: Seat, cell: Cell) -> Element:
        sprite, left = self.sprites[seat], self.at[seat]
        if cell != left:
            self.at[seat] = cell
            sprite.hidden = cell == NOWHERE
            sprite.style.transform = translation(self._grid, cell)
            for shared in (left, cell):
                crowd = [other for other, at in enumerate(self.at) if at == shared]
                for place, other in enumerate(crowd):
                    self.sprites[other].dataset.crowd = f"{place + 1}/{len(crowd)}"
        return sprite

    def fan_out(self, seats: frozenset[Seat]) -> None:
        """Move these climbers apart, round their cell, so that each can be tapped."""
        self._fanned = seats
        for seat, (sprite, cell) in enumerate(zip(self.sprites, self.at, strict=True)):
            place = sum(other < seat and self.at[other] == cell for other in seats)
            column = self._grid.column(cell)
            has_room = {"left": column > 0, "right": column < self._grid.columns - 1, "above": True, "below": True}
            spots = [spot for spot in has_room if has_room[spot]]
            sprite.dataset.fanned = spots[place % len(spots)] if seat in seats else ""

    def fanned_at(self, x: float, y: float) -> Seat:
        for seat in self._fanned:
            box = self.sprites[seat].firstChild.getBoundingClientRect()
            if box.left < x < box.right and box.top < y < box.bottom:
                return seat
        return NOBODY
