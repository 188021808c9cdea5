"""The obvious player, who stands for a child.

It goes up if it can, by a step, a path laid just above it or a handhold; else round, by a step or a path beside it;
else it draws. It looks at no rival and no hazard, though it uses a defence when it is asked for one.
"""

from game.rules.climbing import ride
from game.rules.grid import Cell
from game.rules.legal import legal_moves
from game.rules.moves import DRAW, END, Move
from game.rules.play import after
from game.rules.state import State
from game.rules.view import View


def obvious_moves(view: View) -> tuple[Move, ...]:
    moves = legal_moves(view)
    if view.question == "discard":
        return (min(moves, key=lambda move: move.card.kind == "path"),)
    if view.question != "action":
        return (moves[-1],)
    if view.is_home(view.turn):
        return ()
    move = _way_up(view, moves) or _grip(moves, "up") or _way_round(view, moves)
    return (move or (DRAW if DRAW in moves else END),)


def is_refused_for_length(state: State) -> bool:
    """Whether the player holds an upright path that will not go on the free cell above them."""
    above = state.at[state.turn] + state.cliff.grid.stride
    upright = [card for card in state.hands[state.turn] if card.kind == "path" and card.width == 1]
    return bool(state.cliff.free >> above & 1) and any(not state.cliff.fits(card) >> above & 1 for card in upright)


def _way_up(view: State, moves: list[Move]) -> Move | None:
    grid, here = view.cliff.grid, view.at[view.turn]
    steps = [move for move in moves if move.verb == "step" and _row_after_step(view, move.cell) > grid.row(here)]
    if steps:
        return max(steps, key=lambda move: _row_after_step(view, move.cell))
    rows = {move: _row_after_laying(view, move) for move in _paths_from(moves, here + grid.stride)}
    best = max(rows, key=rows.__getitem__, default=None)
    return best if best and rows[best] > grid.row(here) else None


def _grip(moves: list[Move], way: str) -> Move | None:
    grips = [move for move in moves if move.verb == "grip" and move.direction == way]
    return min(grips, key=lambda move: move.card.kind == "path", default=None)


def _way_round(view: State, moves: list[Move]) -> Move | None:
    """A move toward the nearest cell of the climber's row that has room above it, if their own has none."""
    cliff, grid, here = view.cliff, view.cliff.grid, view.at[view.turn]
    open_cells = cliff.free | cliff.walkable & ~sum(1 << cell for cell, way in cliff.arrows.items() if way == "down")
    if not view.actions or cliff.free >> here + grid.stride & 1:
        return None
    ways = []
    for side in (-1, 1):
        cell = here + side
        while grid.holds(cell) and open_cells >> cell & 1 and not open_cells >> cell + grid.stride & 1:
            cell += side
        if grid.holds(cell) and open_cells >> cell & 1:
            ways.append((abs(cell - here), here + side))
    for _, beside in sorted(ways):
        if (step := Move("step", cell=beside)) in moves and ride(cliff, beside)[0][-1] != here:
            return step
        if paths := _paths_from(moves, beside):
            return min(paths, key=lambda move: move.card.cost)
        if hold := _grip(moves, grid.heading(here, beside)):
            return hold
    return None


def _paths_from(moves: list[Move], cell: Cell) -> list[Move]:
    """The moves that lay a path with a cell of its lowest row here. A conveyor must begin here."""
    found = []
    for move in moves:
        if move.verb == "play" and move.card.kind == "path":
            lowest = [x for x, y in move.card.shape if y == 0]
            if move.card.arrows:
                lowest = [max(lowest) if move.card.shape[max(lowest), 0] == "left" else min(lowest)]
            if cell - move.cell in lowest:
                found.append(move)
    return found


def _row_after_step(view: State, cell: Cell) -> int:
    return view.cliff.grid.row(ride(view.cliff, cell)[0][-1])


def _row_after_laying(view: State, move: Move) -> int:
    later, here = after(view, move), view.at[view.turn]
    if later.at[view.turn] == here and later.actions:
        return _row_after_step(later, here + view.cliff.grid.stride)
    return later.cliff.grid.row(later.at[view.turn])
