import argparse
import json
import sys
from functools import partial
from itertools import chain
from pathlib import Path
from statistics import mean

import game.bots
from game import GameError
from game.bots.evaluation.features import NAMES
from game.bots.evaluation.trained import NETWORKS, network_name, weights_file
from game.tools.cores import shared_out
from game.tools.errors import ToolError
from game.tools.fitting.learning import Learner
from game.tools.fitting.selfplay import GAMES_A_TASK, Story, play
from game.tools.fitting.tables import shipped_tables

REMEMBERED = 6  # generations whose games are learnt from
EPOCHS = 12


def main() -> None:
    parser = argparse.ArgumentParser(prog="run.py fit", description="Go on fitting the judge's network, by self-play.")
    add = parser.add_argument
    add("network", choices=list(NETWORKS))
    add("--generations", type=int, default=8, metavar="N")
    add("--games", type=int, default=2100, metavar="N", help="in each generation")
    add("--out", type=Path, metavar="FILE", help="default: in place of the shipped weights")
    add("--seed", type=int, default=0, metavar="N")
    add("--jobs", type=int, metavar="N")
    args = parser.parse_args()

    shipped = Path(game.bots.__file__).parent / weights_file(args.network)
    mode = NETWORKS[args.network]
    learner = Learner(NAMES[mode], args.seed, json.loads(shipped.read_bytes()))
    rulesets = [ruleset for ruleset in shipped_tables(mode) if network_name(ruleset) == args.network]
    generations: list[list[Story]] = []
    for number in range(args.generations):
        first = (args.seed * 1000 + number) * 1_000_000
        seeds = range(first, first + args.games, GAMES_A_TASK)
        played = list(chain(*shared_out(partial(play, rulesets, learner.weights), seeds, args.jobs)))
        rounds, won = mean(story.rounds for story in played), mean(story.has_won for story in played)
        error = learner.error(played)
        print(f"generation {number + 1}: {rounds:.1f} rounds, {won:.0%} won; squared error {error:.4f}", flush=True)
        generations = [*generations[1 - REMEMBERED :], played]
        learner.learn(list(chain(*generations)), EPOCHS)
        rows = ",\n".join(f"{json.dumps(name)}: {json.dumps(row)}" for name, row in learner.weights.items())
        (args.out or shipped).write_text(f"{{\n{rows}\n}}\n", encoding="utf-8")


if __name__ == "__main__":
    try:
        main()
    except (GameError, ToolError, OSError) as error:
        sys.exit(f"fit: {error}")
