"""A hazard's move, one step at a time (D14)."""

from game.rules.agenda import Fall, LeaveBoard, MoveHazard
from game.rules.blows import struck_climbers
from game.rules.cliff import Piece
from game.rules.events import Events, HazardMoved
from game.rules.grid import Direction
from game.rules.interrupts import ask_next
from game.rules.moves import NOBODY
from game.rules.piles import remove_piece
from game.rules.state import State


def whole_move(hazard: Piece) -> MoveHazard:
    card = hazard.card
    return MoveHazard(
        hazard.serial, card.steps, None if card.moves == "steered" or card.moves == "hunts" else card.moves
    )


def way_to_quarry(state: State, hunter: Piece) -> Direction | None:
    """A hunter's next step: toward the nearest exposed climber, who in a race is not its owner (D42)."""
    grid, spared = state.cliff.grid, hunter.owner if state.ruleset.mode == "race" else NOBODY
    cells = [state.at[seat] for seat in state.turn_order() if seat != spared and state.is_exposed(seat)]
    if not cells:
        return None
    quarry = min(cells, key=lambda cell: grid.steps_between(cell, hunter.corner))
    right, up = grid.column(quarry) - grid.column(hunter.corner), grid.row(quarry) - grid.row(hunter.corner)
    if abs(right) >= abs(up):
        return "right" if right > 0 else "left"
    return "up" if up > 0 else "down"


def move_hazard(state: State, task: MoveHazard, events: Events) -> None:
    serial, steps, direction, asked = task
    before = state.cliff.hazard(serial)
    is_hunter = before.card.moves == "hunts"
    if is_hunter:
        if not (direction := direction or way_to_quarry(state, before)):
            state.do_next(LeaveBoard(serial))
            return
    elif direction is None:
        state.do_next(task)
        state.ask(before.owner, "steer")
        return
    cliff, offset = state.cliff, state.cliff.grid.offsets[direction]
    after = before.moved(offset)
    # Steps that touch nothing need no cliff of their own.
    in_the_way = cliff.grid.board if before.card.wrecks else state.exposed_cells()
    while steps > 1 and not is_hunter and not after.cells & in_the_way and cliff.holds(after):
        events.append(HazardMoved(before, after))
        before, after, steps = after, after.moved(offset), steps - 1
    hit = struck_climbers(state, after) if before.card.wrecks or after.cells & in_the_way else []
    if hit:
        state.cliff = cliff.updating(before)
        if ask_next(state, task._replace(steps=steps, direction=direction), hit):
            return

    state.cliff = cliff.updating(after)
    events.append(HazardMoved(before, after))
    for piece in state.cliff.wrecked_by(after):
        remove_piece(state, piece, "wrecked", events)

    if not state.cliff.holds(after) or (is_hunter and hit):  # R14, D42
        state.do_next(LeaveBoard(serial))
    elif steps > 1:
        state.do_next(MoveHazard(serial, steps - 1, None if is_hunter else direction, asked))
    if hit:
        state.do_next(*[Fall(seat, before.card, before.owner) for seat in hit])


def leave_board(state: State, task: LeaveBoard, events: Events) -> None:
    hazard = state.cliff.hazard(task.serial)
    remove_piece(state, hazard, "spent" if state.cliff.holds(hazard) else "left", events)
