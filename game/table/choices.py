"""The legal moves, sorted into what can be tapped: cells, places for a card, and buttons."""

from typing import NamedTuple

from game.errors import IllegalMove
from game.rules.cards import NO_CARD, Card
from game.rules.grid import NOWHERE, Cell, each_cell
from game.rules.moves import NOBODY, Move
from game.rules.refusals import why_illegal
from game.rules.state import State
from game.rules.traps import drawn_trap


class Choices(NamedTuple):
    cells: dict[Cell, Move]
    buttons: list[Move]
    laying: Card | None = None  # the card that the cells are places for


def choices(view: State, moves: list[Move], chosen: Card | None) -> Choices:
    """With a card chosen from the hand, what can be done with that card; with none, what needs no choosing."""
    if chosen:
        moves = [move for move in moves if move.card is chosen]
    elif view.question != "interrupt":
        moves = [move for move in moves if move.card is NO_CARD]
    laying = drawn_trap(view) if view.question == "trap" else chosen if chosen and chosen.cells else None
    places = [move for move in moves if move.cell != NOWHERE and move.target is NO_CARD]
    buttons = [move for move in moves if move.cell == NOWHERE or move.target is not NO_CARD]
    if laying and places:
        return Choices(_by_cell_covered(laying, places), buttons, laying)
    return Choices(_by_cell_aimed_at(view, buttons) | {move.cell: move for move in places}, buttons)


def placed_at(view: State, card: Card, cell: Cell) -> Cell:
    """The corner that puts the card's first cell here, or as near as keeps the card on the board."""
    grid = view.cliff.grid
    first = min(card.shape, key=lambda xy: (xy[1], xy[0]))
    column = max(min(grid.column(cell) - first[0], grid.columns - card.width), 0)
    return grid.cell(column, max(min(grid.row(cell), grid.rows - card.height), 0))


def why_not_here(view: State, chosen: Card | None, cell: Cell) -> IllegalMove:
    """For a tap on a cell that no legal move answers."""
    if chosen and chosen.cells and view.question == "action":
        return why_illegal(view, Move("play", chosen, placed_at(view, chosen, cell)))
    if chosen:
        return why_illegal(view, Move("play", chosen, cell))
    return why_illegal(view, Move("start" if view.question == "start" else "step", cell=cell))


def _by_cell_covered(card: Card, places: list[Move]) -> dict[Cell, Move]:
    """A tap puts the card's first cell there if it can, so each place has a cell of its own."""
    return {move.cell + offset: move for offset in sorted(card.offsets, reverse=True) for move in places}


def _by_cell_aimed_at(view: State, moves: list[Move]) -> dict[Cell, Move]:
    """A cell that could mean two moves means neither: their buttons tell them apart."""
    meanings: dict[Cell, list[Move]] = {}
    for move in moves:
        cells = 0
        if move.cell != NOWHERE:
            cells = move.target.cells << move.cell
        elif move.seat != NOBODY:
            cells = 1 << view.at[move.seat] + (view.cliff.grid.offsets[move.direction] if move.direction else 0)
        for cell in each_cell(cells):
            meanings.setdefault(cell, []).append(move)
    return {cell: found[0] for cell, found in meanings.items() if len(found) == 1}
