"""Times the engine against python-chess, and the opening of long records."""

import base64
import contextlib
import io
import json
import time
import tracemalloc
from pathlib import Path
from statistics import median

import chess

from benchmarks import playouts
from benchmarks.rig import at_start_screen, row
from game.decks import shipped_deck
from game.formats.reading import read_record
from game.rules.deck import Deck
from game.session.table.session import Session
from game.tools.cli import main
from game.tools.site import runtime
from tests.games import played

RUNS = 5


def side_by_side(ours, baseline):
    """Run the two measurements alternately, so that both meet the same noise, and return their medians."""
    return map(median, zip(*[(ours(), baseline()) for _ in range(RUNS)], strict=True))


def simulate():
    start = time.perf_counter()
    with contextlib.redirect_stdout(io.StringIO()) as printed, contextlib.redirect_stderr(io.StringIO()):
        main(["simulate", "--bots", "random,random", "--games", "200", "--jobs", "1", "--json"])
    return json.loads(printed.getvalue())["moves"] / (time.perf_counter() - start)


def measure(playwright, site):
    speeds = side_by_side(simulate, playouts.chess_playouts)
    yield row("Random playouts through `simulate`, one core", *speeds, "moves/s", 0)
    with at_start_screen(playwright, site) as (player, _):
        for module in (chess, playouts):
            name, source = module.__name__.split(".")[-1], Path(module.__file__).read_text(encoding="utf-8")
            player.python(f"open('{name}.py', 'w').write({source!r})")
        # python-chess needs modules that the site leaves out.
        whole = base64.b64encode(runtime.files_of(runtime.PYODIDE)["python_stdlib.zip"]).decode()
        player.python(f"import base64, sys; open('whole.zip', 'wb').write(base64.b64decode('{whole}'))")
        player.python("import importlib; sys.path.append('whole.zip'); importlib.invalidate_caches(); import playouts")
        speeds = side_by_side(
            lambda: player.python("playouts.our_playouts()"), lambda: player.python("playouts.chess_playouts()")
        )
    yield row("Random playouts in Pyodide", *speeds, "moves/s", 0)
    tries = side_by_side(playouts.our_tries, playouts.chess_tries)
    yield row("Trying a move and keeping the old state", *tries, "a second", 0)


def long_records(playwright, site):
    endless = Deck({**shipped_deck("starter").data, "rounds": 400, "board": {"columns": 7, "rows": 60}})
    record = played("race", 4, 1, "random", endless)[0]
    tenth = len(record.moves) // 10
    times, sizes = [], []
    for moves in (10 * tenth, tenth):
        text = record._replace(moves=record.moves[:moves]).to_json()
        runs = []
        for _ in range(RUNS):
            start = time.perf_counter()
            Session(read_record(text))
            runs.append(time.perf_counter() - start)
        times.append(1000 * median(runs))
        tracemalloc.start()
        Session(read_record(text))
        sizes.append(tracemalloc.get_traced_memory()[1] / 1e6)
        tracemalloc.stop()
    yield row(f"Opening {10 * tenth:,} moves, against {tenth}: time", *times, "ms", 0)
    yield row("The same: peak memory", *sizes, "MB")
