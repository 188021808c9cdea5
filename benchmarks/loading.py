"""The first visit and later ones, against a bare page of the same Pyodide."""

import tempfile
from collections import defaultdict
from statistics import median

from benchmarks.rig import hosted, row
from game.decks import shipped_deck
from game.tools.site import runtime
from tests.browser.browsers import installed_chromium, launch_chromium
from tests.browser.host import gzipped
from tests.browser.player import Player
from tests.games import played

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
  if (screen === "start" && !location.search) document.querySelector("#new-game").click();
  if (screen === "curtain") window.reached ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-screen"] });
"""


def visits(playwright, site):
    long_game = played("race", 4, 1, "random", shipped_deck("starter"))[0]
    sites = {"ours": site, "bare": runtime.files_of(runtime.PYODIDE) | {"index.html": BARE_PAGE}}
    taken = defaultdict(list)
    for _ in range(RUNS):
        for name, files in sites.items():
            for path, content in files.items():
                if not path.endswith((".zip", ".png", ".ts")):
                    gzipped(content)  # A host has that done already.
            with hosted(files) as host, tempfile.TemporaryDirectory() as profile:
                browser = playwright.chromium.launch_persistent_context(profile, executable_path=installed_chromium())
                browser.add_init_script(STOPWATCH)
                player = Player(browser.pages[0])
                player.page.wait_for_timeout(1500)  # for the browser's own start to end
                for visit in ("first", "later"):
                    player.visit(host.url(), "curtain")
                    taken[name, visit].append(player.page.evaluate("() => reached") / 1000)
                    if name == "ours":
                        player.wait_until_offline()
                    taken[name, visit, "bytes"].append(sum(size for _, size in host.sent) / 1e6)
                    player.page.goto("about:blank")
                    player.page.wait_for_timeout(500)
                if name == "ours":
                    taken["resume"].append(_resume(player, host.url(), long_game._replace(moves=long_game.moves[:-1])))
                browser.close()

    def pair(*key):
        return median(taken["ours", *key]), median(taken["bare", *key])

    yield row("First visit, to the first curtain", *pair("first"), "s")
    yield row("A later visit", *pair("later"), "s")
    yield row(f"`#resume`, {len(long_game.moves) - 1} moves", median(taken["resume"]), unit="s")
    yield row("Bytes of a first visit, offline cache included", *pair("first", "bytes"), "MB")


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
