"""The page in play: taps, frames, memory, and the expert's thinking."""

import json
import time
from collections import Counter
from functools import partial
from statistics import mean, median, quantiles

from benchmarks.rig import at_start_screen, row
from game.decks import NEW_GAME_DECK, shipped_deck
from game.decks.cliffs import NEW_GAME_CLIFF, on_cliff
from game.rules.deck import Deck
from game.rules.notation import write_move
from game.session.jobs.suggesting import suggest
from tests.browser.player import IPHONE
from tests.games import decisions, played, position, with_asking

# From the lifting of the finger, past the first change that can be seen, to just after the next frame has been painted.
# The browser's own Event Timing is a check on it: that ends when the frame is presented, and is rounded to 8 ms.
TAP_TIMER = """() => {
  window.taps = [];
  const LEAST_REPORTED_MS = 16;
  const ANSWERED = location.href === "about:blank" ? "click" : "pointerup";
  let tap;
  const afterFrame = (name, ofTap = tap) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => (ofTap[name] ??= performance.now());
    port2.postMessage(0);
  });
  const isSeen = ({ target, attributeName }) =>
    !["aria-busy", "aria-disabled", "aria-label", "tabindex", "data-pressed"].includes(attributeName) &&
    !target.closest("#spoken, #reveal");
  new MutationObserver((changes) => {
    if (tap && !tap.isAnswered && changes.some(isSeen)) (tap.isAnswered = true), afterFrame("painted");
    if (tap && !tap.isReady && !document.querySelector("#dock[aria-busy]")) (tap.isReady = true), afterFrame("ready");
  }).observe(document.documentElement, { subtree: true, childList: true, attributes: true });
  let target;
  addEventListener("pointerdown", (event) => (target = event.target), true);
  addEventListener("pointerup", ({ timeStamp }) => {
    tap = { lifted: timeStamp, arrived: performance.now(), isReveal: !!target.closest("#reveal") };
    Object.assign(tap, { isCard: !!target.closest("#hand"), presented: timeStamp + LEAST_REPORTED_MS });
    taps.push(tap);
  }, true);
  new PerformanceObserver((entries) => {
    for (const { startTime, duration } of entries.getEntriesByName(ANSWERED)) {
      const ofTap = taps.findLast(({ lifted }) => lifted <= startTime + 1);
      if (ofTap) ofTap.presented = Math.max(ofTap.presented, startTime + duration);
    }
  }).observe({ type: "event", durationThreshold: LEAST_REPORTED_MS });
  addEventListener(ANSWERED, () => (tap.taken = performance.now()), true);
  addEventListener(ANSWERED, () => (tap.handled = performance.now()));
}"""
WHOLE_TAP_SPANS = {
    ("arrived", "painted"): "the touch's arrival",
    ("arrived", "presented"): "its arrival, by Event Timing",
    ("lifted", "painted"): "its time stamp",
}
TAP_SPANS = {
    ("lifted", "arrived"): "held by the test driver",
    ("arrived", "taken"): "until the event that is answered",
    ("taken", "handled"): "in its handler",
    ("handled", "painted"): "from there to the frame",
}
BARE_BUTTON = '<meta name="viewport" content="width=device-width"><button onclick="this.innerText++">0</button>'
TYPE_A_GAME = """async (moves) => {
  const [root, field] = [document.documentElement, document.querySelector("#move")];
  for (const move of moves) {
    while (document.querySelector("#dock[aria-busy]")) await new Promise((resolve) => setTimeout(resolve));
    if (root.dataset.screen === "curtain") document.querySelector("#reveal").click();
    field.value = move;
    field.form.requestSubmit();
  }
}"""
EXPERT_GAMES = [*[("race", 2)] * 6, ("race", 3), ("race", 4), ("coop", 2), ("coop", 4)]
USUAL = on_cliff(shipped_deck(NEW_GAME_DECK), NEW_GAME_CLIFF)
PAUSE_MS = 120


def percentile_95(values):
    return quantiles(values, n=20)[-1]


