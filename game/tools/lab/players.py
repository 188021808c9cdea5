"""What `--bots` can name: a level, a habit, or somebody's own function."""

import pkgutil
import sys
from collections.abc import Callable
from functools import cache, partial
from itertools import count
from pathlib import Path
from random import Random

from game.api import Game, game_at
from game.bots.levels import LEVELS, choose, plan
from game.bots.redealing import redeal
from game.bots.search.following import Follower
from game.errors import GameError, excerpt
from game.rules.legal import legal_moves
from game.rules.moves import Move
from game.rules.refusals import checked_move
from game.rules.state import State
from game.rules.view import View, view_of
from game.tools.errors import ToolError
from game.tools.lab.habits import HABITS, Bot

NAMES = (*LEVELS, *HABITS)


def player(name: str, seed: int) -> Callable[[State], Move]:
    """A player for one game: a function that takes the true state, and shows its bot only the seat's view."""
    if name == "random":  # It needs no view: the legal moves tell nothing that their seat may not know.
        chance = Random(seed).random
        return lambda state: (moves := legal_moves(state))[int(chance() * len(moves))]
    bot, seeds = bot_named(name), count(seed)
    if name == "expert":  # Its plans are slow to make, so it keeps to each, as it does in the page.
        follower = Follower(lambda view: plan(view, name, next(seeds)))
        return lambda state: follower.move(view_of(state, state.to_act))
    return lambda state: bot(view_of(state, state.to_act), next(seeds))


@cache
def bot_named(name: str) -> Bot:
    if name in LEVELS:
        return lambda view, seed: choose(view, name, seed)
    return HABITS.get(name) or partial(_ask, name, _function(name))


def _function(name: str) -> Callable[[Game], object]:
    """Import a bot named as module:function. As with `python -m`, the module may lie in the current folder."""
    if str(Path.cwd()) not in sys.path:
        sys.path.insert(0, str(Path.cwd()))
    try:
        function: object = pkgutil.resolve_name(name.replace(".py:", ":"))
    except (ImportError, AttributeError, ValueError) as error:
        raise ToolError(f'the bot "{excerpt(name)}" cannot be loaded as module:function: {error}') from None
    if not callable(function):
        raise ToolError(f'the bot "{excerpt(name)}" is not a function')
    return function


def _ask(name: str, function: Callable[[Game], object], view: View, seed: int) -> Move:
    """Ask somebody's own bot for a move. All that its seat cannot see is dealt anew first, so it cannot peek."""
    answer = function(game_at(redeal(view, seed)[0]))
    if not isinstance(answer, str):
        raise ToolError(f'the bot "{name}" returned {excerpt(repr(answer))}, not a move as text')
    try:
        return checked_move(answer, view)
    except GameError as error:
        raise ToolError(f'the bot "{name}" played "{excerpt(answer)}": {error}') from None
