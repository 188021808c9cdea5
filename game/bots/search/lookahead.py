"""The expert's search. Its best plans are played out in deals of the cards that it cannot see.

That shows what a plan cannot: the cards that a draw brings, a Charm against its blow, a rival's steering, the next
trap, and, once somebody could walk to the summit, all that the others can do about it.
"""

from game.bots.evaluation.judge import WON
from game.bots.evaluation.trained import TrainedJudge
from game.bots.imagining import imagine_all
from game.bots.redealing import redeal
from game.bots.search.blocking import about_to_win, threats
from game.bots.search.certainties import sure_win
from game.bots.search.planner import Plan
from game.bots.search.quick import EFFORT, QuickPlayer
from game.rules.events import Events, TurnBegan
from game.rules.moves import DRAW
from game.rules.play import after
from game.rules.state import ACTIONS_PER_TURN, State
from game.rules.view import View, view_of

POSITIONS = 250  # for one move, and as many again for each action that is left
CONTENDERS = 4
CLOSE = 0.8  # a contender's least share of the best plan's value
DEALS = 16
DEALS_BETWEEN_CUTS = 4
DASH_ROWS = 5  # from further below the summit, the network alone judges a race as well
PRIOR_DEALS = 5  # The planner's own value for a plan counts as much as this many deals.
FLOOR = 0.01  # added to a plan's mean result, so that one lost deal does not rule it out


def best_plan(view: View, options: list[Plan], judge: TrainedJudge, luck: int) -> Plan:
    """Play each close contender out in the same deals, and return the best. `options` must be sorted best first."""
    contenders = _contenders(view, options)
    totals = dict.fromkeys(contenders, 0.0)
    limit = POSITIONS * (1 + min(view.actions, ACTIONS_PER_TURN))
    for dealt in range(1, DEALS + 1):
        if len(contenders) == 1:
            break
        world, luck = redeal(view, luck)
        for plan in contenders:
            if judge.positions >= limit:
                return contenders[0]
            totals[plan] += _played_out(view, world, plan, judge)
        trust = dealt / (dealt + PRIOR_DEALS)
        contenders.sort(key=lambda plan: -(plan.value ** (1 - trust)) * (totals[plan] / dealt + FLOOR) ** trust)
        if dealt % DEALS_BETWEEN_CUTS == 0 and len(contenders) > 2:
            contenders.pop()
    return contenders[0]


def _contenders(view: View, options: list[Plan]) -> list[Plan]:
    """The best plan for each first move, since the later moves will be weighed when they come."""
    best = options[0]
    is_early = view.ruleset.mode == "race" and min(map(view.cliff.grid.rows_above, view.at)) > DASH_ROWS
    if best.value >= WON / 4 or best.value <= 0 or is_early:
        return [best]
    by_first = {plan.first: plan for plan in reversed(options) if plan.value > 0}
    ranked = sorted(by_first.values(), key=lambda plan: -plan.value)
    draws = [plan for plan in ranked if plan.first is DRAW]
    if draws and threats(imagine_all(view, best.moves)):  # Only a card not yet drawn can save the race.
        return draws
    close = [plan for plan in ranked if plan.value >= best.value * CLOSE][:CONTENDERS]
    return close + [plan for plan in draws if plan not in close]


def _played_out(view: View, world: State, plan: Plan, judge: TrainedJudge) -> float:
    """Follow the plan in one deal, and return the seat's chance when the next turn's actions begin.

    If somebody is then about to win a race, play goes on until that has passed or the seat's own next turn has come.
    """
    seat, is_race = view.to_act, view.ruleset.mode == "race"
    player = QuickPlayer(judge, 1)
    events: Events = []
    state = after(world, player.follow(view, plan.moves), events)
    while state.result is None:
        if state.question == "action" and any(isinstance(event, TurnBegan) for event in events):
            events.clear()
            seen = view_of(state, seat)
            if is_race and state.turn == seat and sure_win(seen, judge, EFFORT) is not None:
                return 1.0
            if not is_race or state.turn == seat or not any(about_to_win(seen, it) for it in state.turn_order()):
                return judge.chance(seen, seat)
        state = after(state, player.move(view_of(state, state.to_act)), events)
    return judge.chance(state, seat)
