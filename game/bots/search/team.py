"""The exact search for a co-op win within one round. Those who are home draw no traps, so it needs no luck."""

from game.bots.evaluation.judge import Judge
from game.bots.imagining import fingerprint
from game.bots.roles import most_rows_from
from game.bots.search.candidates import candidates
from game.bots.search.finishing import dash_moves, may_reach
from game.rules.grid import Cells
from game.rules.legal import legal_moves
from game.rules.moves import DRAW, END, Move
from game.rules.play import after
from game.rules.state import ACTIONS_PER_TURN, State
from game.rules.turns import turns_to_come


def way_home_for_all(view: State, judge: Judge, effort: int) -> tuple[Move, ...] | None:
    """The rest of this turn's moves, if there is a win in which each climber gets home on their next turn."""
    moves = whole_way_home(view, judge, effort)
    if moves and END in moves:
        return moves[: moves.index(END)]
    return moves


def whole_way_home(view: State, judge: Judge, effort: int) -> tuple[Move, ...] | None:
    """Every player's moves, if there is a win in which each climber gets home on their next turn."""
    return _Search(judge, judge.positions + effort).winning_moves(view, END)


class _Search:
    def __init__(self, judge: Judge, limit: int) -> None:
        self._judge = judge
        self._limit = limit
        self._seen: set[object] = set()

    def winning_moves(self, state: State, last: Move) -> tuple[Move, ...] | None:
        if state.question == "action" and not _all_may_get_home(state):
            return None
        for move in self._moves(state, last):
            if self._judge.positions >= self._limit:
                break
            self._judge.positions += 1
            child = after(state, move)
            if child.result == "won" and not child.gems_for(0):
                return (move,)
            path_move = move if move.card.kind == "path" else None  # It narrows what `dash_moves` offers next.
            key = (fingerprint(child), child.turn, child.question, child.agenda, path_move)
            if child.result is None and key not in self._seen:
                self._seen.add(key)
                if rest := self.winning_moves(child, move):
                    return (move, *rest)
        return None

    def _moves(self, state: State, last: Move) -> list[Move]:
        if state.question != "action":
            return legal_moves(state)
        helping = [move for move in candidates(state, self._judge.survey(state).now) if move is not DRAW]
        if state.is_home(state.turn):
            return [END, *helping]
        return list(dict.fromkeys([*dash_moves(state, last), *helping]))


def _all_may_get_home(state: State) -> bool:
    """Whether every climber might get home in one turn, by an optimistic count in which all cards are shared."""
    grid, to_come = state.cliff.grid, turns_to_come(state)
    if not state.is_home(state.turn) and not may_reach(state, grid.rows - 1):
        return False
    lifts: Cells = 0
    for cell, arrow in state.cliff.arrows.items():
        if arrow == "up":
            lifts |= 1 << grid.row(cell)
    in_hands = sum([card.lifts for hand in state.hands for card in hand])
    for wait, seat in enumerate(state.turn_order()):
        if wait and not state.is_home(seat):
            cell = state.at[seat]
            steps = ACTIONS_PER_TURN - state.actions_lost(seat) + in_hands + (lifts >> grid.row(cell)).bit_count()
            for card in state.hands[seat]:
                steps += card.leg_up + most_rows_from(card)
            if wait > to_come or steps < grid.rows_above(cell):
                return False
    return True
