"""The expert's search: which plans it tries in deals of the cards that it cannot see, and for how long."""

from operator import attrgetter

from game.bots.imagining import imagine_all
from game.bots.judge import Judge
from game.bots.planner import Plan
from game.bots.prospects import Prospects
from game.rules.moves import DRAW, Move
from game.rules.view import View

POSITIONS = 12_000  # the most effort for one move's plans, and again for its draws
RACE_PLANS, RACE_DEALS = 60, 20
TEAM_PLANS, TEAM_DEALS = 5, 8
DRAWS = 3  # how many ways to draw are followed past the cards that come
DASH_ROWS = 6  # from further below the summit, hardly any hand wins in one turn
HASTE = 0.001  # each plan's head start over the next; it grows in a stand-off, so that one ends
LAST_CALM_ROUND = 11


def best_plan(view: View, options: list[Plan], judge: Judge, luck: int) -> Plan:
    """`options` are the planner's, best first. Each meets the same deals."""
    is_race = view.ruleset.mode == "race"
    tried = options[: RACE_PLANS if is_race else TEAM_PLANS]
    is_early = is_race and min(map(view.cliff.grid.rows_above, view.at)) > DASH_ROWS
    if view.question != "action" or is_early or len({plan.first for plan in tried}) == 1:
        return options[0]
    prospects = Prospects(view, judge, RACE_DEALS if is_race else TEAM_DEALS, luck)
    lateness = max(view.round - LAST_CALM_ROUND, 1) if is_race else 1
    haste = HASTE * lateness * lateness

    limit = judge.positions + POSITIONS
    scored: list[Plan] = []
    for rank, plan in enumerate(tried):
        if judge.positions < limit:
            state = imagine_all(view, plan.moves)
            to_beat = max((plan.value for plan in scored), default=0.0) + rank * haste
            chance = prospects.of_race(state, to_beat) if is_race else prospects.of_team(state)
            scored.append(Plan(chance - rank * haste, plan.moves))

    limit = judge.positions + POSITIONS
    for moves in _draws(options, scored) if is_race else ():
        rank = next((rank for rank, plan in enumerate(tried) if plan.moves[: len(moves)] == moves), len(tried))
        scored.append(Plan(prospects.of_draw(imagine_all(view, moves), limit) - rank * haste, moves))
    return max(scored, key=attrgetter("value"))


def _draws(options: list[Plan], scored: list[Plan]) -> list[tuple[Move, ...]]:
    """The plans that only draw, however poor they look; then the best others, each as far as its last draw."""
    draws = [plan.moves for plan in options if set(plan.moves) == {DRAW}]
    for _, moves in sorted(scored, key=attrgetter("value"), reverse=True):
        if DRAW in moves:
            draws.append(moves[: len(moves) - moves[::-1].index(DRAW)])
    return list(dict.fromkeys(draws))[:DRAWS]
