"""Where a card is worth laying. The best place gets its ghost, and the others a dot."""

from collections.abc import Sequence

from game.rules.cards import Card
from game.rules.cliff import Cliff
from game.rules.climbing import landing, ride, stops_after_step
from game.rules.entrances import entrance
from game.rules.grid import DIRECTIONS, Cell, Cells, shifted
from game.rules.moves import Move
from game.rules.view import View

NEAR, FAR = 1, 99  # steps


def good_places(view: View, card: Card, places: Sequence[Move]) -> list[Move]:
    """Of the places, those where the card does something, with the obvious one first."""
    if view.question == "trap":
        return list(places)  # The rules have left only equal ones.
    if card.kind == "path":
        # A ride that is joined past its entrance is cut short, so that is offered only for want of better.
        for joining in (1 << entrance(card), card.cells) if card.lifts else (card.cells,):
            if found := [move for steps in (NEAR, FAR) for move in _for_path(view, card, places, steps, joining)]:
                break
        return list(dict.fromkeys(found))
    rivals = sorted([view.at[rival] for rival in view.rivals()], reverse=True)
    find = _barring if card.kind == "obstacle" else _hitting
    return list(dict.fromkeys(move for rival in rivals for move in find(view, card, places, rival)))


def _for_path(view: View, card: Card, places: Sequence[Move], steps: int, joining: Cells) -> list[Move]:
    """The place just above the climber, and those that lead highest from within so many steps.

    `joining` has the card's cells by which it may be entered. Whoever is home builds for the lowest.
    """
    cliff, grid = view.cliff, view.cliff.grid
    start = min(view.at) if view.is_home(view.to_act) else view.at[view.to_act]
    before = _within_reach(cliff, start, steps)
    without_it = _within_reach(cliff, start, FAR)
    ends, first = grid.around(before), entrance(card)
    tops: dict[Move, int] = {}  # the highest row that each place opens
    ranks: dict[Move, tuple[bool, bool, int, bool]] = {}
    for move in places:
        if not joining << move.cell & ends:
            continue
        later = cliff.adding(cliff.laid(card, move.cell))
        gained = _within_reach(later, start, steps + card.height) & ~without_it
        is_just_above = move.cell + first == start + grid.stride
        if gained and (is_just_above or grid.row(_highest(gained)) >= grid.row(_highest(before))):
            tops[move] = grid.row(_highest(gained))
            worth = 2 * tops[move] - grid.steps_between(start, move.cell + first)  # A far place takes steps to get to.
            at_hand = _within_reach(later, start, card.height if is_just_above and card.leg_up else NEAR)
            is_win_at_hand = bool(at_hand & gained & grid.summit)
            ranks[move] = is_win_at_hand, is_just_above, worth, bool(gained << grid.stride & later.free)
    ranked = sorted(ranks, key=ranks.__getitem__, reverse=True)
    highest = max(tops.values(), default=0)
    return ranked[:1] + [move for move in ranked[1:] if tops[move] == highest]


def _barring(view: View, card: Card, places: Sequence[Move], rival: Cell) -> list[Move]:
    """The places just above the end of the rival's way up, the nearest to them first."""
    grid, reach = view.cliff.grid, _within_reach(view.cliff, rival, FAR)
    row_start = grid.cell(0, grid.row(_highest(reach)))
    wanted = reach >> row_start << row_start + grid.stride
    barring = [move for move in places if card.cells << move.cell & wanted]
    return sorted(barring, key=lambda move: grid.steps_between(move.cell, rival))


def _hitting(view: View, card: Card, places: Sequence[Move], rival: Cell) -> list[Move]:
    """The places from which the hazard would knock the rival down. The highest is the hardest to climb past."""
    cliff, grid = view.cliff, view.cliff.grid
    if not view.exposed_cells() >> rival & 1:
        return []
    if not card.wrecks and grid.row(ride(cliff, landing(cliff, rival))[0][-1]) >= grid.row(rival):
        return []  # They would be carried straight back.
    wanted = _starts_that_reach(view, card, rival)
    own_danger = _starts_that_reach(view, card, view.at[view.to_act]) if card.moves in DIRECTIONS else 0

    def rank(move: Move) -> tuple[bool, int, int]:
        return bool(card.cells << move.cell & own_danger), -grid.row(move.cell), grid.steps_between(move.cell, rival)

    return sorted([move for move in places if card.cells << move.cell & wanted], key=rank)


def _starts_that_reach(view: View, card: Card, cell: Cell) -> Cells:
    """The cells from which a part of the hazard comes to this cell in one move. A hunter is best laid next to it."""
    grid, starts = view.cliff.grid, 0
    if card.moves == "hunts":
        return grid.around(1 << cell)
    for way in DIRECTIONS if card.moves is None or card.moves == "steered" else [card.moves]:
        behind = 1 << cell
        for _ in range(card.steps):
            behind = shifted(behind, -grid.offsets[way]) & grid.board
            starts |= behind
    return starts


def _within_reach(cliff: Cliff, start: Cell, steps: int) -> Cells:
    """Where a climber can come to stand by so many steps and their rides, without going below the cell."""
    lowest = cliff.grid.cell(0, cliff.grid.row(start))
    allowed = cliff.grid.above_foot >> lowest << lowest
    reached = front = 1 << start
    for _ in range(steps):
        if not (front := stops_after_step(cliff, front, allowed) & ~reached):
            break
        reached |= front
    return reached


def _highest(cells: Cells) -> Cell:
    return cells.bit_length() - 1
