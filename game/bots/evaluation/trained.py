"""The trained judge: the rules of thumb, corrected by a network that has been fitted to self-play.

It takes one look at a position. `bots/chances.py` adds the search that makes its look into a seat's chance.
"""

import json
import pkgutil
from functools import cache
from math import exp, log

from game.bots.evaluation import features
from game.bots.evaluation.dashes import dashes_for
from game.bots.evaluation.judge import Judge, haste, lateness
from game.bots.evaluation.network import Network
from game.bots.evaluation.standing import Standing, standings
from game.bots.evaluation.worth import expert_weights
from game.rules.cards import Mode, Pile
from game.rules.moves import Seat
from game.rules.state import Ruleset, State
from game.rules.turns import turns_to_come

NETWORKS: dict[str, Mode] = {"race": "race", "untrimmed-race": "race", "coop": "coop"}
LEAD = 3.0  # how much the rules of thumb count in a race, before the network's correction
PATIENCE = 250.0
TEAM_ODDS = 0.25  # how the logarithm of a team's odds moves with each action that it needs
EVEN_NEED = 12.0  # the need at which a team's odds are even, before the network's correction
# The network is fitted to quick games, in which no plan is played out. An expert team does better, by this much in the
# logarithm of its odds. `run.py calibrate coop` shows whether that still holds.
EXPERTS_EDGE = 1.0
SPARE_ACTION = 0.25  # the share by which an unused action raises a chance, for ranking half-made plans
_OTHER_HAND = len(features.HAND)
_CLIMBER = 2 * len(features.HAND)
_OTHER_CLIMBER = _CLIMBER + len(features.CLIMBER)
_TABLE = _OTHER_CLIMBER + len(features.CLIMBER)

Sample = tuple[list[float], list[list[int]]]  # for each seat, or for the team: the rules of thumb's score, and features


def network_name(ruleset: Ruleset) -> str:
    """A race in which no path trims is so different that one network for both plays it worse."""
    if ruleset.mode == "race" and not any(card.trims for card in ruleset.deck.cards.values()):
        return "untrimmed-race"
    return ruleset.mode


def weights_file(name: str) -> str:
    return f"weights/{name}.json"


@cache
def shipped_network(name: str) -> Network:
    weights = json.loads(pkgutil.get_data("game.bots", weights_file(name)) or b"")
    return Network(weights, features.NAMES[NETWORKS[name]])


