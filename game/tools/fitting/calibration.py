"""`run.py calibrate`: compare the chances with what happens in games between bots, at all the shipped tables."""

import argparse
from functools import partial
from itertools import chain, pairwise
from typing import NamedTuple, get_args

from game.bots.chances import chances
from game.bots.levels import THINKERS
from game.rules.cards import Mode
from game.rules.state import Ruleset
from game.rules.view import view_of
from game.tools.cores import shared_out
from game.tools.fitting.tables import shipped_tables
from game.tools.lab.playing import states_of

EVERY = 7  # One position in this many is looked at, besides the starts of turns.
FIFTHS = 5


class Forecast(NamedTuple):
    chance: float
    came_true: bool
    is_start_of_turn: bool


def main() -> None:
    parser = argparse.ArgumentParser(prog="run.py calibrate", description=__doc__)
    parser.add_argument("mode", choices=get_args(Mode))
    parser.add_argument("--level", choices=list(THINKERS), default="expert", help="who plays; default: expert")
    parser.add_argument("--games", type=int, default=1000, metavar="N")
    parser.add_argument("--seed", type=int, default=0, metavar="N")
    parser.add_argument("--jobs", type=int, metavar="N")
    args = parser.parse_args()
    seeds = range(args.seed * 1_000_000, args.seed * 1_000_000 + args.games)
    games = shared_out(partial(_at_shipped_table, args.mode, args.level), seeds, args.jobs, 5)
    made = list(chain(*games))
    print("forecast / happened, by fifth")
    print("within turns:", verdict([it for it in made if not it.is_start_of_turn]))
    print("starts of turns:", verdict([it for it in made if it.is_start_of_turn]))


def forecasts(ruleset: Ruleset, level: str, seed: int) -> list[Forecast]:
    """Play a game. At each moment that is looked at, one seat after another gives its own chance."""
    states = states_of(ruleset, (level,) * ruleset.players, seed)
    made = []
    for number, (before, state) in enumerate(pairwise(states[:-1]), seed):
        is_start = (before.round, before.turn) != (state.round, state.turn)
        if is_start or number % EVERY == 0:
            seat = (seed + state.round) % ruleset.players
            chance = chances(view_of(state, seat), seat)[seat]
            made.append(Forecast(chance, states[-1].has_won(seat), is_start))
    return made


def verdict(made: list[Forecast]) -> str:
    fifths = [[it for it in made if min(int(it.chance * FIFTHS), FIFTHS - 1) == fifth] for fifth in range(FIFTHS)]
    return ", ".join(
        f"{sum(it.chance for it in some) / len(some):.1%} / {sum(it.came_true for it in some) / len(some):.1%}"
        for some in fifths
        if some
    )


def _at_shipped_table(mode: Mode, level: str, seed: int) -> list[Forecast]:
    tables = shipped_tables(mode)
    return forecasts(tables[seed % len(tables)], level, seed)


if __name__ == "__main__":
    main()
