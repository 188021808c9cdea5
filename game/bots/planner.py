"""Planning a whole turn: a beam search over the candidate actions."""

from operator import itemgetter
from typing import NamedTuple

from game.bots.blocking import threats
from game.bots.candidates import candidates
from game.bots.imagining import fingerprint, imagine
from game.bots.judge import Judge
from game.rules.legal import legal_moves
from game.rules.moves import END, Move, Seat
from game.rules.state import State

MOST_MOVES = 7  # in one plan; a longer turn is planned again as it goes
NARROW = 2  # the widest search that cuts corners
DOOMED = 0.02  # what is left of a chance, when a rival has only to walk
WASTE = 1e-6  # among equal plans, the shortest


class Plan(NamedTuple):
    value: float
    moves: tuple[Move, ...]  # in an action phase, `end` comes after them

    @property
    def first(self) -> Move:
        return self.moves[0] if self.moves else END


def plans(state: State, judge: Judge, width: int) -> list[Plan]:
    """The ways to answer the question, best first. `width` is how many are followed up after each move."""
    seat = state.to_act
    if state.question == "action":
        found = _turns(state, judge, width)
    else:
        found = [Plan(verdict(imagine(state, move), seat, judge)[0], (move,)) for move in legal_moves(state)]
    found.sort(key=itemgetter(0), reverse=True)
    return found


def verdict(state: State, seat: Seat, judge: Judge) -> tuple[float, float]:
    """The judge's values, corrected where the race is as good as lost."""
    value, hope = judge.values(state, seat)
    if seat == state.turn and threats(state):
        return value * DOOMED, hope * DOOMED
    return value, hope


def _turns(state: State, judge: Judge, width: int) -> list[Plan]:
    seat = state.turn
    found = [Plan(verdict(state, seat, judge)[0], ())]
    beam: list[tuple[float, State, tuple[Move, ...]]] = [(0.0, state, ())]
    seen = set()
    for length in range(1, MOST_MOVES + 1):
        grown = []
        for _, state, moves in beam:
            for move in candidates(state, judge.survey(state.cliff).now):
                child = imagine(state, move)
                key = fingerprint(child)
                if key in seen:
                    continue
                seen.add(key)
                value, hope = verdict(child, seat, judge)
                found.append(Plan(value - abs(value) * length * WASTE, (*moves, move)))
                if child.result is None:
                    grown.append((hope, child, (*moves, move)))
        grown.sort(key=itemgetter(0), reverse=True)
        # With no action left, only free cards remain: a narrow search follows those up only while they bring a gain.
        best = max(found, key=itemgetter(0)).value
        beam = [node for node in grown[:width] if node[1].actions or node[0] >= best or width > NARROW]
        if not beam:
            break
    return found
