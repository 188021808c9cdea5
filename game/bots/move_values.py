"""What a move is worth to its player: their chance of winning, from their view, if they play the turn out well."""

from game.bots.evaluation.chances import chances, settled
from game.bots.evaluation.judge import WON
from game.bots.evaluation.trained import TrainedJudge
from game.bots.imagining import imagine, imagine_all
from game.bots.redealing import redeal
from game.bots.search.certainties import options
from game.bots.search.team import way_home_for_all
from game.rules.agenda import EndTurn
from game.rules.moves import END, Move, Seat
from game.rules.play import after
from game.rules.state import State
from game.rules.view import View, view_of

WIDTH = 2
EFFORT = 300
DEALS = 8


def plain_best(view: View) -> Move:
    """The best move by a narrow search, which is much quicker than the expert's."""
    return options(view, TrainedJudge(view.ruleset), WIDTH, EFFORT)[0].first


def best_value(view: View) -> float:
    """The player's chance if they play the rest of the turn well. `view` must be in an action phase."""
    return _played_on(view, view.to_act, may_go_on=True)


def move_value(view: View, move: Move) -> float:
    """The player's chance after the move, with any cards that it turns up left unknown."""
    if move is END:
        return _at_rest(view, view.to_act)
    return _played_on(imagine(view, move), view.to_act, _may_go_on(view, move))


def move_value_in(world: State, move: Move) -> float:
    """The player's chance after the move in a fully dealt state, once they have seen what it turns up."""
    seat = world.to_act
    return _played_on(settled(view_of(after(world, move), seat)), seat, _may_go_on(world, move))


def mean_move_value(view: View, move: Move, luck: int) -> float:
    """The mean of `move_value_in` over several deals of the cards that the player cannot see."""
    total = 0.0
    for _ in range(DEALS):
        world, luck = redeal(view, luck)
        total += move_value_in(world, move)
    return total / DEALS


def _may_go_on(state: State, move: Move) -> bool:
    return move is not END and not any(isinstance(task, EndTurn) for task in state.agenda)


def _played_on(state: State, seat: Seat, may_go_on: bool) -> float:
    if not may_go_on or state.result is not None or state.turn != seat:
        return chances(state)[seat]
    judge = TrainedJudge(state.ruleset)
    plan = options(state, judge, WIDTH, EFFORT)[0]
    if plan.value != WON:
        return _at_rest(imagine_all(state, plan.moves), seat)
    if state.ruleset.mode == "race" or way_home_for_all(state, judge, EFFORT) is not None:
        return 1.0
    for move in plan.moves:  # An exact search's moves include the answers to its questions, so none is imagined.
        state = after(state, move)
    return _at_rest(settled(state), seat)


def _at_rest(state: State, seat: Seat) -> float:
    """The seat's chance if the turn stops here, with no action or offering left to use."""
    spent = state.copy()
    spent.actions, spent.offered = 0, True
    return chances(spent)[seat]
