"""The climbers on the cliff."""

from itertools import zip_longest

from game.rules.grid import NOWHERE, Cell, Grid
from game.rules.moves import NOBODY, Seat
from ui.board.climbers import figure
from ui.board.units import translation
from ui.browser.dom import Element, by_id
from ui.core.html import joined, tag


class LiveClimbers:
    def __init__(self, grid: Grid, climbers: tuple[str, ...]) -> None:
        self._grid = grid
        self._at = [NOWHERE] * len(climbers)
        self._winners: tuple[Seat, ...] = ()
        self._fanned: frozenset[Seat] = frozenset()
        self._hats: tuple[str, ...] = ()
        layer = by_id("climbers")
        sprites = [tag("div", tag("div", figure(name)), class_="sprite", hidden=True) for name in climbers]
        layer.innerHTML = str(joined(*sprites))
        self.sprites: list[Element] = list(layer.children)

    def draw(self, at: tuple[Cell, ...], winners: tuple[Seat, ...]) -> None:
        for seat, cell in enumerate(at):
            self.put(seat, cell)
        for seat in set(winners) ^ set(self._winners):
            sprite, has_won = self.sprites[seat], seat in winners
            sprite.classList.toggle("winner", has_won)
            sprite.style.transform = translation(self._grid, at[seat])
            if has_won and not self._grid.rows_above(at[seat]):
                # Winners go up the temple's steps, and stand on either side of the treasure.
                side = (winners.index(seat) // 2 + 1.35) * (-1) ** winners.index(seat)
                sprite.style.transform = f"translate({((self._grid.columns - 1) / 2 + side) * 100}%, -35%)"
        self._winners = winners

    def wear(self, hats: tuple[str, ...]) -> None:
        if hats != self._hats:
            for sprite, hat in zip_longest(self.sprites, hats):
                sprite.querySelector(".hat").setAttribute("href", f"#hat-{hat}" if hat else "")
        self._hats = hats

    def put(self, seat: Seat, cell: Cell) -> Element:
        sprite, left = self.sprites[seat], self._at[seat]
        if cell != left:
            self._at[seat] = cell
            sprite.hidden = cell == NOWHERE
            sprite.style.transform = translation(self._grid, cell)
            sprite.classList.toggle("home", cell != NOWHERE and not self._grid.rows_above(cell))
            for shared in (left, cell):
                crowd = [other for other, at in enumerate(self._at) if at == shared]
                for place, other in enumerate(crowd):
                    self.sprites[other].dataset.crowd = f"{place + 1}/{len(crowd)}"
        return sprite

    def fan_out(self, seats: frozenset[Seat]) -> None:
        """Move these climbers apart, round their cell, so that each can be tapped."""
        self._fanned = seats
        for seat, (sprite, cell) in enumerate(zip(self.sprites, self._at, strict=True)):
            place = sum(other < seat and self._at[other] == cell for other in seats)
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
