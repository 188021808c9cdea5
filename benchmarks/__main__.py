import argparse
import platform

from playwright.sync_api import sync_playwright

from benchmarks import engine, handling, loading, motion, playing, storage
from game.tools.site.assembly import site_files
from game.tools.site.bytecode import compiler

# These start a browser again and again, and give the median.
REPEATED = {
    "loading": loading.visits,
    "first-move": loading.first_move,
    "peak-memory": loading.peak_memory,
    "slow-network": loading.slow_network,
}
PARTS = {
    **REPEATED,
    "engine": engine.measure,
    "records": engine.long_records,
    "taps": playing.taps,
    "frames": motion.frames,
    "idle": motion.idle,
    "handling": handling.measure,
    "memory": playing.memory,
    "expert": playing.expert,
    "ios": playing.expert_on_ios,
    "review": playing.review,
    "storage": storage.measure,
    "large": playing.large_files,
}

parser = argparse.ArgumentParser(prog="run.py benchmark")
parser.add_argument("parts", nargs="*", metavar="PART", help=f"default: all of {', '.join(PARTS)}")
parser.add_argument("--runs", type=int, default=9, help=f"of {', '.join(REPEATED)} (default: %(default)s)")
arguments = parser.parse_args()
parts = arguments.parts or list(PARTS)
if unknown := [part for part in parts if part not in PARTS]:
    parser.error(f"no such part: {', '.join(unknown)}")

site = site_files()
print(f"Python {platform.python_version()} on {platform.machine()}; the site was compiled by {compiler()}\n")
print("| What | Ours | Baseline | Ratio |\n|---|---|---|---|")
with sync_playwright() as playwright:
    for part in parts:
        options = {"runs": arguments.runs} if part in REPEATED else {}
        for row in PARTS[part](playwright, site, **options):
            print(row, flush=True)
