"""The cliff on the page. It knows no rule, and keeps its nodes: it moves them, and touches only what has changed."""

from collections.abc import Mapping

from pyscript import document

from game.rules.cliff import Piece
from game.rules.events import Prize
from game.rules.grid import NOWHERE, Cell, Cells, Direction, Grid
from game.rules.moves import NOBODY, Seat
from ui.board.cards import belts, card_picture, moving_chevrons, picture_of
from ui.board.live.climbers import LiveClimbers
from ui.board.poses import at_rest
from ui.board.prizes import prizes_picture
from ui.board.rock import backdrop, cell_names, grid_lines
from ui.board.scene import Board, Marks
from ui.board.scenery import scenery, summit
from ui.board.units import TURNS, translation, view_box
from ui.browser import dom
from ui.browser.dom import Element, by_id
from ui.core.html import NOTHING, Html, classes, head, joined, tag


class LiveCliff:
    def __init__(self, grid: Grid, climbers: tuple[str, ...], place: str) -> None:
        self.grid = grid
        self.place = place
        self.climber_names = climbers
        self._marks = Marks({})
        self._labels: Mapping[Cell, str] = {}
        self._home = NOWHERE
        self._pieces: dict[Piece, Element] = {}
        self._prizes: Mapping[Cell, Prize] = {}
        self.cursor = 0  # the one cell that the Tab key stops on

        game = by_id("game")
        game.style.setProperty("--columns", str(grid.columns))
        game.style.setProperty("--rows", str(grid.rows))
        for layer in ("prizes", "tint", "traces", "forecast", "preview", "badges", "grid-lines"):
            by_id(layer).setAttribute("viewBox", view_box(grid))
            dom.fill(layer)
        dom.set_attribute("game", "data-place", place)
        dom.fill("scenery", scenery(grid, place))
        dom.fill("summit", summit(grid, place))
        dom.fill("backdrop", backdrop(grid, place))
        dom.fill("grid-lines", grid_lines(grid))
        dom.fill("cell-names", cell_names(grid))
        rows = [[grid.cell(column, row) for column in range(grid.columns)] for row in reversed(range(grid.rows))]
        lines = [tag("div", *[_grid_cell(grid, cell) for cell in row], role="row") for row in rows]
        by_id("cells").innerHTML = str(joined(*lines))
        in_order = (cell for row in rows for cell in row)
        self._cells: dict[Cell, Element] = dict(
            zip(in_order, by_id("cells").querySelectorAll("[data-cell]"), strict=True)
        )
        self._cell_named = {grid.name(cell): cell for cell in self._cells}
        by_id("pieces").innerHTML = ""
        self._draw_ghost(None, fits=True)
        self.climbers = LiveClimbers(grid, climbers)

    def draw(self, board: Board) -> None:
        wanted = board.cliff.pieces
        for piece in self._pieces.keys() - set(wanted):
            self.take(piece).remove()
        for piece in wanted:
            if piece not in self._pieces:
                self.add(piece)
        self._hang(board.prizes)
        self.climbers.draw(board.at, board.poses, board.in_front)
        if board.home != self._home:
            self._home = board.home
            dom.spawn(self._bring_into_view(board.home))

    def mark(self, marks: Marks) -> None:
        old, self._marks = self._marks, marks
        for cell in {cell for cell, _ in marks.classes.items() ^ old.classes.items()}:
            self._cells[cell].className = marks.classes.get(cell, "")
        dom.fill("tint", marks.tint)
        dom.fill("badges", marks.badges)
        dom.fill("traces", marks.traces)
        dom.fill("forecast", marks.forecast)
        dom.fill("preview", marks.preview)
        if marks.fanned != old.fanned:
            self.climbers.fan_out(marks.fanned)
        if (marks.ghost, marks.ghost_fits) != (old.ghost, old.ghost_fits):
            self._draw_ghost(marks.ghost, marks.ghost_fits)

    def label(self, labels: Mapping[Cell, str]) -> None:
        old, self._labels = self._labels, labels
        for cell, label in labels.items() - old.items():
            self._cells[cell].setAttribute("aria-label", label)

    def add(self, piece: Piece) -> Element:
        sprite = self._pieces[piece] = document.createElement("div")
        is_statue = piece.card.kind == "hazard" and piece.owner == NOBODY
        sprite.className = classes("sprite", piece.card.kind, picture_of(piece.card), statue=is_statue)
        self._dress(sprite, piece)
        by_id("pieces").append(sprite)
        return sprite

    def take(self, piece: Piece) -> Element:
        """Forget the piece and return its node, which the caller removes or keeps as another piece."""
        return self._pieces.pop(piece)

    def pieces_on(self, cells: Cells) -> list[tuple[Piece, Element]]:
        return [(piece, sprite) for piece, sprite in self._pieces.items() if piece.cells & cells]

    def move(self, before: Piece, after: Piece) -> Element:
        sprite = self._pieces[after] = self.take(before)
        sprite.style.transform = translation(self.grid, after.corner)
        return sprite

    def petrify(self, statue: Piece) -> Element:
        self.take(next(piece for piece in self._pieces if piece.serial == statue.serial)).remove()
        return self.add(statue)

    def pick(self, cell: Cell) -> Element:
        """Take down the prize. Returns the cell's node, for an animation to start from."""
        self._hang({other: prize for other, prize in self._prizes.items() if other != cell})
        return self._cells[cell]

    def settle(self, seat: Seat) -> None:
        """Have a climber who has been moving stand still, or hold on."""
        self.climbers.pose(seat, at_rest(self.grid, self._pieces, self.climbers.at[seat]))

    def cell_of(self, element: Element) -> Cell:
        return self._cell_named.get(element.getAttribute("data-cell") or "", NOWHERE)

    def move_cursor(self, cell: Cell, take_focus: bool = False) -> None:
        if cell != self.cursor:
            self._cells[self.cursor].tabIndex = -1
            self._cells[cell].tabIndex = 0
            self.cursor = cell
        if take_focus:
            self._cells[cell].focus()

    def step_cursor(self, cell: Cell, direction: Direction) -> Cell:
        following = cell + self.grid.offsets[direction]
        self.move_cursor(following if following in self._cells else cell, take_focus=True)
        return self.cursor

    def cells_at(self, x: float, y: float, lines_up: float) -> tuple[Cell, Cell]:
        """The cell at a point of the screen, and the one so many lines higher, which stops at the summit."""
        grid, box, frame = self.grid, by_id("cells").getBoundingClientRect(), by_id("frame").getBoundingClientRect()
        size = box.width / grid.columns
        column, height = int((x - box.left) // size), (box.bottom - y) / size
        if not (0 <= column < grid.columns and frame.top <= y < frame.bottom + lines_up * size and height < grid.rows):
            return NOWHERE, NOWHERE
        row, higher = int(height // 1), min(int((height + lines_up) // 1), grid.rows - 1)
        under = grid.cell(column, row) if row >= 0 and y < frame.bottom else NOWHERE
        return under, grid.cell(column, higher) if higher >= 0 else NOWHERE

    async def _bring_into_view(self, cell: Cell) -> None:
        """Pan a board that is too large for its frame. It is measured after the paint, when that costs no layout."""
        await dom.next_frame()
        frame = by_id("frame")
        if cell in self._cells and (frame.scrollHeight > frame.clientHeight or frame.scrollWidth > frame.clientWidth):
            box, outer = self._cells[cell].getBoundingClientRect(), frame.getBoundingClientRect()
            is_inside = outer.top < box.top - box.height < box.bottom < outer.bottom
            if not (is_inside and outer.left < box.left < box.right < outer.right):
                frame.scrollBy(box.left - outer.left - outer.width / 2, box.top - outer.top - outer.height / 2)

    def _hang(self, prizes: Mapping[Cell, Prize]) -> None:
        if prizes != self._prizes:
            self._prizes = prizes
            dom.fill("prizes", prizes_picture(self.grid, prizes))

    def _draw_ghost(self, piece: Piece | None, fits: bool) -> None:
        """Show a card where it would lie."""
        ghost = by_id("ghost")
        ghost.className = "sprite" if fits else "sprite misfit"
        if piece:
            self._dress(ghost, piece)
        else:
            ghost.innerHTML = ""
            ghost.removeAttribute("style")  # It has the size of a card that may still be secret.

    def _dress(self, sprite: Element, piece: Piece) -> None:
        card = piece.card
        marker = NOTHING
        if piece.owner != NOBODY:
            owner = self.climber_names[piece.owner]
            marker = tag("span", head(owner), class_=f"marker {owner}")
        runs = list(belts(card))
        sprite.innerHTML = str(tag("div", card_picture(card), *map(moving_chevrons, runs), marker, class_="face"))
        for belt, element in zip(runs, sprite.querySelectorAll(".belt") if runs else (), strict=True):
            style = element.style  # The page allows no inline style.
            style.rotate = f"{TURNS[belt.arrow]}deg"
            for name, cells in (("--column", belt.column), ("--line", belt.line), ("--length", belt.length)):
                style.setProperty(name, str(cells))
        sprite.style.setProperty("--width", str(card.width))
        sprite.style.setProperty("--height", str(card.height))
        sprite.style.transform = translation(self.grid, piece.corner)


def _grid_cell(grid: Grid, cell: Cell) -> Html:
    name = grid.name(cell)
    return tag("div", id=f"cell-{name}", role="gridcell", class_="", tabindex=-1 if cell else 0, data_cell=name)
