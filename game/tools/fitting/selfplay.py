"""Games between copies of one network, noted down as each seat saw them."""

import random
from array import array
from typing import NamedTuple

from game.bots.chances import QUICK_EFFORT, turn_ended
from game.bots.evaluation import features
from game.bots.evaluation.judge import WON
from game.bots.evaluation.network import Network
from game.bots.evaluation.trained import TrainedJudge
from game.bots.imagining import imagine_all
from game.bots.levels import decide
from game.bots.search.certainties import options
from game.bots.search.following import Follower
from game.bots.search.planner import in_no_hurry, with_spare_draws
from game.rules.deal import deal
from game.rules.events import Events, TurnBegan
from game.rules.moves import DRAW, Move, Seat
from game.rules.play import after
from game.rules.state import Ruleset, State
from game.rules.view import View, view_of

GAMES_A_TASK = 10
WIDTH = 2
WHIM = 0.06  # how often a plan is one of the next best, so that the network learns what is wrong with those
WHIMS = 10  # Such a plan is picked from this many of the best.
MID_TURN = 0.15  # the share of the moments within a turn that are noted too

Weights = dict[str, list[int]]


class Story(NamedTuple):
    """One game as one seat, or a team, saw it. A moment has a score and the features of each side, the viewer first."""

    sides: int
    thumbs: list[float]  # the scores by the rules of thumb
    features: "array[int]"
    has_won: bool
    rounds: int


def play(rulesets: list[Ruleset], weights: Weights, first_seed: int) -> list[Story]:
    ruleset = rulesets[first_seed // GAMES_A_TASK % len(rulesets)]
    network = Network(weights, features.NAMES[ruleset.mode])
    return [story for seed in range(GAMES_A_TASK) for story in _Game(ruleset, network, first_seed + seed).stories()]


class _Game:
    """One game of self-play, with the moments that are noted for learning.

    The network learns from the very positions that it will be asked about: above all, the ends of plans.
    """

    def __init__(self, ruleset: Ruleset, network: Network, seed: int) -> None:
        self._ruleset = ruleset
        self._chance = random.Random(seed)
        self._judge = TrainedJudge(ruleset, network)
        self._sides = ruleset.players if ruleset.mode == "race" else 1
        self._noted: list[tuple[list[float], array[int]]] = [([], array("b")) for _ in range(self._sides)]

    def stories(self) -> list[Story]:
        chance = self._chance
        player = Follower(lambda view: decide(view, self._think, chance.getrandbits(32)))
        state = deal(self._ruleset, chance.getrandbits(48))
        events: Events = []
        while state.result is None:
            if state.question == "action":
                has_just_begun = any(isinstance(event, TurnBegan) for event in events)
                events.clear()
                for viewer in range(self._sides):
                    if (has_just_begun and (viewer != state.turn or self._sides == 1)) or chance.random() < MID_TURN:
                        self._note(view_of(state, viewer), viewer, state.actions)
            state = after(state, player.move(view_of(state, state.to_act)), events)
        winners = [state.has_won(viewer) for viewer in range(self._sides)]
        return [Story(self._sides, *noted, won, state.round) for noted, won in zip(self._noted, winners, strict=True)]

    def _think(self, view: View) -> tuple[Move, ...]:
        found = in_no_hurry(view, options(view, self._judge, WIDTH, QUICK_EFFORT[view.ruleset.mode]))
        if found[0].value >= WON / 4 or view.question != "action":
            return found[0].moves
        chosen = self._chance.choice(found[:WHIMS]) if self._chance.random() < WHIM else found[0]
        moves = with_spare_draws(view, chosen).moves
        if self._ruleset.mode == "race":
            end = imagine_all(view, moves)
            self._note(end, view.turn, 0)
            if DRAW in moves:
                rested = turn_ended(end, self._judge)
                self._note(rested, view.turn, rested.actions)
        return moves

    def _note(self, view: State, viewer: Seat, actions: int) -> None:
        if view.result is None:
            thumbs, rows = self._judge.sample(view, actions)
            self._noted[viewer][0].extend(thumbs[viewer:] + thumbs[:viewer])
            for row in rows[viewer:] + rows[:viewer]:
                self._noted[viewer][1].extend(row)
