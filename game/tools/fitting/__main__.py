import argparse
import json
import sys
from functools import partial
from itertools import chain
from pathlib import Path
from statistics import mean

import game.bots
from game import GameError, load_deck
from game.bots.evaluation.trained import weights_file
from game.rules.deal import deal
from game.rules.state import Ruleset
from game.tools.cores import shared_out
from game.tools.errors import ToolError
from game.tools.fitting.learning import Learner
from game.tools.fitting.selfplay import GAMES_A_TASK, Story, play

REMEMBERED = 5  # generations whose games are learnt from
EPOCHS = 25


def main() -> None:
    parser = argparse.ArgumentParser(prog="run.py fit", description="Fit the expert's network to a deck, by self-play.")
    add = parser.add_argument
    add("decks", nargs="+", metavar="DECK", help="names or files; the weights are named after the first deck's `name`")
    add("--players", type=int, nargs="+", default=[2, 2, 2, 3, 4], metavar="N", help="the tables, taken in turn")
    add("--generations", type=int, default=8, metavar="N")
    add("--games", type=int, default=1000, metavar="N", help="in each generation")
    add("--start", type=Path, metavar="FILE", help="weights to go on from; default: the rules of thumb alone")
    add("--out", type=Path, metavar="FILE", help="default: where the expert looks, in game/bots/weights")
    add("--seed", type=int, default=0, metavar="N")
    add("--jobs", type=int, metavar="N")
    args = parser.parse_args()

    decks = [load_deck(deck) for deck in args.decks]
    rulesets = [Ruleset(deck, "race", count) for count in args.players for deck in decks]
    for ruleset in rulesets:
        deal(ruleset, 0)  # What would fail is found before the games are played.
    out = args.out or Path(game.bots.__file__).parent / weights_file(decks[0].name)
    weights = json.loads(args.start.read_bytes()) if args.start else None
    learner = Learner(args.seed, weights)
    generations: list[list[Story]] = []
    for number in range(args.generations):
        first = (args.seed * 1000 + number) * 1_000_000
        seeds = range(first, first + args.games, GAMES_A_TASK)
        playing_weights = learner.weights if weights else None
        played = list(chain(*shared_out(partial(play, rulesets, playing_weights), seeds, args.jobs)))
        rounds = mean(story.rounds for story in played)
        error = learner.error(played)
        print(f"generation {number + 1}: {rounds:.1f} rounds; squared error {error:.4f}", flush=True)
        generations = [*generations[1 - REMEMBERED :], played]
        learner.learn(list(chain(*generations)), EPOCHS)
        weights = learner.weights
        rows = ",\n".join(f"{json.dumps(name)}: {json.dumps(row)}" for name, row in weights.items())
        out.write_text(f"{{\n{rows}\n}}\n", encoding="utf-8")


if __name__ == "__main__":
    try:
        main()
    except (GameError, ToolError, OSError) as error:
        sys.exit(f"fit: {error}")
