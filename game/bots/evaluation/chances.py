"""Each seat's chance of winning, judged from a view.

It is a weighted sum of a few measures of the position, called signs. The weights are fitted to the results of games
between `normal` bots.
"""

import json
from functools import cache
from math import exp, log

from game.bots.evaluation.standing import standings
from game.bots.evaluation.trained import TrainedJudge, shipped_weights
from game.bots.evaluation.worth import is_way_up
from game.bots.imagining import imagine, plain_answer
from game.bots.search.blocking import threats
from game.bots.search.finishing import way_home
from game.bots.search.team import way_home_for_all
from game.rules.cards import UNKNOWN, Card
from game.rules.legal import legal_moves
from game.rules.state import State
from game.rules.turns import turns_to_come

SUFFIX = "chances.json"
EFFORT = 150
LEAST = 1e-4

Signs = dict[str, float]


def chances(view: State, judge: TrainedJudge | None = None) -> list[float]:
    """Each seat's chance of winning. In co-op every seat has the team's chance."""
    ruleset, state = view.ruleset, settled(view)
    if state.result is not None:
        return [1.0 if state.result in (seat, "won") else 0.0 for seat in range(ruleset.players)]
    weights = _weights(ruleset.deck.name)[ruleset.mode]
    scores = [
        sum([weights[name] * value for name, value in signs.items()])
        for signs in signs_of(state, judge or TrainedJudge(ruleset))
    ]
    odds = [exp(score - max(scores)) for score in scores]
    shares = [each / sum(odds) for each in odds]
    return shares if ruleset.mode == "race" else shares[:1] * ruleset.players


def settled(state: State) -> State:
    """Give plain answers until an action phase or the game's end, since the judges understand nothing else."""
    while state.question not in ("action", "over"):
        moves = legal_moves(state)
        state = imagine(state, moves[len(moves) // 2] if state.question == "start" else plain_answer(state))
    return state


def signs_of(state: State, judge: TrainedJudge) -> list[Signs]:
    """The signs for each way that the game can end: each seat's win, or in co-op the team's win and then its loss."""
    return _race_signs(state, judge) if state.ruleset.mode == "race" else [_team_signs(state, judge), {}]


@cache
def _weights(deck_name: str) -> dict[str, Signs]:
    weights: dict[str, Signs] = json.loads(shipped_weights(deck_name, SUFFIX))
    return weights


def _race_signs(state: State, judge: TrainedJudge) -> list[Signs]:
    needs = judge.needs(state, standings(state, judge.survey(state), state.actions), state.actions)
    can_win = way_home(state, judge, EFFORT) is not None
    walkers = [] if can_win else threats(state)[:1]
    is_near = min(map(state.cliff.grid.rows_above, state.at)) <= 4
    return [
        {
            "network": (network := log(max(judge.chance(state, seat), LEAST))),
            "network_in_crowd": network if len(needs) > 2 else 0,
            "network_near_summit": network if is_near else 0,
            "need": log(need),
            "has_actions": state.actions if seat == state.turn and is_near else 0,
            "wins_now": can_win and seat == state.turn,
            "walks_home": seat in walkers,
            "walks_home_next": seat in walkers and not state.actions,
        }
        for seat, need in enumerate(needs)
    ]


def _team_signs(state: State, judge: TrainedJudge) -> Signs:
    """The signs of a co-op win. Most measure paths and turns, since a team loses by running out of one of them."""
    grid, players = state.cliff.grid, len(state.at)
    climbers = standings(state, judge.survey(state), state.actions)
    out = [climber for climber in climbers if not state.is_home(climber.seat)]
    rows = [grid.rows_above(state.at[climber.seat]) for climber in out]
    unbuilt = max([max(climber.distance - row, 0) for climber, row in zip(out, rows, strict=True)])
    cards = [card for hand in state.hands for card in hand]
    dealt = [card for card in state.ruleset.deck.copies("coop") if not card.is_trap]
    usual = sum(map(_rows, dealt)) / max(len(dealt), 1)
    in_hand = sum([usual if card is UNKNOWN else _rows(card) for card in cards])
    supply = in_hand + usual * len(state.deck)
    to_come = turns_to_come(state)
    is_last = to_come <= players
    need = max(judge.team_need(state, climbers, state.actions), 0.0)
    return {
        "bias": 1,
        "alone": players == 1,
        "crowd": players,
        "need": log(1 + need),
        "rows": log(max(rows)),
        "mean_rows": min(sum(rows) / players, 20),
        "still_out": len(out) / players,
        "unbuilt": log(1 + unbuilt),
        "is_built": not unbuilt,
        "in_hand": log(1 + in_hand),
        "supply": log(1 + supply),
        "supply_each": log(1 + supply / len(out)),
        "shortfall": log(1 + max(unbuilt - supply, 0)),
        "lasting": log(1 + sum([_rows(card) for card in cards if not card.pulled_up])),
        "guards": log(1 + sum([card.kind in ("interrupt", "event") for card in cards if card is not UNKNOWN])),
        "deck": log(1 + len(state.deck)),
        "traps": len(state.cliff.hazards) / players,
        "danger": log(1 + max([max(climber.escaping - climber.distance, 0) for climber in out])),
        "late": min(state.round / state.ruleset.deck.rounds, 1),
        "is_last": is_last,
        "last_need": log(1 + need) if is_last else 0,
        "stranded": any(it.wait > to_come and not (state.actions and it.seat == state.turn) for it in out),
        "wins_now": way_home_for_all(state, judge, EFFORT) is not None,
    }


def _rows(card: Card) -> int:
    return card.height if is_way_up(card) else 0
