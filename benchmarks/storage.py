"""Years of play: restoring, listing and starting with 3,000 finished games, against 300."""

import time
from statistics import median

from benchmarks.rig import at_start_screen, row
from game.session.storage.backups import backup_of
from game.session.storage.results import note_results
from game.session.storage.slot import Slot
from game.session.storage.store import MemoryStore
from game.session.table.session import Session
from tests.games import JUNGLE, recorded

SIZES = (3000, 300)
STARTS = 5
LONGEST_TASK = """() => {
  window.longest = 0;
  const note = (tasks) => tasks.getEntries().forEach(({ duration }) => (longest = Math.max(longest, duration)));
  new PerformanceObserver(note).observe({ type: "longtask" });
}"""


def backup_with(games):
    store, record = MemoryStore(), recorded("race", 2, deck=JUNGLE)[0]
    session = Session(record)
    for number in range(games):
        id = f"{number:012x}"
        session._record = record._replace(id=id)
        Slot.new(store, id).save(session, 1.79e12 + number)
        note_results(store, session, now=0)
    return backup_of(store).to_json().encode()


def seconds(action):
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def measured(playwright, site, games):
    backup = backup_with(games)
    with at_start_screen(playwright, site) as (player, _):

        def restore():
            player.choose_file(backup)
            player.page.wait_for_selector("#sheet [role=alert]")

        def show_list():
            player.page.dispatch_event("#saves", "click")
            player.page.evaluate("() => new Promise(requestAnimationFrame)")

        player.choose_file(backup_with(1))  # This loads pydantic, which is the same for any size.
        player.press("close-dialog")
        player.page.evaluate(LONGEST_TASK)
        figures = {"Restoring": seconds(restore)}
        player.python("await device.store.sync()")
        figures["The longest freeze meanwhile"] = player.page.evaluate("() => longest") / 1000
        address = player.page.url
        figures["Starting"] = median(seconds(lambda: player.visit(address)) for _ in range(STARTS))
        figures["Listing"] = seconds(show_list)
        player.sees("#sheet", f"of {games}")
        return figures


def measure(playwright, site):
    large, small = (measured(playwright, site, games) for games in SIZES)
    for what in large:
        yield row(f"{what}, with {SIZES[0]:,} games against {SIZES[1]}", large[what], small[what], "s")
