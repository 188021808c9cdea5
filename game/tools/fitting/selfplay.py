"""Races between copies of one network, noted down as each seat saw them."""

import random
from array import array
from typing import NamedTuple

from game.bots.evaluation import features
from game.bots.evaluation.judge import WON, Judge
from game.bots.evaluation.network import Network
from game.bots.evaluation.trained import TrainedJudge
from game.bots.levels import decide
from game.bots.search.planner import Plan
from game.bots.search.quick import QuickPlayer
from game.rules.deal import deal
from game.rules.legal import legal_moves
from game.rules.moves import END, Seat
from game.rules.play import after
from game.rules.state import Ruleset, State
from game.rules.view import view_of

GAMES_A_TASK = 10
WIDTH = 2
WHIM = 0.1  # how often a plan is one of the next best, so that the network learns what is wrong with those
WHIMS = 10  # Such a plan is picked from this many of the best.
MID_TURN = 0.2  # the share of the moments within a turn that are noted too


class Story(NamedTuple):
    """One game as one seat saw it. A moment has a score and the features for each player, the viewer first."""

    players: int
    thumbs: list[float]  # the scores by the rules of thumb
    features: "array[int]"
    has_won: bool
    rounds: int


class _Whimsical(QuickPlayer):
    def __init__(self, judge: Judge, chance: random.Random) -> None:
        super().__init__(judge, WIDTH)
        self._chance = chance

    def pick(self, plans: list[Plan]) -> Plan:
        is_whim = plans[0].value < WON / 4 and self._chance.random() < WHIM
        return self._chance.choice(plans[:WHIMS]) if is_whim else plans[0]


def play(rulesets: list[Ruleset], weights: dict[str, list[int]] | None, first_seed: int) -> list[Story]:
    ruleset = rulesets[first_seed // GAMES_A_TASK % len(rulesets)]
    return [story for seed in range(GAMES_A_TASK) for story in stories(ruleset, weights, first_seed + seed)]


def stories(ruleset: Ruleset, weights: dict[str, list[int]] | None, seed: int) -> list[Story]:
    """Play one race, and return each seat's story. If there are no weights yet, the rules of thumb choose the moves."""
    chance = random.Random(seed)
    network = Network(weights or {name: [0, 0] for name in ("bias", *features.NAMES)}, features.NAMES)
    trained = TrainedJudge(ruleset, network)
    player = _Whimsical(trained if weights else Judge(ruleset), chance)
    viewers = range(ruleset.players)
    noted: list[tuple[list[float], array[int]]] = [([], array("b")) for _ in viewers]

    def note(state: State, viewer: Seat, actions: int) -> None:
        thumbs, rows = trained.sample(view_of(state, viewer), actions)
        noted[viewer][0].extend(thumbs[viewer:] + thumbs[:viewer])
        for row in rows[viewer:] + rows[:viewer]:
            noted[viewer][1].extend(row)

    state = deal(ruleset, chance.getrandbits(48))
    while state.result is None:
        view = view_of(state, state.to_act)
        move = decide(view, legal_moves(view), lambda view, _: player.move(view), chance.getrandbits(32))
        if state.question == "action":
            for viewer in viewers:
                if move is END and viewer == state.turn:
                    note(state, viewer, 0)
                elif chance.random() < MID_TURN * 2 / ruleset.players:
                    note(state, viewer, state.actions)
        state = after(state, move)
    return [Story(ruleset.players, *noted[viewer], state.result == viewer, state.round) for viewer in viewers]
