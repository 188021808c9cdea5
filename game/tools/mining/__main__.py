import argparse
import json
import textwrap
from itertools import chain
from pathlib import Path
from typing import get_args

from game.session.modes.puzzles import Theme
from game.tools.cores import shared_out
from game.tools.mining.daily import winning_climb
from game.tools.mining.puzzles import chosen, finds


def main() -> None:
    parser = argparse.ArgumentParser(prog="run.py mine", description="Find puzzles or daily climbs in bots' games.")
    add = parser.add_argument
    add("what", choices=("puzzles", "daily"))
    add("out", type=Path, metavar="FOLDER")
    add("--games", type=int, default=1200, metavar="N")
    add("--each", type=int, default=45, metavar="N", help="the most puzzles of one theme")
    add("--jobs", type=int, metavar="N")
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    if args.what == "daily":
        climbs = list(shared_out(winning_climb, range(args.games), args.jobs, 10))
        pars = "".join(f"{climb[0] if climb else 0:x}" for climb in climbs)
        (args.out / "daily.txt").write_text(textwrap.fill(pars, 100) + "\n")
        (args.out / "daily-wins.txt").write_text("".join(",".join(climb[1]) + "\n" for climb in climbs if climb))
    else:
        found = list(chain(*shared_out(finds, range(args.games), args.jobs, 10)))
        kept = [puzzle for theme in get_args(Theme) for puzzle in chosen(found, theme, args.each)]
        rows = ",\n".join(json.dumps(puzzle._asdict(), separators=(",", ":")) for puzzle in kept)
        (args.out / "puzzles.json").write_text(f"[\n{rows}\n]\n")
        print(f"{len(found)} found, {len(kept)} kept")


if __name__ == "__main__":
    main()
