"""The page in play: taps, frames, memory, and the expert's thinking."""

from collections import Counter
from functools import partial
from statistics import median, quantiles

from benchmarks.rig import at_start_screen, row
from game.decks import shipped_deck
from game.table.review import states_of
from game.table.sitting import Sitting
from tests.games import played, position

# From the lifting of the finger to just after the next frame has been painted.
TAP_TIMER = """() => {
  window.latencies = [];
  let began;
  addEventListener("click", () => (began = performance.now()), true);
  addEventListener("click", ({ timeStamp }) => {
    const times = [timeStamp, began, performance.now()];
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => latencies.push([...times, performance.now()]);
      port2.postMessage(0);
    });
  });
}"""
FALL_TIMER = """() => {
  window.frameTimes = [];
  const tick = (time) => {
    const falling = document.querySelector("#climbers").getAnimations({ subtree: true });
    if (falling.some(({ playState }) => playState === "running")) frameTimes.push(time);
    requestAnimationFrame(tick);
  };
  requestAnimationFrame(tick);
}"""
TYPE_A_GAME = """async (moves) => {
  const [root, field] = [document.documentElement, document.querySelector("#move")];
  for (const move of moves) {
    while (document.querySelector("#dock[aria-busy]")) await new Promise((resolve) => setTimeout(resolve));
    if (root.dataset.screen === "curtain") document.querySelector("#reveal").click();
    field.value = move;
    field.form.requestSubmit();
  }
}"""
PAUSE_MS = 120
FRAME_MS = 1000 / 60


def percentile_95(values):
    return quantiles(values, n=20)[-1]


def touch(player, session, selector):
    """As a finger does it: down for a moment, then up. Playwright's own tap runs checks inside the timed span."""
    target = player.page.locator(selector).filter(visible=True).first
    target.wait_for()
    player.page.wait_for_timeout(PAUSE_MS)
    player.page.locator("#shield").wait_for(state="hidden")
    box = target.bounding_box()
    point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
    player.page.wait_for_timeout(60)
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    player.page.wait_for_timeout(PAUSE_MS)


def taps(playwright, site):
    record = played("race", 2, 1, deck=shipped_deck())[0]
    with at_start_screen(playwright, site) as (player, session):
        player.open(record._replace(moves=()).to_data(), reveal=False)
        session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        player.page.evaluate(TAP_TIMER)
        player.tap = partial(touch, player, session)
        player.follow(record)
        timed = player.page.evaluate("() => latencies")
        latencies = [times[-1] - times[0] for times in timed]
        what = f"Tap to frame, CPU slowed 4×, 95th percentile of {len(latencies)} taps"
        yield row(what, percentile_95(latencies), unit="ms", target="under 100 ms", digits=0)

        yield row("The median of those taps", median(latencies), unit="ms", digits=0)
        for index, span in enumerate(("before the click arrives", "in our handler", "from there to the frame")):
            spans = [times[index + 1] - times[index] for times in timed]
            yield row(f"95th percentile of the time {span}", percentile_95(spans), unit="ms", digits=0)

        player.press("leave")
        player.wait_for("start").open(position("a1 slip", "e9", board=["ledge e9", "lift b2", "vine c3"]))
        player.page.evaluate(FALL_TIMER)
        player.type("play slip p2")
        player.page.wait_for_timeout(3000)
        times = player.page.evaluate("() => frameTimes")
        dropped = round((times[-1] - times[0]) / FRAME_MS) + 1 - len(times)
        yield row(f"Frames dropped in a fall of {len(times) + dropped}, likewise", dropped, target="none", digits=0)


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
            record = played("race", 2, game % 19, deck=shipped_deck())[0]  # The last game is the first again.
            player.open(record._replace(moves=()).to_data())
            player.page.evaluate(TYPE_A_GAME, [step.written for step in Sitting(record).steps if not step.is_automatic])
            player.page.locator("html[data-screen=over]").wait_for()
            if game in (0, 19):
                after.append(measured())
    for what in after[0]:
        yield row(f"{what}, after 20 games against 1", after[1][what], after[0][what], target="under 1.1×", digits=0)


def expert(playwright, site):
    """Every decision of whole games, as the page's worker is asked for it."""
    seconds = Counter()
    with at_start_screen(playwright, site) as (player, _):
        player.python("import time; await app._runtime.start_worker(); None")
        for seed, (mode, players) in enumerate([("race", 2), ("race", 2), ("race", 3), ("coop", 2)]):
            record = played(mode, players, seed, "expert", shipped_deck())[0]
            for made, state in enumerate(states_of(Sitting(record))[:-1]):
                so_far = record._replace(moves=record.moves[:made]).to_json()
                code = f"t = time.time(); await app._runtime.advise({so_far!r}, 'expert'); time.time() - t"
                seconds[seed, state.round, state.turn, state.to_act] += player.python(code)
    turns = [taken for (_, _, turn, seat), taken in seconds.items() if turn == seat]
    yield row(f"An expert's turn, 95th percentile of {len(turns)}", percentile_95(turns), unit="s", target="under 2 s")
