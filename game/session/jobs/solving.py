"""The exact searches that prove a puzzle, and give its hints."""

from contextlib import suppress

from game.bots.evaluation.judge import Judge
from game.bots.imagining import imagine_all
from game.bots.search.blocking import threats, way_to_stop
from game.bots.search.finishing import way_home
from game.bots.search.team import whole_way_home
from game.rules.legal import legal_moves
from game.rules.moves import END, Move
from game.rules.notation import write_move
from game.rules.play import after
from game.rules.state import State
from game.session.jobs.replaying import replayed
from game.session.modes.puzzles import RIVAL, Theme, rivals_way_home

HINT_EFFORT = 10_000


class GaveUp(Exception):
    """The search ran out of effort, and has proved nothing."""


def solve(record_json: str, theme: Theme) -> str:
    """The solver's next move; empty if none can be found."""
    state = replayed(record_json)[1][-1]
    with suppress(GaveUp):
        if moves := solution(theme, state, HINT_EFFORT):
            return write_move(moves[0], state.cliff.grid)
    return ""


def solution(theme: Theme, state: State, effort: int) -> tuple[Move, ...] | None:
    """Moves that solve the puzzle from a state in which the solver must decide, or None if there are none."""
    judge = Judge(state.ruleset)
    if theme == "stop":
        moves = _stop(state, judge, effort)
    else:
        moves = (way_home if theme == "summit" else whole_way_home)(state, judge, effort)
    if moves is None and judge.positions >= effort:
        raise GaveUp
    return moves


def _stop(state: State, judge: Judge, effort: int) -> tuple[Move, ...] | None:
    if moves := way_home(state, judge, effort):
        return moves
    if state.question != "action":
        lines = ((move, _stop(after(state, move), judge, effort)) for move in legal_moves(state))
        return next(((move, *rest) for move, rest in lines if rest), None)
    for moves in way_to_stop(state, [RIVAL], judge, effort) if threats(state) else [()]:
        if rivals_way_home(after(imagine_all(state, moves), END)) is None:
            return (*moves, END)
    return None
