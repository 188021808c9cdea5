"""A bot's move, with a reason. A reason names only what the move itself brings about."""

from typing import NamedTuple

from game.bots.evaluation.judge import Judge
from game.bots.evaluation.standing import standings
from game.bots.imagining import imagine
from game.bots.levels import EFFORT, choose
from game.bots.reasons import Reason
from game.bots.search.blocking import threats
from game.bots.search.finishing import way_home
from game.rules.events import Events, Fell, Handled, Removed, Stole, Troubled
from game.rules.legal import legal_moves
from game.rules.moves import NOBODY, PASS, Move, Seat
from game.rules.play import after
from game.rules.state import State
from game.rules.view import View

Because = tuple[Reason, Seat]


class Hint(NamedTuple):
    move: Move
    reason: Reason
    seat: Seat  # the other player whom the reason names, if it names one
    cell: str  # where the move leaves the player's climber


_BY_VERB = {
    "draw": Reason.MORE_CARDS,
    "offer": Reason.MORE_ACTIONS,
    "pass": Reason.KEEPS_CARDS,
    "discard": Reason.NEEDED_LEAST,
    "end": Reason.NOTHING_BETTER,
    "start": Reason.LOOKS_BEST,
}


def hint(view: View, seed: int, level: str = "expert") -> Hint:
    return explained(view, choose(view, level, seed))


def explained(view: View, move: Move) -> Hint:
    if move.verb in _BY_VERB:
        return Hint(move, _BY_VERB[move.verb], NOBODY, "")
    change = _Change(view, move)
    reason, other = change.finish() or change.trick() or change.climb() or change.way() or (Reason.LOOKS_BEST, NOBODY)
    return Hint(move, reason, other, view.cliff.grid.name(change.result.at[view.to_act]))


class _Change:
    """Compares what a move brings about with what would happen without it.

    Without it means as things stand, for an action; after a pass, for an interrupt; and otherwise after each of the
    other answers.
    """

    def __init__(self, view: State, move: Move) -> None:
        self._before, self._move, self._seat = view, move, view.to_act
        self._judge = Judge(view.ruleset)
        self._others = [other for other in view.turn_order() if other != view.to_act]
        self._rivals = self._others if view.ruleset.mode == "race" else []
        self._events: Events = []
        self.result = imagine(view, move, self._events)
        if view.question == "action":
            self._without = [view]
        else:
            answers = [PASS] if view.question == "interrupt" else legal_moves(view)
            self._without = [imagine(view, answer) for answer in answers if answer != move]

    def finish(self) -> Because | None:
        if any(self._moves_home(self.result) < self._moves_home(other) for other in self._without):
            return Reason.TO_SUMMIT, NOBODY
        if self._before.question == "action" and self.result.result is None:
            for rival in threats(self._before):
                if rival not in threats(self.result):
                    return Reason.STOPS_WIN, rival
        return None

    def trick(self) -> Because | None:
        seat = self._seat
        is_striking = self._before.question in ("action", "steer")
        for event in self._events:
            match event:
                case Stole(by, victim) if by == seat and is_striking:
                    return Reason.STEALS, victim
                case Troubled(victim) if is_striking:
                    return Reason.TROUBLES, victim
                case Handled(_, "cancelled") | Removed(_, "warded"):
                    return Reason.WARDS_OFF, NOBODY
                case Handled(_, "fetched"):
                    return Reason.FETCHES, NOBODY
                case Fell(victim) if is_striking and victim in self._rivals and self._rises(victim, -1):
                    return Reason.KNOCKS_DOWN, victim
        return None

    def climb(self) -> Because | None:
        seat, result = self._seat, self.result
        has_moved = self._move.verb == "stop" or result.at[seat] != self._before.at[seat]
        if has_moved and self._rises(seat, 1):
            # The cell is named only if the move does not name it, and no choice on a ring lies before it.
            is_plain = result.at[seat] == self._move.cell or after(self._before, self._move).question == "stop"
            return Reason.HIGHER if is_plain else Reason.CLIMBS, NOBODY
        if self._before.question == "interrupt":
            has_fallen = any(isinstance(event, Fell) and event.seat == seat for event in self._events)
            return None if has_fallen else (Reason.TO_SAFETY, NOBODY)
        if self._before.question == "action" and self._is_in_danger(self._before) and not self._is_in_danger(result):
            return Reason.TO_SAFETY if has_moved else Reason.ENDS_DANGER, NOBODY
        return None

    def way(self) -> Because | None:
        if self._before.question != "action" or self.result.result is not None:
            return None
        before, result = self._before, self.result
        was, will = (standings(state, self._judge.survey(state), 0) for state in (before, result))
        if will[self._seat].distance < was[self._seat].distance:
            return Reason.SHORTENS, NOBODY
        struck = self._judge.survey(result).sweeps[-1].struck if self._move.card.kind == "hazard" else 0
        for rival in self._rivals:
            if struck >> result.at[rival] & 1:
                return Reason.THREATENS, rival
        for other in self._others if result.cliff is not before.cliff else ():
            if other in self._rivals and will[other].distance > was[other].distance:
                return Reason.HINDERS, other
            if other not in self._rivals and will[other].distance < was[other].distance:
                return Reason.HELPS, other
        return None

    def _moves_home(self, state: State) -> float:
        """How many moves take the climber to the summit in this turn; infinity if none do."""
        if state.is_home(self._seat):
            return 0
        can_act = state.result is None and state.turn == self._seat
        moves = way_home(state, self._judge, EFFORT) if can_act else None
        return len(moves) if moves else float("inf")

    def _rises(self, seat: Seat, sign: int) -> bool:
        """Whether the climber ends higher (or, with -1, lower) than they were, and than they would without the move."""
        row = self._before.cliff.grid.row
        gains = [sign * (row(self.result.at[seat]) - row(state.at[seat])) for state in (self._before, *self._without)]
        return gains[0] > 0 and max(gains[1:], default=0) > 0

    def _is_in_danger(self, state: State) -> bool:
        cell = state.at[self._seat]
        return self._judge.survey(state).after_falls(cell, self._seat, -1) != cell
