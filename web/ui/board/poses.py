"""How each climber is feeling, which their pose shows even where nothing is animated."""

from collections.abc import Iterable

from game.rules.cliff import Piece
from game.rules.events import CameHome, Ended, Event, Fell, PickedUp, Played, Stole, Went
from game.rules.grid import NOWHERE, Cell, Grid
from game.rules.moves import Seat
from game.rules.view import View
from ui.board.climbers import Pose


def poses(view: View, threatened: Iterable[Seat], lately: Iterable[Event]) -> tuple[Pose, ...]:
    """Whoever has fallen is dazed, and whoever felled them gloats, until they next climb."""
    feelings: dict[Seat, Pose] = {}
    for event in lately:
        match event:
            case Fell(seat, _, _, _, by):
                if view.ruleset.mode == "race":
                    feelings[by] = "gloat"
                feelings[seat] = "dazed"
            case Went(seat, "step" | "leg_up" | "pull"):
                feelings.pop(seat, None)
    feelings |= dict.fromkeys(threatened, "afraid")
    grid, paths = view.cliff.grid, view.cliff.fixtures
    return tuple([feelings.get(seat) or at_rest(grid, paths, cell) for seat, cell in enumerate(view.at)])


def at_rest(grid: Grid, pieces: Iterable[Piece], cell: Cell) -> Pose:
    """A climber stands on the ground and on rock, and grips anything else."""
    if cell == NOWHERE:
        return "stand"
    if grid.summit >> cell & 1:
        return "cheer"
    return "hold" if cell in grid.currents or any(piece.cells >> cell & 1 for piece in pieces) else "stand"


def close_up(event: Event, teller: Seat) -> tuple[Seat, Pose]:
    """Whom to show beside the words that tell of an event, and how. `teller` is whom those words begin with."""
    match event:
        case Fell(seat) | Went(seat, "push"):
            return seat, "fall"
        case Went(seat, "ride" | "pull"):
            return seat, "ride"
        case Went(seat):
            return seat, "climb"
        case CameHome(seat) | PickedUp(seat) | Ended(int(seat)):
            return seat, "cheer"
        case Played(seat) | Stole(seat):
            return seat, "gloat"
    return teller, "stand"