class TrainedJudge(Judge):
    def __init__(self, ruleset: Ruleset, network: Network | None = None) -> None:
        super().__init__(ruleset, expert_weights(ruleset))
        self._network = network or shipped_network(network_name(ruleset))
        self._dashes = dashes_for(ruleset)
        self._weighed_hands: dict[tuple[Pile, int], int] = {}

    def chances(self, state: State, actions: int) -> list[float]:
        """Each seat's chance, if the player whose turn it is uses this many more actions. The game must not be over."""
        self.positions += 1
        climbers = standings(state, self.survey(state), actions)
        if state.ruleset.mode == "coop":
            return [self._team_chance(state, climbers, actions)] * len(climbers)
        if turns_to_come(state) <= len(climbers):  # The network has seen too few last rounds to judge one.
            shares = [min(self.values(state, seat, actions)[0], 1.0) for seat in range(len(climbers))]
            return [share / sum(shares) for share in shares]
        return self._race_chances(state, climbers, actions, self.needs(state, climbers, actions))

    def race_values(
        self, state: State, climbers: list[Standing], seat: Seat, actions: int, spare: float
    ) -> tuple[float, float]:
        needs = self.needs(state, climbers, actions)
        late = lateness(state)
        value = self._race_chances(state, climbers, actions, needs)[seat]
        value *= haste(needs[seat], PATIENCE / (late * late))
        return value, value * (1 + spare * SPARE_ACTION)

    def team_values(self, state: State, climbers: list[Standing], actions: int, spare: float) -> tuple[float, float]:
        """A team's two values by the rules of thumb alone, as chances.

        A team that planned by the network would put everything off.
        """
        value, hope = super().team_values(state, climbers, actions, spare)
        return _share(_team_score(-value)), _share(_team_score(-hope))

    def sample(self, state: State, actions: int) -> Sample:
        """What the network is shown, for fitting it."""
        climbers = standings(state, self.survey(state), actions)
        if state.ruleset.mode == "coop":
            score, hand, other_hand, rest = self._team_sample(state, climbers, actions)
            return [score], [features.of_hand(hand) + features.of_hand(other_hand) + rest]
        needs = self.needs(state, climbers, actions)
        described = [self._described(state, climber, actions) for climber in climbers]
        return [-LEAD * log(need) for need in needs], [
            features.of_hand(state.hands[seat])
            + features.of_hand(state.hands[other])
            + described[seat]
            + described[other]
            + features.of_table(state, climbers[seat], climbers[other])
            for seat, other in enumerate(_leading_rivals(needs))
        ]

    def _race_chances(self, state: State, climbers: list[Standing], actions: int, needs: list[float]) -> list[float]:
        network, described = self._network, [self._described(state, climber, actions) for climber in climbers]
        scores = []
        for own, other in enumerate(_leading_rivals(needs)):
            weighed = self._weighed_hand(state.hands[own], 0) + self._weighed_hand(state.hands[other], _OTHER_HAND)
            weighed += network.weighed(described[own], _CLIMBER) + network.weighed(described[other], _OTHER_CLIMBER)
            weighed += network.weighed(features.of_table(state, climbers[own], climbers[other]), _TABLE)
            scores.append(network.score(weighed) - LEAD * log(needs[own]))
        best = max(scores)
        odds = [exp(score - best) for score in scores]
        total = 0.0
        for each in odds:  # Not `sum`, which rounds differently from one Python to the next.
            total += each
        return [each / total for each in odds]

    def _team_chance(self, state: State, climbers: list[Standing], actions: int) -> float:
        score, hand, other_hand, rest = self._team_sample(state, climbers, actions)
        weighed = self._weighed_hand(hand, 0) + self._weighed_hand(other_hand, _OTHER_HAND)
        correction = self._network.score(weighed + self._network.weighed(rest, _CLIMBER))
        return _share(score + correction + EXPERTS_EDGE)

    def _team_sample(self, state: State, climbers: list[Standing], actions: int) -> tuple[float, Pile, Pile, list[int]]:
        """The rules of thumb's score, the two hands, and the rest of the features."""
        need = -super().team_values(state, climbers, actions, 0.0)[0]
        mover, slowest = climbers[state.turn], max(climbers, key=lambda climber: climber.escaping)
        described = self._described(state, mover, actions)
        rest = described + (described if slowest is mover else self._described(state, slowest, actions))
        rest += features.of_table(state, mover, slowest) + features.of_team(state, climbers, need)
        other_hand = tuple([card for seat in state.rivals() for card in state.hands[seat]])
        return _team_score(need), state.hands[state.turn], other_hand, rest

    def _described(self, state: State, climber: Standing, actions: int) -> list[int]:
        survey = self.survey(state)
        cliff = state.cliff if actions and climber.seat == state.turn else survey.cliff_later
        dashes = self._dashes.count(cliff, climber, state.hands[climber.seat])
        return features.of_climber(state, survey, climber, actions, dashes)

    def _weighed_hand(self, hand: Pile, first: int) -> int:
        key = (hand, first)
        if key not in self._weighed_hands:
            self._weighed_hands[key] = self._network.weighed(features.of_hand(hand), first)
        return self._weighed_hands[key]


def _team_score(need: float) -> float:
    return (EVEN_NEED - need) * TEAM_ODDS


def _share(log_odds: float) -> float:
    return 1 / (1 + exp(min(-log_odds, 200.0)))


def _leading_rivals(needs: list[float]) -> list[Seat]:
    first, second = sorted(range(len(needs)), key=needs.__getitem__)[:2]
    return [second if seat == first else first for seat in range(len(needs))]
