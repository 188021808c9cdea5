"""The first visit and later ones, against a bare page of the same Pyodide."""

import tempfile
from collections import defaultdict
from contextlib import contextmanager
from itertools import chain
from statistics import median

from benchmarks.rig import hosted, row
from game.decks import shipped_deck
from game.formats import link
from game.tools.site import runtime
from tests.browser.browsers import installed_chromium, launch_chromium
from tests.browser.host import gzipped
from tests.browser.player import Player
from tests.games import JUNGLE, played, recorded

RUNS = 5
BARE_PAGE = b"""<!doctype html><link rel="icon" href="data:,"><script type="module">
import { loadPyodide } from "./pyodide.mjs";
(await loadPyodide()).runPython("1+1");
document.documentElement.dataset.screen = "curtain";
</script>"""
# The page keeps its own time, so that the driver's polling is not counted.
STOPWATCH = """
new MutationObserver(() => {
  const screen = document.documentElement.dataset.screen;
  if (screen === "start" && !location.search && !location.hash) document.querySelector("#new-game").click();
  if (screen === "curtain") window.reached ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-screen"] });
"""
HIDE_SNAPSHOT = "CacheStorage.prototype.match = async () => undefined"  # The service worker still finds its files.


def visits(playwright, site):
    """The browser is closed between a first visit and a later one."""
    long_game = played("race", 4, 1, "random", shipped_deck("starter"))[0]
    sites = {"ours": site, "bare": runtime.files_of(runtime.PYODIDE) | {"index.html": BARE_PAGE}}
    for content in chain(*(files.values() for files in sites.values())):
        gzipped(content)  # A host has that done already.
    taken = defaultdict(list)
    for _ in range(RUNS):
        for name, files in sites.items():
            with hosted(files) as host, tempfile.TemporaryDirectory() as profile:
                with _opened(playwright, profile) as player:
                    taken[name, "first"].append(_visit(player, host.url()))
                    if name == "ours":
                        player.wait_for_snapshot()
                    taken[name, "bytes"].append(sum(size for _, size in host.sent) / 1e6)
                with _opened(playwright, profile) as player:
                    taken[name, "later"].append(_visit(player, host.url()))
                    if name == "ours":
                        taken["worker"].append(_start_worker(player))
                        almost_over = long_game._replace(moves=long_game.moves[:-1])
                        taken["resume"].append(_resume(player, host.url(), almost_over))
                if name == "ours":
                    with _opened(playwright, profile) as player:
                        taken["later link"].append(_visit(player, _link(host)))
                    with _opened(playwright, profile) as player:
                        player.page.add_init_script(HIDE_SNAPSHOT)
                        taken["no snapshot"].append(_visit(player, host.url()))
                    with tempfile.TemporaryDirectory() as new_profile, _opened(playwright, new_profile) as player:
                        taken["first link"].append(_visit(player, _link(host)))

    def bare(what):
        return median(taken["bare", what])

    yield row("First visit, to the first curtain", median(taken["ours", "first"]), bare("first"), "s")
    yield row("A later visit", median(taken["ours", "later"]), bare("later"), "s")
    yield row("The same, with no snapshot", median(taken["no snapshot"]), bare("later"), "s")
    yield row("A turn's link, on a first visit", median(taken["first link"]), bare("first"), "s")
    yield row("A turn's link, on a later one", median(taken["later link"]), bare("later"), "s")
    yield row("Starting the worker, on a later visit", median(taken["worker"]), bare("later"), "s")
    yield row(f"`#resume`, {len(long_game.moves) - 1} moves", median(taken["resume"]), bare("later"), "s")
    yield row("Bytes of a first visit, offline cache included", median(taken["ours", "bytes"]), bare("bytes"), "MB")


@contextmanager
def _opened(playwright, profile):
    browser = playwright.chromium.launch_persistent_context(profile, executable_path=installed_chromium())
    browser.add_init_script(STOPWATCH)
    browser.pages[0].wait_for_timeout(1500)  # for the browser's own start to end
    try:
        yield Player(browser.pages[0])
    finally:
        browser.close()


def _visit(player, url):
    return player.visit(url, "curtain").page.evaluate("() => reached") / 1000


def _link(host):
    record = recorded("race", 2, deck=JUNGLE)[0]
    return f"{host.url()}#{link.pack(record._replace(moves=record.moves[:2]).to_short_json())}"


def _start_worker(player):
    return player.python("import time; t = time.time(); app.bots.wake(); await app.bots.starting; time.time() - t")


def _resume(player, url, record):
    player.visit(f"{url}?stay").open(record.to_data(), reveal=False)
    player.visit(f"{url}?stay")
    pressed = player.page.evaluate("() => (document.querySelector('#resume').click(), performance.now())")
    return (player.wait_for("curtain").page.evaluate("() => reached") - pressed) / 1000


def slow_network(playwright, site):
    times = []
    with hosted(site) as host, launch_chromium(playwright) as browser:
        for _ in range(RUNS):
            page = browser.new_page()
            conditions = {"offline": False, "latency": 40, "downloadThroughput": 10e6 / 8, "uploadThroughput": 1e6}
            page.context.new_cdp_session(page).send("Network.emulateNetworkConditions", conditions)
            page.goto(host.url(), wait_until="commit")
            page.click("#set-up")
            page.fill("[name=name-1]", "Ann")
            times.append(page.evaluate("() => performance.now()") / 1000)
            assert Player(page).screen == "loading"
            page.context.close()
    yield row("A name typed on the start screen, at 10 Mbit/s", median(times), unit="s")