def touch(player, session, selector):
    """As a finger does it: down for a moment, then up. Playwright's own tap runs checks inside the timed span."""
    target = player.page.locator(selector).filter(visible=True).first
    target.evaluate("it => it.scrollIntoView({ block: 'nearest', inline: 'nearest' })")  # in a large hand
    player.page.wait_for_timeout(PAUSE_MS)
    player.wait_until_rested()
    box = target.bounding_box()
    point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
    player.page.wait_for_timeout(60)
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    player.page.wait_for_timeout(PAUSE_MS)


def slowed(player, session):
    session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    player.page.evaluate(TAP_TIMER)
    player.tap = partial(touch, player, session)


def spans(taps, start, end):
    return [tap[end] - tap[start] for tap in taps]


def bare_taps(playwright, site):
    """The same finger on a page with one button, whose click changes its label."""
    with at_start_screen(playwright, site) as (player, session):
        player.page.goto("about:blank")
        player.page.set_content(BARE_BUTTON)
        slowed(player, session)
        for _ in range(60):
            player.tap("button")
        return player.page.evaluate("() => taps")


def taps(playwright, site):
    record = with_asking(played("race", 2, 1, deck=USUAL)[0])
    bare = bare_taps(playwright, site)
    with at_start_screen(playwright, site) as (player, session):
        player.open(record._replace(moves=()).to_data(), reveal=False)
        slowed(player, session)
        player.follow(record)
        touches = player.page.evaluate("() => taps")
        timed = [tap for tap in touches if not tap["isReveal"]]  # A slide is no tap: its knob follows the finger.
        for (start, end), words in WHOLE_TAP_SPANS.items():
            ours, floor = spans(timed, start, end), spans(bare, start, end)
            what = f"Tap to frame, CPU slowed 4×, from {words}: 95th percentile of {len(ours)}"
            yield row(what, percentile_95(ours), percentile_95(floor), "ms", digits=0)
            yield row("The median of those", median(ours), median(floor), "ms", digits=0)
        slowest = sorted(timed, key=lambda tap: tap["lifted"] - tap["painted"])[: len(timed) // 10]
        for (start, end), words in TAP_SPANS.items():
            ours, floor = mean(spans(slowest, start, end)), mean(spans(bare, start, end))
            yield row(f"The slowest tenth: mean time {words}", ours, floor, "ms", digits=0)
        for kind, words in (("isReveal", "the end of a slide to the hand"), ("isCard", "a card's tap to its words")):
            waits = spans([tap for tap in touches if tap[kind]], "arrived", "ready")
            yield row(f"From {words}, median of {len(waits)}", median(waits), unit="ms", digits=0)


def memory(playwright, site):
    def measured():
        player.python("import gc; gc.collect(); None")
        session.send("HeapProfiler.collectGarbage")
        counters = session.send("Memory.getDOMCounters")
        heap = player.python("import pyodide_js; pyodide_js._module.HEAP8.length")
        return {
            "Memory: WebAssembly and JavaScript heaps, kB": (heap + session.send("Runtime.getHeapUsage")["usedSize"])
            / 1e3,
            "Python objects": player.python("len(gc.get_objects())"),
            "DOM nodes": counters["nodes"],
            "Listeners": counters["jsEventListeners"],
        }

    after = []
    with at_start_screen(playwright, site, reduced_motion="reduce") as (player, session):
        for game in range(20):
            seed = game % 19  # The last game is the first again.
            record = with_asking(played("race", 2, seed, deck=shipped_deck("starter"))[0])
            player.open(record._replace(moves=()).to_data())
            player.page.evaluate(TYPE_A_GAME, [write_move(move, at.cliff.grid) for at, move in decisions(record)])
            player.page.locator("html[data-screen=over]").wait_for()
            if game in (0, 19):
                after.append(measured())
    for what in after[0]:
        yield row(f"{what}, after 20 games against 1", after[1][what], after[0][what], digits=0)


def thinking_time(player, question):
    return player.python(f"import time; t = time.time(); await app.bots.work('suggest', {question!r}); time.time() - t")


def expert_on_ios(playwright, site):
    """Pyodide's code path for iOS against its usual one, both in Chromium. Each question goes to both in turn."""
    record = played("race", 2, 0, "expert", USUAL)[0]
    positions = [record._replace(moves=record.moves[:made]) for made in range(0, len(record.moves), 2)]
    with (
        at_start_screen(playwright, site, user_agent=IPHONE) as (iphone, _),
        at_start_screen(playwright, site) as (usual, _),
    ):
        seconds = {iphone.start_worker(): 0, usual.start_worker(): 0}
        assert iphone.bots_workers[0].evaluate("() => navigator.userAgent") == IPHONE
        for so_far in positions:
            for player in seconds:
                seconds[player] += thinking_time(player, json.dumps([so_far.to_json(), "expert"]))
    yield row(f"An expert's {len(positions)} plans, by the code path of iOS", seconds[iphone], seconds[usual], "s")


def expert(playwright, site):
    """Whole games, in which the worker is asked as the page asks it: again only when its plan has lapsed."""
    seconds = Counter()
    with at_start_screen(playwright, site) as (player, _):
        player.start_worker()
        for seed, (mode, players) in enumerate(EXPERT_GAMES):
            record, states = played(mode, players, seed, "expert", USUAL)
            plan = []
            for made, state in enumerate(states[:-1]):
                was_followed = plan[:1] == [record.moves[made - 1]] and plan[0] != "draw"
                plan = plan[1:] if was_followed else []
                if plan:
                    continue
                question = json.dumps([record._replace(moves=record.moves[:made]).to_json(), "expert"])
                seconds[seed, state.round, state.turn, state.to_act] += thinking_time(player, question)
                plan = suggest(*json.loads(question))[0]
    turns = [taken for (_, _, turn, seat), taken in seconds.items() if turn == seat]
    yield row(f"An expert's turn, 95th percentile of {len(turns)}", percentile_95(turns), unit="s")
    yield row("The slowest of those", max(turns), unit="s")


def review(playwright, site):
    """Of races between `easy` bots, whose mistakes give it work, from the tap until it is whole."""
    with at_start_screen(playwright, site) as (player, _):
        player.start_worker()
        for players in (2, 4):
            firsts, taken = [], []
            for seed in range(5):
                player.open(played("race", players, seed, "easy", USUAL)[0].to_data())
                start = time.perf_counter()
                player.press("look-back")
                player.page.wait_for_selector("#chart .told")
                firsts.append(time.perf_counter() - start)
                player.press("show-chart")
                player.page.wait_for_selector("#chart .scrubbed")
                player.page.wait_for_selector("#chart progress", state="detached")
                taken.append(time.perf_counter() - start)
            yield row(f"Until the best moment of a race of {players} shows", median(firsts), unit="s")
            yield row(f"The review of a race of {players}: median of {len(taken)}", median(taken), unit="s")


def large_files(playwright, site):
    def seconds(action, selector):
        start = time.perf_counter()
        action()
        player.page.wait_for_selector(selector)
        player.page.evaluate("() => new Promise(requestAnimationFrame)")
        return time.perf_counter() - start

    endless = Deck({**shipped_deck("starter").data, "rounds": 5000})
    slabs = {f"slab-{number}": {"kind": "path", "count": 1, "shape": ["^#" * 13] * 59} for number in range(200)}
    largest = json.dumps({"board": {"columns": 26, "rows": 60}, "cards": slabs}).encode()
    with at_start_screen(playwright, site, reduced_motion="reduce") as (player, _):
        logs = []
        for moves in (5000, 50):
            player.open({"position": position("a1", "g1"), "moves": ["end"] * moves, "deck": endless.data})
            logs.append(seconds(lambda: player.page.dispatch_event("#open-log", "click"), "#sheet[open]"))
            player.press("close-dialog")
        yield row("Opening the log of 5,000 moves, against 50", *logs, "s")
        player.leave()
        opening = seconds(lambda: player.choose_file(largest), "#sheet .gallery")
        yield row(f"Opening a deck of {len(largest) // 1000} kB, with its gallery", opening, unit="s")
