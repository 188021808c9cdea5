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
        return list(dict.fromkeys(move for steps in (NEAR, FAR) for move in _for_path(view, card, places, steps)))
    rivals = sorted([view.at[rival] for rival in view.rivals()], reverse=True)
    find = _barring if card.kind == "obstacle" else _hitting
    return list(dict.fromkeys(move for rival in rivals for move in find(view, card, places, rival)))


def _for_path(view: View, card: Card, places: Sequence[Move], steps: int) -> list[Move]:
    """The place just above the climber, and those that lead highest from within so many steps.

    Whoever is home builds for the lowest.
    """
    cliff, grid = view.cliff, view.cliff.grid
    start = min(view.at) if view.is_home(view.to_act) else view.at[view.to_act]
    before = _within_reach(cliff, start, steps)
    without_it = _within_reach(cliff, start, FAR)
    ends, first = grid.around(before), entrance(card)
    joining = 1 << first if card.lifts else card.cells  # A ride that is joined anywhere else is cut short.
    above = start + grid.stride
    # With no room for its entrance just above the climber, any part of the card will do there.
    leading = 1 << first if any(move.cell + first == above for move in places) else card.cells
    tops: dict[Move, int] = {}  # the highest row that each place opens
    ranks: dict[Move, tuple[bool, bool, int, bool]] = {}
    for move in places:
        is_just_above = bool(leading << move.cell >> above & 1)
        if not (is_just_above or joining << move.cell & ends):
            continue
        later = cliff.adding(cliff.laid(card, move.cell))
        gained = _within_reach(later, start, steps + card.height) & ~without_it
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
    """The places just above the end of the rival's way up, the nearest to them first. None bars the player's own."""
    wanted, own = _way_on(view.cliff, rival), _way_on(view.cliff, view.at[view.to_act])
    barring = [it for it in places if card.cells << it.cell & wanted and own & ~(card.cells << it.cell)]
    return sorted(barring, key=lambda move: view.cliff.grid.steps_between(move.cell, rival))


def _way_on(cliff: Cliff, start: Cell) -> Cells:
    """The cells just above the highest that a climber can walk to."""
    grid, reach = cliff.grid, _within_reach(cliff, start, FAR)
    row_start = grid.cell(0, grid.row(_highest(reach)))
    return reach >> row_start << row_start + grid.stride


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
