"""A player for imagined games and for self-play, where time is short: it plans a turn once, and keeps to the plan."""

from game.bots.evaluation.judge import Judge
from game.bots.imagining import fingerprint, imagine
from game.bots.search.certainties import options
from game.bots.search.planner import Plan
from game.rules.legal import legal_moves
from game.rules.moves import END, Move
from game.rules.view import View

EFFORT = 150


class QuickPlayer:
    """One instance can play every seat, since it remembers only the rest of the current turn's plan."""

    def __init__(self, judge: Judge, width: int) -> None:
        self._judge = judge
        self._width = width
        self._rest: tuple[Move, ...] = ()
        self._expected: object = None

    def move(self, view: View) -> Move:
        if view.question != "action":
            moves = legal_moves(view)
            return moves[0] if len(moves) == 1 else self.pick(self._options(view)).first
        if (view.turn, fingerprint(view)) == self._expected:
            return self.follow(view, self._rest)
        return self.follow(view, self.pick(self._options(view)).moves)

    def follow(self, view: View, moves: tuple[Move, ...]) -> Move:
        """Return the plan's first move, and keep the rest unless something unforeseen happens, such as a card drawn."""
        self._rest, self._expected = moves[1:], None
        if moves and view.question == "action" and not any(move.verb == "stop" for move in moves):
            self._expected = (view.turn, fingerprint(imagine(view, moves[0])))
        return moves[0] if moves else END

    def pick(self, plans: list[Plan]) -> Plan:
        return plans[0]

    def _options(self, view: View) -> list[Plan]:
        return options(view, self._judge, self._width, EFFORT)
