"""The first three visits, a bot's first move and the peak of memory, against a bare page of the same Pyodide."""

import shutil
import tempfile
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from statistics import median

from benchmarks.rig import at_start_screen, hosted, row
from game.decks import shipped_deck
from game.formats import link
from game.tools.site import runtime
from tests.browser.browsers import installed_chromium, launch_chromium
from tests.browser.host import gzipped
from tests.browser.player import IPHONE, Player
from tests.games import JUNGLE, played, recorded

# Each visit lasts this long, since V8 stores the WebAssembly that it has optimised only once it has been idle for 2 s.
VISIT_MS = 6000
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
# From the press of the button until the log has the move. It includes a bot's pause for people to follow.
BOT_BEGINS = """() => new Promise((resolve) => {
  const form = document.querySelector("#start-form");
  form.elements["bot-1"].value = "robot";
  form.elements["climber-1"].value = "jaguar"; // an expert
  form.elements.first.value = "1";
  const pressed = performance.now();
  const log = document.querySelector("#log");
  new MutationObserver(() => log.firstChild && resolve(performance.now() - pressed)).observe(log, { childList: true });
  document.querySelector("#new-game").click();
})"""


def visits(playwright, site, runs):
    """The browser is closed between visits."""
    bare = _bare_site()
    for content in chain(site.values(), bare.values()):
        gzipped(content)  # A host has that done already.
    figures = _medians(runs, lambda: _visit_in_turns(playwright, site, bare))

    def compared(what, ours, baseline, unit="s"):
        return row(what, figures[ours], figures[baseline], unit)

    yield compared("First visit, to the first curtain", "first", "bare first")
    yield compared("Second visit", "second", "bare second")
    yield compared("Third visit", "third", "bare third")
    yield compared("First visit, by the code path of iOS", "iOS", "bare iOS")
    yield compared("A turn's link, on a first visit", "first link", "bare first")
    yield compared("A turn's link, on a third", "third link", "bare third")
    yield compared("Starting the worker, on a third visit", "worker", "bare third")
    yield compared("`#resume`, near the end of a long race", "resume", "bare third")
    yield compared("Bytes of a first visit, offline cache included", "bytes", "bare bytes", "MB")


def first_move(playwright, site, runs):
    """An expert begins a game on a first visit. In the baseline the worker has started beforehand."""

    def measure():
        for name, is_started in (("usual", False), ("started", True)):
            with at_start_screen(playwright, site) as (player, _):
                if is_started:
                    player.start_worker()
                yield name, player.page.evaluate(BOT_BEGINS) / 1000

    figures = _medians(runs, measure)
    yield row("From **Start the game** to a bot's first move", figures["usual"], figures["started"], "s")


def peak_memory(playwright, site, runs):
    """The most that the tab's process has held so far, at each step of one visit. Only Linux keeps that figure."""
    if not Path("/proc/self/status").exists():
        yield "| Peak memory is measured only on Linux | | | |"
        return

    def measure():
        with hosted(_bare_site()) as host, _first_visit(playwright) as player:
            _visit(player, host.url())
            yield "bare", _peak_megabytes(player)
        with hosted(site) as host, _first_visit(playwright) as player:
            _visit(player, host.url())
            player.wait_until_offline()
            yield "Peak memory, with a new game on the screen", _peak_megabytes(player)
            player.start_worker()
            yield "The same, with the bots' worker", _peak_megabytes(player)
            player.choose_file(recorded("race", 2, deck=JUNGLE)[0].to_data())
            player.wait_for("over")
            yield "The same, with pydantic, after a whole game's file", _peak_megabytes(player)
            for _ in range(2):
                _visit(player, host.url())
                player.start_worker()
            yield "The same, after two more loads, each with its worker", _peak_megabytes(player)

    figures = _medians(runs, measure)
    bare = figures.pop("bare")
    for what, megabytes in figures.items():
        yield row(what, megabytes, bare, "MB", digits=0)


def _peak_megabytes(player):
    """Of the largest renderer, which is the tab's. Its workers are threads of it."""
    processes = player.page.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    reports = [Path(f"/proc/{it['id']}/status").read_text() for it in processes if it["type"] == "renderer"]
    return max(int(report.partition("VmHWM:")[2].split()[0]) for report in reports) * 1024 / 1e6


def _medians(runs, measure):
    """`measure` gives named figures. Each run has ours and the baselines, so that both meet the same noise."""
    measured = [dict(measure()) for _ in range(runs)]
    return {name: median(run[name] for run in measured) for name in measured[0]}


def _bare_site():
    return runtime.files_of(runtime.PYODIDE) | {"index.html": BARE_PAGE}


def _visit_in_turns(playwright, site, bare_site):
    """Each visit comes just after its baseline, since the machine's speed drifts."""
    with hosted(site) as host, hosted(bare_site) as bare_host, tempfile.TemporaryDirectory() as folder:
        hosts = {"bare ": bare_host, "": host}
        profiles = {bare_host: Path(folder, "bare"), host: Path(folder, "ours")}
        for visit in ("first", "second"):
            for whose, visited in hosts.items():
                with _opened(playwright, profiles[visited]) as player:
                    yield whose + visit, _visit(player, visited.url())
                    player.page.wait_for_timeout(VISIT_MS)
                    if visited is host:
                        player.wait_until_offline()
                if visit == "first":
                    yield f"{whose}bytes", _megabytes_sent(visited)
        # Each visit leaves more in the browser's caches, so the link's third visit needs a profile of its own.
        for_link = shutil.copytree(profiles[host], Path(folder, "link"), symlinks=True)
        with _opened(playwright, profiles[bare_host]) as player:
            yield "bare third", _visit(player, bare_host.url())
        with _opened(playwright, profiles[host]) as player:
            yield "third", _visit(player, host.url())
            yield "worker", _start_worker(player)
            yield "resume", _resume(player, host.url())
        with _opened(playwright, for_link) as player:
            yield "third link", _visit(player, _link(host))
        with _first_visit(playwright) as player:
            yield "first link", _visit(player, _link(host))
        for whose, visited in hosts.items():
            with _first_visit(playwright, user_agent=IPHONE) as player:
                yield f"{whose}iOS", _visit(player, visited.url())


@contextmanager
def _first_visit(playwright, **options):
    with tempfile.TemporaryDirectory() as profile, _opened(playwright, profile, **options) as player:
        yield player


@contextmanager
def _opened(playwright, profile, **options):
    browser = playwright.chromium.launch_persistent_context(profile, executable_path=installed_chromium(), **options)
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


def slow_network(playwright, site, runs):
    times = []
    with hosted(site) as host, launch_chromium(playwright) as browser:
        for _ in range(runs):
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
