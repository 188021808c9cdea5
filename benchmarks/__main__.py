import argparse
import platform

from playwright.sync_api import sync_playwright

from benchmarks import engine, loading, playing, storage
from game.tools.site.assembly import site_files
from game.tools.site.bytecode import compiler

PARTS = {
    "loading": loading.visits,
    "slow-network": loading.slow_network,
    "engine": engine.measure,
    "records": engine.long_records,
    "taps": playing.taps,
    "memory": playing.memory,
    "expert": playing.expert,
    "review": playing.review,
    "storage": storage.measure,
    "large": playing.large_files,
}

parser = argparse.ArgumentParser(prog="run.py benchmark")
parser.add_argument("parts", nargs="*", metavar="PART", help=f"default: all of {', '.join(PARTS)}")
parts = parser.parse_args().parts or list(PARTS)
if unknown := [part for part in parts if part not in PARTS]:
    parser.error(f"no such part: {', '.join(unknown)}")

site = site_files()
print(f"Python {platform.python_version()} on {platform.machine()}; the site was compiled by {compiler()}\n")
print("| What | Ours | Baseline | Ratio |\n|---|---|---|---|")
with sync_playwright() as playwright:
    for part in parts:
        for row in PARTS[part](playwright, site):
            print(row, flush=True)
