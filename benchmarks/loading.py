"""The first visit and later ones, against a bare page of the same Pyodide."""

import shutil
import tempfile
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

RUNS = 9
CACHING_MS = 6000  # V8 stores the WebAssembly that it has optimised once it has had nothing to optimise for 2 s.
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
    """The browser is closed between visits."""
    sites = {"ours": site, "bare": runtime.files_of(runtime.PYODIDE) | {"index.html": BARE_PAGE}}
    for content in chain(*(files.values() for files in sites.values())):
        gzipped(content)  # A host has that done already.
    runs = [dict(chain(_ours(playwright, sites["ours"]), _bare(playwright, sites["bare"]))) for _ in range(RUNS)]

    def compared(what, ours, baseline, unit="s"):
        return row(what, median(run[ours] for run in runs), median(run[baseline] for run in runs), unit)

    yield compared("First visit, to the first curtain", "first", "bare first")
    yield compared("A later visit", "later", "bare later")
    yield compared("A turn's link, on a first visit", "first link", "bare first")
    yield compared("A turn's link, on a later one", "later link", "bare later")
    yield compared("Starting the worker, on a later visit", "worker", "bare later")
    yield compared("`#resume`, near the end of a long race", "resume", "bare later")
    yield compared("Bytes of a first visit, offline cache included", "bytes", "bare bytes", "MB")
    yield compared("A later visit, against one with no snapshot", "later", "no snapshot")
    yield compared("The same, once the browser keeps compiled code", "compiled", "compiled, no snapshot")


def _bare(playwright, site):
    with hosted(site) as host, tempfile.TemporaryDirectory() as profile:
        with _opened(playwright, profile) as player:
            yield "bare first", _visit(player, host.url())
            yield "bare bytes", _megabytes_sent(host)
        with _opened(playwright, profile) as player:
            yield "bare later", _visit(player, host.url())


def _ours(playwright, site):
    with hosted(site) as host, tempfile.TemporaryDirectory() as visited:
        with _opened(playwright, visited) as player:
            yield "first", _visit(player, host.url())
            player.wait_for_snapshot()
            yield "bytes", _megabytes_sent(host)
        with tempfile.TemporaryDirectory() as profile, _opened(playwright, profile) as player:
            yield "first link", _visit(player, _link(host))
        with _copy_of(visited) as profile, _opened(playwright, profile) as player:
            yield "later", _visit(player, host.url())
            yield "worker", _start_worker(player)
            yield "resume", _resume(player, host.url())
        with _copy_of(visited) as profile, _opened(playwright, profile) as player:
            yield "later link", _visit(player, _link(host))
        with _copy_of(visited) as profile:
            with _opened(playwright, profile) as player:
                player.page.add_init_script(HIDE_SNAPSHOT)
                yield "no snapshot", _visit(player, host.url())
                player.page.wait_for_timeout(CACHING_MS)
                player.wait_for_snapshot()
            with _opened(playwright, profile) as player:
                yield "compiled", _visit(player, host.url())
            with _opened(playwright, profile) as player:
                player.page.add_init_script(HIDE_SNAPSHOT)
                yield "compiled, no snapshot", _visit(player, host.url())


@contextmanager
def _copy_of(profile):
    """Each visit leaves more in the browser's caches, so those that are compared start from the same profile."""
    with tempfile.TemporaryDirectory() as copy:
        yield shutil.copytree(profile, copy, symlinks=True, dirs_exist_ok=True)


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


def _megabytes_sent(host):
    return sum(size for _, size in host.sent) / 1e6


def _resume(player, url):
    record = played("race", 4, 1, "random", shipped_deck("starter"))[0]
    player.visit(f"{url}?stay").open(record._replace(moves=record.moves[:-1]).to_data(), reveal=False)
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
