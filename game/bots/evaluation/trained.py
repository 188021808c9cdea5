"""The expert's judge: the rules of thumb, corrected in a race by a network that has been fitted to self-play."""

import json
import pkgutil
import re
from functools import cache
from math import exp, log

from game.bots.evaluation import features
from game.bots.evaluation.dashes import dashes_for
from game.bots.evaluation.judge import Judge, haste, lateness
from game.bots.evaluation.network import Network
from game.bots.evaluation.standing import Standing, standings
from game.bots.evaluation.worth import EXPERT_WEIGHTS
from game.rules.cards import Pile
from game.rules.moves import Seat
from game.rules.state import Ruleset, State

GENERAL_WEIGHTS = "jungle"  # for a deck that has none of its own
LEAD = 3.0  # how much the rules of thumb count in a race, before the network's correction
PATIENCE = 250.0
TEAM_ODDS = 0.2  # how the logarithm of a team's odds moves with each action that it needs
SPARE_ACTION = 0.25  # the share by which an unused action raises a chance, for ranking half-made plans
_OTHER_HAND = len(features.HAND)
_CLIMBER = 2 * len(features.HAND)
_OTHER_CLIMBER = _CLIMBER + len(features.CLIMBER)
_TABLE = _OTHER_CLIMBER + len(features.CLIMBER)


def weights_file(deck_name: str, suffix: str = "json") -> str:
    return f"weights/{'-'.join(re.findall('[a-z0-9]+', deck_name.lower())) or 'unnamed'}.{suffix}"


def shipped_weights(deck_name: str, suffix: str = "json") -> bytes:
    try:
        content = pkgutil.get_data("game.bots", weights_file(deck_name, suffix))
    except OSError:
        content = pkgutil.get_data("game.bots", weights_file(GENERAL_WEIGHTS, suffix))
    assert content
    return content


@cache
def shipped_network(deck_name: str) -> Network:
    return Network(json.loads(shipped_weights(deck_name)), features.NAMES)


class TrainedJudge(Judge):
    def __init__(self, ruleset: Ruleset, network: Network | None = None) -> None:
        super().__init__(ruleset, EXPERT_WEIGHTS[ruleset.mode])
        self._network = network or shipped_network(ruleset.deck.name)
        self._dashes = dashes_for(ruleset)
        self._weighed_hands: dict[tuple[Pile, int], int] = {}

    def chance(self, state: State, seat: Seat) -> float:
        """The chance that the seat wins, with the actions that are left. In co-op it is only good for ranking."""
        self.positions += 1
        if state.result is not None:
            return 1.0 if state.result in (seat, "won") else 0.0
        climbers = standings(state, self.survey(state), state.actions)
        if state.ruleset.mode == "coop":
            return min(self.team_values(state, climbers, state.actions, 0.0)[0], 1.0)
        return self._race_chance(state, climbers, seat, state.actions, self.needs(state, climbers, state.actions))

    def race_values(
        self, state: State, climbers: list[Standing], seat: Seat, actions: int, spare: float
    ) -> tuple[float, float]:
        needs = self.needs(state, climbers, actions)
        late = lateness(state)
        value = self._race_chance(state, climbers, seat, actions, needs)
        value *= haste(needs[seat], PATIENCE / (late * late))
        return value, value * (1 + spare * SPARE_ACTION)

    def team_values(self, state: State, climbers: list[Standing], actions: int, spare: float) -> tuple[float, float]:
        """The values of the rules of thumb, turned into odds. The network plays no part in co-op."""
        value, hope = super().team_values(state, climbers, actions, spare)
        return _odds(value * TEAM_ODDS), _odds(hope * TEAM_ODDS)

    def sample(self, state: State, actions: int) -> tuple[list[float], list[list[int]]]:
        """Each seat's score by the rules of thumb, and each seat's features, for fitting the network."""
        climbers = standings(state, self.survey(state), actions)
        needs = self.needs(state, climbers, actions)
        described = self._described(state, climbers, actions)
        return [-LEAD * log(need) for need in needs], [
            features.of_hand(state.hands[seat])
            + features.of_hand(state.hands[other])
            + described[seat]
            + described[other]
            + features.of_table(state, climbers[seat], climbers[other])
            for seat, other in enumerate(_leading_rivals(needs))
        ]

    def _race_chance(
        self, state: State, climbers: list[Standing], seat: Seat, actions: int, needs: list[float]
    ) -> float:
        network, described = self._network, self._described(state, climbers, actions)
        scores = []
        for own, other in enumerate(_leading_rivals(needs)):
            weighed = self._weighed_hand(state.hands[own], 0) + self._weighed_hand(state.hands[other], _OTHER_HAND)
            weighed += network.weighed(described[own], _CLIMBER) + network.weighed(described[other], _OTHER_CLIMBER)
            weighed += network.weighed(features.of_table(state, climbers[own], climbers[other]), _TABLE)
            scores.append(network.score(weighed) - LEAD * log(needs[own]))
        total = 0.0
        for score in scores:
            total += _odds(score - scores[seat])
        return 1 / total

    def _described(self, state: State, climbers: list[Standing], actions: int) -> list[list[int]]:
        survey, described = self.survey(state), []
        for climber in climbers:
            cliff = state.cliff if actions and climber.seat == state.turn else survey.cliff_later
            dashes = self._dashes.count(cliff, climber, state.hands[climber.seat])
            described.append(features.of_climber(state, survey, climber, actions, dashes))
        return described

    def _weighed_hand(self, hand: Pile, first: int) -> int:
        key = (hand, first)
        if key not in self._weighed_hands:
            self._weighed_hands[key] = self._network.weighed(features.of_hand(hand), first)
        return self._weighed_hands[key]


def _odds(score: float) -> float:
    return exp(min(score, 50.0))


def _leading_rivals(needs: list[float]) -> list[Seat]:
    first, second = sorted(range(len(needs)), key=needs.__getitem__)[:2]
    return [second if seat == first else first for seat in range(len(needs))]
