"""`run.py calibrate`: fit the weights of `chances` to games between `normal` bots, or check them against such games."""

import argparse
import json
import sys
from collections.abc import Iterator
from functools import partial
from itertools import chain
from pathlib import Path
from typing import get_args

import numpy as np

import game.bots
from game import GameError, load_deck
from game.bots.evaluation.chances import SUFFIX, Signs, chances, settled, signs_of
from game.bots.evaluation.trained import TrainedJudge, weights_file
from game.rules.cards import Mode
from game.rules.deck import Deck
from game.rules.state import Ruleset, State
from game.rules.view import view_of
from game.tools.cores import shared_out
from game.tools.lab.playing import states_of

TABLES: dict[Mode, tuple[int, ...]] = {"race": (2, 2, 3, 2, 4, 2, 3), "coop": (1, 2, 1, 3, 2, 4)}  # taken in turn
EVERY = 5  # One position in this many is sampled.
RIDGE = 3.0
FIFTHS = 5
TEAM_ENDINGS = ("won", "lost")  # in the order of `signs_of`

Sample = tuple[list[Signs], int]  # the signs for each ending, and the index of the one that came true
Forecast = tuple[float, float, bool]  # the chance given, an even guess, and whether the win came


def main() -> None:
    parser = argparse.ArgumentParser(prog="run.py calibrate", description=__doc__)
    parser.add_argument("deck", metavar="DECK")
    parser.add_argument("--games", type=int, default=1000, metavar="N", help="in each mode")
    parser.add_argument("--seed", type=int, default=0, metavar="N")
    parser.add_argument("--check", action="store_true", help="only compare the shipped chances with what happens")
    parser.add_argument("--jobs", type=int, metavar="N")
    args = parser.parse_args()
    deck, seeds = load_deck(args.deck), range(args.seed * 1_000_000, args.seed * 1_000_000 + args.games)
    if args.check:
        for mode in get_args(Mode):
            games = shared_out(partial(forecasts, deck, mode), seeds, args.jobs, 20)
            print(mode, verdict(list(chain(*games))), flush=True)
    else:
        weights = {
            mode: fitted(list(chain(*shared_out(partial(samples, deck, mode), seeds, args.jobs, 20))))
            for mode in get_args(Mode)
        }
        out = Path(game.bots.__file__).parent / weights_file(deck.name, SUFFIX)
        out.write_text(json.dumps(weights, indent=1) + "\n", encoding="utf-8")


def samples(deck: Deck, mode: Mode, seed: int) -> list[Sample]:
    return [
        (signs_of(state, TrainedJudge(view.ruleset)), ending)
        for view, ending in _moments(deck, mode, seed)
        if (state := settled(view)).result is None
    ]


def forecasts(deck: Deck, mode: Mode, seed: int) -> list[Forecast]:
    return [
        (chance, 1 / len(view.at) if mode == "race" else 0.5, seat == ending)
        for view, ending in _moments(deck, mode, seed)
        for seat, chance in enumerate(chances(view)[: None if mode == "race" else 1])
    ]


def fitted(samples: list[Sample]) -> Signs:
    """Multinomial logistic regression, by Newton's method."""
    names = list(samples[0][0][0])
    rows = np.array([[signs.get(name, 0) for name in names] for each, _ in samples for signs in each], dtype=float)
    sizes = np.array([len(each) for each, _ in samples])
    starts = np.cumsum(sizes) - sizes
    truths = rows[starts + np.array([ending for _, ending in samples])].sum(0)
    weights = np.zeros(len(names))
    for _ in range(30):
        odds = np.exp(rows @ weights)
        weighed = rows * (odds / np.repeat(np.add.reduceat(odds, starts), sizes))[:, None]
        expected = np.add.reduceat(weighed, starts)
        curvature = rows.T @ weighed - expected.T @ expected + RIDGE * np.eye(len(names))
        weights += 0.5 * np.linalg.solve(curvature, truths - expected.sum(0) - RIDGE * weights)
    return dict(zip(names, weights.round(3).tolist(), strict=True))


def verdict(made: list[Forecast]) -> str:
    said, even, happened = np.array(made).T
    fifth = np.minimum(said * FIFTHS, FIFTHS - 1).astype(int)
    pairs = [f"{said[fifth == it].mean():.1%} / {happened[fifth == it].mean():.1%}" for it in np.unique(fifth)]
    gain = 1 - ((said - happened) ** 2).sum() / ((even - happened) ** 2).sum()
    return f"forecast / happened, by fifth: {', '.join(pairs)}; squared error {gain:.1%} less than an even guess"


def _moments(deck: Deck, mode: Mode, seed: int) -> Iterator[tuple[State, int]]:
    """Play a game, and yield sampled views, from each seat in turn, with the index of how the game ended."""
    players = TABLES[mode][seed % len(TABLES[mode])]
    *states, last = states_of(Ruleset(deck, mode, players), ("normal",) * players, seed)
    ending = last.result if isinstance(last.result, int) else TEAM_ENDINGS.index(last.result)
    for number, state in enumerate(states[seed % EVERY :: EVERY], seed):
        yield view_of(state, number % players), ending


if __name__ == "__main__":
    try:
        main()
    except (GameError, OSError) as error:
        sys.exit(f"calibrate: {error}")
