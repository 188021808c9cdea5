"""The one estimate of a seat's chance of winning. The expert plays the plan that it rests on.

A seat that is to act has the chance that its best plan leaves it with, so the figure stands still while that plan is
carried out. It moves when a card is seen, when another player decides, or when a worse move is made.
"""

from functools import partial

from game.bots.evaluation.judge import WON
from game.bots.evaluation.trained import TrainedJudge
from game.bots.imagining import imagine_all
from game.bots.redealing import redeal
from game.bots.search.blocking import threats
from game.bots.search.certainties import options
from game.bots.search.finishing import way_home
from game.bots.search.following import Follower
from game.bots.search.planner import Plan, in_no_hurry, with_spare_draws
from game.bots.search.starting import start_move
from game.bots.search.team import way_home_for_all
from game.rules.agenda import DrawTrap
from game.rules.legal import legal_moves
from game.rules.moves import DRAW, END, Move, Seat
from game.rules.play import after
from game.rules.state import State, is_win_for
from game.rules.view import View, view_of

WIDTH = {"race": 8, "coop": 3}  # A team spends its time on playing plans out instead.
EFFORT = 1_000  # the most positions for an exact search
# The same, in a guess at the unseen cards. A team plays out many more guesses, and its search is much wider.
QUICK_EFFORT = {"race": 150, "coop": 40}
CONTENDERS = 3
CLOSE = 0.06  # how far a contender may be behind the best, by the planner's verdict
DEALS = {"race": 4, "coop": 10}  # how many guesses at the unseen cards are played out
DASH_ROWS = 5  # From further below the summit no draw wins or saves a race, and the network judges one well enough.

Chances = list[float]  # by seat; in co-op each is the team's


def chances(view: View, seat: Seat) -> Chances:
    """Each seat's chance, as `seat` can know it. The view must be that seat's."""
    estimate = _estimate(view, seat)
    if view.result is not None or not any(map(view.is_out, view.leavers)):
        return estimate
    racing = [0.0 if view.is_out(other) else chance for other, chance in enumerate(estimate)]
    return [chance / (sum(racing) or 1.0) for chance in racing]


def _estimate(view: View, seat: Seat) -> Chances:
    judge = TrainedJudge(view.ruleset)
    if any(isinstance(task, DrawTrap) for task in view.agenda):
        worlds = [redeal(view, rng)[0] for rng in range(DEALS["coop"])]
        return _mean([_at_a_glance(view_of(_next_actions(world, judge), seat), judge) for world in worlds])
    state = _next_actions(view, judge)
    if state.result is None and (state.turn == seat or state.ruleset.mode == "coop"):
        return _best_plan(View(state), _contenders(View(state), judge), judge)[1]
    return _at_a_glance(state, judge)


def best_moves(view: View) -> tuple[Move, ...]:
    """The expert's plan for the rest of its actions, or its answer to any other question."""
    judge = TrainedJudge(view.ruleset)
    if view.question != "action":
        return (_answer(view, judge),)
    contenders = _contenders(view, judge)
    return contenders[0].moves if len(contenders) == 1 else _best_plan(view, contenders, judge)[0]


def chance_after_turn(state: State, seat: Seat) -> float:
    """The seat's chance if its turn ends here, at a glance."""
    judge = TrainedJudge(state.ruleset)
    return _at_a_glance(view_of(turn_ended(state, judge), seat), judge)[seat]


def turn_ended(state: State, judge: TrainedJudge) -> State:
    """The game as the next player's actions begin, if this turn ends here."""
    return state if state.result is not None else _next_actions(after(state, END), judge)


def _best_plan(view: View, contenders: list[Plan], judge: TrainedJudge) -> tuple[tuple[Move, ...], Chances]:
    """The moves of the best contender, and the chances that they leave.

    The planner's few best are looked at again, more closely, and both verdicts count.
    """
    weighed = [(plan, _after_moves(view, plan.moves, judge)) for plan in contenders]
    plan, outlook = max(weighed, key=lambda it: min(it[0].value, 1.0) + it[1][view.turn])
    return plan.moves, outlook


