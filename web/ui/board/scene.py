"""What the board is given to show."""

from collections.abc import Mapping
from typing import NamedTuple

from game.rules.cliff import Cliff, Piece
from game.rules.events import Prize
from game.rules.grid import Cell
from game.rules.moves import Seat
from ui.board.climbers import Pose
from ui.core.html import NOTHING, Html


class Board(NamedTuple):
    cliff: Cliff
    climbers: tuple[str, ...]
    at: tuple[Cell, ...]
    home: Cell  # the cell that is kept in view, and gets the focus if that is lost
    prizes: Mapping[Cell, Prize]
    poses: tuple[Pose, ...]
    in_front: Seat


class Marks(NamedTuple):
    labels: Mapping[Cell, str]
    classes: Mapping[Cell, str] = {}
    tint: Html = NOTHING  # on the squares that hazards will sweep
    badges: Html = NOTHING  # on the climbers whom they will hit
    traces: Html = NOTHING
    forecast: Html = NOTHING
    preview: Html = NOTHING
    ghost: Piece | None = None
    ghost_fits: bool = True
    fanned: frozenset[Seat] = frozenset()  # rivals on one cell, moved apart so that each can be tapped
