import argparse
import json
from itertools import chain
from pathlib import Path
from typing import get_args

from game.session.modes.puzzles import Theme
from game.tools.cores import shared_out
from game.tools.mining.daily import mined_weeks, row_of
from game.tools.mining.expedition import difficulty
from game.tools.mining.puzzles import chosen, finds


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="run.py mine", description="Find puzzles or daily climbs in bots' games, or measure the expedition."
    )
    add = parser.add_argument
    add("what", choices=("puzzles", "daily", "expedition"))
    add("out", type=Path, nargs="?", default=Path(), metavar="FOLDER")
    add("--games", type=int, default=1200, metavar="N", help="in which to look for puzzles")
    add("--weeks", type=int, default=52, metavar="N", help="of daily climbs")
    add("--each", type=int, default=45, metavar="N", help="the most puzzles of one theme")
    add("--jobs", type=int, metavar="N")
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    if args.what == "expedition":
        print(difficulty(args.jobs))
    elif args.what == "daily":
        climbs = mined_weeks(args.weeks, args.jobs)
        (args.out / "daily-monsoon.txt").write_text("".join(f"{row_of(climb)}\n" for climb in climbs))
    else:
        found = list(chain(*shared_out(finds, range(args.games), args.jobs, 10)))
        kept = [puzzle for theme in get_args(Theme) for puzzle in chosen(found, theme, args.each)]
        rows = ",\n".join(json.dumps(puzzle._asdict(), separators=(",", ":")) for puzzle in kept)
        (args.out / "puzzles.json").write_text(f"[\n{rows}\n]\n")
        print(f"{len(found)} found, {len(kept)} kept")


if __name__ == "__main__":
    main()
