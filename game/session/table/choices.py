"""The legal moves, sorted into what can be tapped: cells, places for a card, and buttons."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.agenda import MoveHazard
from game.rules.cards import NO_CARD, Card
from game.rules.cliff import named_piece
from game.rules.entrances import entrance
from game.rules.grid import NOWHERE, Cell, Cells, each_cell
from game.rules.moves import NOBODY, Move
from game.rules.traps import drawn_trap
from game.rules.view import View


class Choices(NamedTuple):
    cells: dict[Cell, list[Move]]  # a cell can mean several moves: two rivals may stand on it
    buttons: list[Move]
    laying: Card | None = None  # the card that the cells are places for
    places: Sequence[Move] = ()  # the moves that lay it


def choices(view: View, moves: list[Move], chosen: Card | None) -> Choices:
    """With a card chosen from the hand, what can be done with that card; with none, what needs no choosing."""
    if chosen:
        moves = [move for move in moves if move.card is chosen]
    elif view.question != "interrupt":
        moves = [move for move in moves if move.card is NO_CARD]
    laying = chosen if chosen and chosen.cells else None
    if view.question == "trap":
        laying = drawn_trap(view)
    places = [move for move in moves if move.cell != NOWHERE and move.target is NO_CARD]
    buttons = [move for move in moves if move.cell == NOWHERE or move.target is not NO_CARD]
    if laying and places:
        return Choices(_by_cell_covered(laying, places), buttons, laying, places)
    return Choices(_by_cell_aimed_at(view, buttons) | {move.cell: [move] for move in places}, buttons)


def placed_at(view: View, card: Card, cell: Cell) -> Cell:
    """The corner that puts the card's entrance here, or as near as keeps the card on the board."""
    grid = view.cliff.grid
    column = max(min(grid.column(cell) - entrance(card), grid.columns - card.width), 0)
    return grid.cell(column, max(min(grid.row(cell), grid.rows - (1 if card.trims else card.height)), 0))


def _by_cell_covered(card: Card, places: list[Move]) -> dict[Cell, list[Move]]:
    """The place that a tap on each cell means for the card.

    A tap puts the card's entrance there if it can, so each place has a cell of its own.
    """
    meanings: dict[Cell, list[Move]] = {}
    for offset in (entrance(card), *sorted(card.footprint)):
        for move in places:
            meanings.setdefault(move.cell + offset, [move])
    return meanings


def _by_cell_aimed_at(view: View, moves: list[Move]) -> dict[Cell, list[Move]]:
    """The moves that a tap on each cell could mean.

    A tap on a rival means that rival, even if another could be pushed there.
    """
    meanings: dict[Cell, list[Move]] = {}
    on_rivals: dict[Cell, list[Move]] = {}
    for move in moves:
        if move.seat != NOBODY:
            on_rivals.setdefault(view.at[move.seat], []).append(move)
        for cell in each_cell(_pointed_at(view, move)):
            meanings.setdefault(cell, []).append(move)
    return meanings | on_rivals


def _pointed_at(view: View, move: Move) -> Cells:
    """The cells of the card that the move names, or those to which it sends a climber or a hazard."""
    grid = view.cliff.grid
    if move.cell != NOWHERE:
        return named_piece(move, list(view.cliff.pieces)).cells
    if not move.direction:
        return 0
    if move.seat != NOBODY:
        return 1 << view.at[move.seat] + grid.offsets[move.direction]
    if move.verb == "grip":
        return 1 << view.at[view.turn] + grid.offsets[move.direction]
    task = view.agenda[0]
    assert isinstance(task, MoveHazard)
    start = hazard = view.cliff.hazard(task.serial)
    swept = 0
    for _ in range(task.steps):
        hazard = hazard.moved(grid.offsets[move.direction])
        swept |= hazard.cells
        if not view.cliff.holds(hazard):
            break
    return swept & grid.board & ~start.cells