def _contenders(view: View, judge: TrainedJudge) -> list[Plan]:
    """The planner's few best plans, which deserve a closer look.

    The planner cannot see what a draw may bring, so where draws are played out, the best one is a contender.
    """
    found = in_no_hurry(view, options(view, judge, WIDTH[view.ruleset.mode], EFFORT))
    if found[0].value >= WON / 4:
        return found[:1]
    is_team = view.ruleset.mode == "coop"
    close = [plan for plan in found[:CONTENDERS] if is_team or plan.value >= found[0].value - CLOSE]
    draws = [plan for plan in found if plan.first is DRAW and _is_played_out(view, plan.moves)]
    if draws and not is_team and threats(imagine_all(view, found[0].moves)):
        return draws[:1]  # A rival is about to walk home, and only a new card can stop them.
    distinct: dict[tuple[Move, ...], Plan] = {}
    for plan in [with_spare_draws(view, plan) for plan in close] + draws[:1]:
        distinct.setdefault(_settled_part(view, plan.moves), plan)
    return list(distinct.values())


def _settled_part(view: View, moves: tuple[Move, ...]) -> tuple[Move, ...]:
    """The moves up to and including the first draw, if draws are played out here, or else all of them.

    What follows such a draw is planned afresh, so plans that agree that far come to the same.
    """
    if DRAW in moves and _is_played_out(view, moves):
        return moves[: moves.index(DRAW) + 1]
    return moves


def _is_played_out(view: View, moves: tuple[Move, ...]) -> bool:
    is_near_summit = min(map(view.cliff.grid.rows_above, view.at)) <= DASH_ROWS
    return view.ruleset.mode == "coop" or (DRAW in moves and is_near_summit)


def _after_moves(view: View, moves: tuple[Move, ...], judge: TrainedJudge) -> Chances:
    if _is_played_out(view, moves):
        worlds = [redeal(view, rng)[0] for rng in range(DEALS[view.ruleset.mode])]
        return _mean([_played_out(view, world, moves, judge) for world in worlds])
    return _at_a_glance(turn_ended(imagine_all(view, moves), judge), judge)


def _played_out(view: View, world: State, moves: tuple[Move, ...], judge: TrainedJudge) -> Chances:
    """The chances after the moves are made in one guess at the unseen cards.

    The rest of the turn is planned afresh for the cards that turn up.
    """
    player = Follower(partial(_quick_plan, judge))
    player.follow(view, moves)
    while world.result is None and (move := player.move(view_of(world, world.to_act))) is not END:
        world = after(world, move)
    if view.ruleset.mode == "race":  # Ending a race's turn turns up no card, so the guess is needed no further.
        world = view_of(world, view.turn)
    return _at_a_glance(view_of(turn_ended(world, judge), view.turn), judge, QUICK_EFFORT["coop"])


def _quick_plan(judge: TrainedJudge, view: View) -> tuple[Move, ...]:
    return options(view, judge, 1, QUICK_EFFORT[view.ruleset.mode])[0].moves


def _at_a_glance(state: State, judge: TrainedJudge, team_effort: int = EFFORT) -> Chances:
    """Each seat's chance by the network's verdict, unless the cards that can be seen already decide the game."""
    result = state.result
    if result is None and state.ruleset.mode == "race" and way_home(state, judge, EFFORT):
        result = state.turn
    if result is None and state.ruleset.mode == "coop" and way_home_for_all(state, judge, team_effort) is not None:
        result = "won"
    if result is None:
        return judge.chances(state, state.actions)
    is_spoilt = state.result is not None and state.gems_for(0)  # A win that leaves a gem behind is none.
    return [
        float(is_win_for(seat, result) and not (is_spoilt and state.gems_for(seat))) for seat in range(len(state.at))
    ]


def _next_actions(state: State, judge: TrainedJudge) -> State:
    """Answer every question as the expert would, up to the next action phase or the game's end."""
    while state.question not in ("action", "over"):
        state = after(state, _answer(state, judge))
    return state


def _answer(state: State, judge: TrainedJudge) -> Move:
    if state.question == "start":
        return start_move(state, 0)
    moves = legal_moves(state)
    return moves[0] if len(moves) == 1 else options(state, judge, 1, EFFORT)[0].first


def _mean(each: list[Chances]) -> Chances:
    totals = [0.0] * len(each[0])
    for one in each:
        totals = [total + chance for total, chance in zip(totals, one, strict=True)]
    return [total / len(each) for total in totals]
