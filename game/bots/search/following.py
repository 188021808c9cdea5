"""Keeping to a plan: a turn is planned once, and again only when something unforeseen happens."""

from collections.abc import Callable

from game.bots.imagining import fingerprint, steps_of
from game.rules.legal import legal_moves
from game.rules.moves import END, Move
from game.rules.view import View


class Follower:
    """One instance can play every seat, since it remembers only the rest of the current turn's plan."""

    def __init__(self, think: Callable[[View], tuple[Move, ...]]) -> None:
        self._think = think
        self._planned: dict[object, Move] = {}  # by the position in which each is to be made

    def move(self, view: View) -> Move:
        if view.question != "action" and len(moves := legal_moves(view)) == 1:
            return moves[0]
        if _key(view) not in self._planned:
            self.follow(view, self._think(view))
        return self._planned.pop(_key(view))

    def follow(self, view: View, moves: tuple[Move, ...]) -> None:
        if view.question != "action":
            self._planned = {_key(view): moves[0]}
            return
        self._planned = {}
        for step in steps_of(view, moves):
            self._planned[_key(view)] = step.move
            view = View(step.after)
        self._planned[_key(view)] = END


def _key(view: View) -> object:
    return view.round, view.to_act, view.question, fingerprint(view)
