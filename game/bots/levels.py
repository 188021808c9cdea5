"""The four levels of bot: random, easy, normal and expert."""

from functools import partial

from game.bots.chances import EFFORT, best_moves
from game.bots.easy import easy_moves
from game.bots.evaluation.judge import Judge
from game.bots.imagining import imagine_all
from game.bots.search.certainties import options
from game.bots.search.planner import must_break_stand_off
from game.bots.search.starting import start_move
from game.bots.styles import Thinker, in_style
from game.rules.legal import legal_moves
from game.rules.moves import DRAW, END, Move, Style
from game.rules.shuffle import roll
from game.rules.view import View

NORMAL_WIDTH = 2


def plan(view: View, level: str, seed: int, style: Style | None = None) -> tuple[Move, ...]:
    """What a bot of this level means to do: the rest of its actions, or one answer.

    `view` is that of the seat to act.
    """
    if level == "random":
        moves = legal_moves(view)
        return (moves[roll(_rng(view, seed), len(moves))[0]],)
    return decide(view, partial(in_style, THINKERS[level], style) if style else THINKERS[level], seed)


def choose(view: View, level: str, seed: int) -> Move:
    return first_of(plan(view, level, seed))


def first_of(moves: tuple[Move, ...]) -> Move:
    return moves[0] if moves else END


def decide(view: View, thinker: Thinker, seed: int) -> tuple[Move, ...]:
    """Ask the thinker, except where every level that has one does alike: a forced answer, or the starting cell."""
    if view.question == "start":
        return (start_move(view, _rng(view, seed)),)
    if view.question != "action" and len(moves := legal_moves(view)) == 1:
        return (moves[0],)
    return thinker(view)


def _rng(view: View, seed: int) -> int:
    """Mix the moment into the seed, so that one seed for a whole game does not make the same choice at every move."""
    return seed * 1_000_003 + view.round * 1_009 + view.to_act * 101 + view.actions * 11 + len(view.hands[view.to_act])


def _normal(view: View) -> tuple[Move, ...]:
    moves = options(view, Judge(view.ruleset), NORMAL_WIDTH, EFFORT)[0].moves
    # An action that would go unused may as well turn up a better card.
    if not view.ruleset.ends_with_deck and view.question == "action" and DRAW in legal_moves(imagine_all(view, moves)):
        return (*moves, DRAW)
    return moves


def _expert(view: View) -> tuple[Move, ...]:
    return _normal(view) if must_break_stand_off(view) else best_moves(view)


THINKERS: dict[str, Thinker] = {"easy": easy_moves, "normal": _normal, "expert": _expert}
LEVELS = ("random", *THINKERS)
