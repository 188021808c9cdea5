"""The exact searches that prove a puzzle, and give its hints."""

from collections import deque
from contextlib import suppress
from typing import Literal

from game.bots.evaluation.judge import Judge
from game.bots.imagining import fingerprint, imagine_all
from game.bots.search.blocking import threats, way_to_stop
from game.bots.search.finishing import may_reach, way_home
from game.bots.search.team import whole_way_home
from game.rules.legal import legal_moves
from game.rules.moves import END, Move
from game.rules.notation import write_move
from game.rules.play import after
from game.rules.state import State
from game.session.jobs.replaying import replayed
from game.session.jobs.suggesting import explain
from game.session.modes.puzzles import RIVAL, Theme, rivals_move, rivals_way_home, verdict
from game.session.table.suggestion import Written

HINT_EFFORT = 10_000  # positions for the quick search, and twice as many for the whole one


class GaveUp(Exception):
    """The search ran out of effort, and has proved nothing."""


def solve(record_json: str, theme: Theme) -> Written | Literal["no_way", "not_found"]:
    """A plan for the puzzle's solver, from the end of the record, or "not_found" if the search gives up.

    The answer is "no_way" only when every legal line has been tried.
    """
    states = replayed(record_json)[1]
    moves = None
    with suppress(GaveUp):
        moves = solution(theme, states[-1], HINT_EFFORT)
    try:
        moves = moves or _WholeSearch(theme, states[0], 2 * HINT_EFFORT).line_from(states[-1])
    except GaveUp:
        return "not_found"
    return explain(record_json, [write_move(move, states[0].cliff.grid) for move in moves]) if moves else "no_way"


class _WholeSearch:
    """Tries every legal move, and lets the puzzle's own verdict judge each line."""

    def __init__(self, theme: Theme, first: State, effort: int) -> None:
        self._theme = theme
        self._first = first
        self._effort = effort

    def line_from(self, start: State) -> tuple[Move, ...] | None:
        waiting: deque[tuple[State, tuple[Move, ...]]] = deque([(start, ())])
        seen: set[object] = set()
        while waiting:
            state, line = waiting.popleft()
            for move in self._moves(state):
                child = after(state, move)
                key = (fingerprint(child), child.turn, child.to_act, child.question, child.agenda, child.discard)
                if key in seen:
                    continue
                seen.add(key)
                if len(seen) > self._effort:
                    raise GaveUp
                judged = verdict(self._theme, self._first, child)
                if judged == "solved":
                    return (*line, move)
                if judged is None:
                    waiting.append((child, (*line, move)))
        return None

    def _moves(self, state: State) -> list[Move]:
        if self._theme != "team" and state.to_act == RIVAL:
            return [rivals_move(state)]
        must_get_home = self._theme != "stop" and state.question == "action" and not state.is_home(state.turn)
        if must_get_home and not may_reach(state, state.cliff.grid.rows - 1):
            return []
        return legal_moves(state)


def solution(theme: Theme, state: State, effort: int) -> tuple[Move, ...] | None:
    """Moves that solve the puzzle from a state in which the solver must decide. It tries only the likely moves."""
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
