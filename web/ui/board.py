"""The cliff on the page. It knows no rule, and keeps its nodes: it moves them, and touches only what has changed."""

from pyscript import document, window

from game.rules.cliff import Piece
from game.rules.events import Events
from game.rules.grid import NOWHERE, Cell, Grid
from game.rules.moves import NOBODY, Seat
from game.rules.view import View
from ui import dom
from ui.dom import Element, by_id
from ui.drawing.backdrop import backdrop
from ui.drawing.cards import card_picture, moving_chevrons
from ui.drawing.marks import marks
from ui.drawing.units import CELL, column_and_line
from ui.markup import head

# The styles fit a cliff up to this size on such a screen without scrolling.
SMALL_COLUMNS, SMALL_ROWS, ROOMY = 7, 12, "(min-width: 360px) and (min-height: 640px)"


class Board:
    def __init__(self, grid: Grid, climbers: list[str]) -> None:
        self.grid = grid
        self._climber_names = climbers
        self._pieces: dict[Piece, Element] = {}
        self._at = [NOWHERE] * len(climbers)
        self._looks: dict[Cell, tuple[str, str]] = {}
        self._ghost: tuple[Piece | None, bool] = (None, True)
        self.cursor = 0  # the one cell that the Tab key stops on

        game = by_id("game")
        game.style.setProperty("--columns", str(grid.columns))
        game.style.setProperty("--rows", str(grid.rows))
        for layer in ("forecast", "preview"):
            by_id(layer).setAttribute("viewBox", f"0 0 {grid.columns * CELL} {grid.rows * CELL}")
            dom.fill(layer, "")
        dom.fill("backdrop", backdrop(grid))
        rows = [[grid.cell(column, row) for column in range(grid.columns)] for row in reversed(range(grid.rows))]
        by_id("cells").innerHTML = "".join(
            '<div role="row">'
            + "".join(
                f'<div role="gridcell" class="" tabindex="{-bool(cell)}" data-cell="{grid.name(cell)}"></div>'
                for cell in row
            )
            + "</div>"
            for row in rows
        )
        in_order = (cell for row in rows for cell in row)
        self._cells: dict[Cell, Element] = dict(
            zip(in_order, by_id("cells").querySelectorAll("[data-cell]"), strict=True)
        )
        self.cell_named = {grid.name(cell): cell for cell in self._cells}
        by_id("pieces").innerHTML = by_id("ghost").innerHTML = ""
        by_id("climbers").innerHTML = "".join(f'<div class="sprite" hidden>{head(name)}</div>' for name in climbers)
        self.climbers: list[Element] = list(by_id("climbers").children)

    def show(self, view: View) -> None:
        wanted = view.cliff.pieces
        for piece in self._pieces.keys() - set(wanted):
            self.take(piece).remove()
        for piece in wanted:
            if piece not in self._pieces:
                self.add(piece)
        for seat, cell in enumerate(view.at):
            self.put_climber(seat, cell)

    def add(self, piece: Piece) -> Element:
        sprite = self._pieces[piece] = document.createElement("div")
        is_statue = piece.card.kind == "hazard" and piece.owner == NOBODY
        sprite.className = f"sprite {piece.card.kind}" + " statue" * is_statue
        self._dress(sprite, piece)
        by_id("pieces").append(sprite)
        return sprite

    def take(self, piece: Piece) -> Element:
        """The caller removes the node, or keeps it as another piece."""
        return self._pieces.pop(piece)

    def move(self, before: Piece, after: Piece) -> Element:
        sprite = self._pieces[after] = self.take(before)
        sprite.style.transform = self.transform(after.corner)
        return sprite

    def petrify(self, statue: Piece) -> Element:
        self.take(next(piece for piece in self._pieces if piece.serial == statue.serial)).remove()
        return self.add(statue)

    def put_climber(self, seat: Seat, cell: Cell) -> Element:
        sprite, left = self.climbers[seat], self._at[seat]
        if cell != left:
            self._at[seat] = cell
            sprite.hidden = cell == NOWHERE
            sprite.style.transform = self.transform(cell)
            for shared in (left, cell):
                crowd = [other for other, at in enumerate(self._at) if at == shared]
                for place, other in enumerate(crowd):
                    self.climbers[other].dataset.crowd = f"{place + 1}/{len(crowd)}"
        return sprite

    def transform(self, cell: Cell) -> str:
        """Every sprite is one cell large, so its place is the same at any size of the board."""
        column, line = column_and_line(self.grid, cell)
        return f"translate({column * 100}%, {line * 100}%)"

    def mark_cells(self, classes: dict[Cell, str], labels: dict[Cell, str]) -> None:
        for cell, element in self._cells.items():
            look, old = (classes.get(cell, ""), labels[cell]), self._looks.get(cell, ("", ""))
            if look != old:
                self._looks[cell] = look
                if look[0] != old[0]:
                    element.className = look[0]
                if look[1] != old[1]:
                    element.setAttribute("aria-label", look[1])

    def foretell(self, layer: str, outcomes: list[Events]) -> None:
        dom.fill(layer, "".join(marks(self.grid, events) for events in outcomes))

    def show_ghost(self, piece: Piece | None, fits: bool = True) -> None:
        """Show a card where it would lie."""
        if (piece, fits) != self._ghost:
            self._ghost = (piece, fits)
            ghost = by_id("ghost")
            ghost.className = "sprite" if fits else "sprite misfit"
            if piece:
                self._dress(ghost, piece)
            else:
                ghost.innerHTML = ""
                ghost.removeAttribute("style")  # It has the size of a card that may still be secret.

    def move_cursor(self, cell: Cell, take_focus: bool = False) -> None:
        if cell != self.cursor:
            self._cells[self.cursor].tabIndex = -1
            self._cells[cell].tabIndex = 0
            self.cursor = cell
        if take_focus:
            self._cells[cell].focus()

    def bring_into_view(self, cell: Cell) -> None:
        """A board too large for its frame pans."""
        if self.grid.columns <= SMALL_COLUMNS and self.grid.rows <= SMALL_ROWS and window.matchMedia(ROOMY).matches:
            return  # It fits, and to measure it would cost a layout.
        frame = by_id("frame")
        if cell in self._cells and (frame.scrollHeight > frame.clientHeight or frame.scrollWidth > frame.clientWidth):
            box, outer = self._cells[cell].getBoundingClientRect(), frame.getBoundingClientRect()
            if not (
                outer.top < box.top - box.height < box.bottom < outer.bottom
                and outer.left < box.left < box.right < outer.right
            ):
                frame.scrollBy(box.left - outer.left - outer.width / 2, box.top - outer.top - outer.height / 2)

    def cell_at(self, x: float, y: float, lines_up: float = 0) -> Cell:
        box = by_id("cells").getBoundingClientRect()
        size = box.width / self.grid.columns
        column, row = int((x - box.left) // size), int((box.bottom - y) / size + lines_up + 100) - 100
        return self.grid.cell(column, row) if 0 <= column < self.grid.columns and 0 <= row < self.grid.rows else NOWHERE

    def _dress(self, sprite: Element, piece: Piece) -> None:
        card = piece.card
        marker = ""
        if piece.owner != NOBODY:
            owner = self._climber_names[piece.owner]
            marker = f'<span class="marker {owner}">{head(owner)}</span>'
        sprite.innerHTML = f'<div class="face">{card_picture(card)}{moving_chevrons(card)}{marker}</div>'
        sprite.style.setProperty("--width", str(card.width))
        sprite.style.setProperty("--height", str(card.height))
        sprite.style.transform = self.transform(piece.corner)
