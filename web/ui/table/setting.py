"""The parts of a game's scene that do not depend on a tap: the cliff and what surrounds it."""

from typing import NamedTuple

from game.rules import previews
from game.rules.grid import NOWHERE
from game.rules.moves import NOBODY
from game.rules.prizes import prizes_on
from game.rules.view import View
from game.session.table.session import Session
from ui.board.climbers import Pose
from ui.board.poses import poses
from ui.board.scene import Board, Marks
from ui.core.buttons import Node
from ui.core.html import Html
from ui.table.marks import standing_marks
from ui.table.surroundings import piles, seats
from ui.words.wording import Wording

LATELY = 12  # moves, for which a fall is remembered


class Setting(NamedTuple):
    board: Board
    marks: Marks
    seats: tuple[Node, ...]
    piles: Html
    log: tuple[Node, ...]


def setting_of(
    wording: Wording, session: Session, view: View, moves_made: int, log: tuple[Node, ...], opens_hands: bool = False
) -> Setting:
    """`view` is the game after so many moves."""
    chips = seats(wording, view, session, shows_hands=opens_hands or not session.seats.hide_hands)
    threats = previews.threats(view) if view.result is None else []
    lately = [it for made in range(max(moves_made - LATELY, 0), moves_made) for it in session.events(made, NOBODY)]
    board = _board(wording, view, poses(view, [threat.seat for threat in threats], lately))
    return Setting(board, standing_marks(wording, view, threats), chips, piles(wording, view), log)


def _board(wording: Wording, view: View, poses: tuple[Pose, ...]) -> Board:
    home = max(view.at[view.to_act], 0) if view.result is None else max(view.at)
    # A leaver waits on the foot, out of sight. One whose giving up ended the game stays where they were.
    at = tuple(
        [NOWHERE if view.is_out(seat) and not view.cliff.grid.row(it) else it for seat, it in enumerate(view.at)]
    )
    return Board(view.cliff, wording.climbers, at, home, prizes_on(view), poses, view.to_act)
