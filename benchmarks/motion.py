"""Frames in a busy turn, and what a table does when it is left alone."""

import json
from collections import Counter
from statistics import median

from benchmarks.rig import at_start_screen, row
from tests.games import position

HIT_AND_FALL = {
    "position": position(
        "a1 ladder hoist-right charm",
        "f9 vine ladder",
        "c4",
        "h2",
        board=["ladder f9", "lift c2", "ladder c4", "hoist-right d2", "vine h2", "boulder e11 p1"],
        turn="p4",
    ),
    "deck": "monsoon",
    "cliff": "spire",
}
TURN_MS = 2500
RUNS = 5
SETTLING_MS, IDLE_MS = 8000, 5000
TRACED = ["devtools.timeline", "disabled-by-default-devtools.timeline.frame"]
COUNT_FRAMES = """(ms) => new Promise((resolve) => {
  let frames = 0;
  const end = performance.now() + ms;
  const tick = () => (performance.now() < end ? (frames++, requestAnimationFrame(tick)) : resolve(frames));
  requestAnimationFrame(tick);
})"""
END_TURN = """() => {
  const field = document.querySelector("#move");
  field.value = "end";
  field.form.requestSubmit();
}"""
MOVING_BOX = """<meta name="viewport" content="width=device-width">
<style>@keyframes go { to { translate: 0 500px } }</style>
<div style="width: 40px; height: 40px; background: red; animation: go 1s linear infinite"></div>"""


def frames(playwright, site):
    with at_start_screen(playwright, site) as (player, session):
        ours = []
        bare = player.page.context.new_page()
        bare.set_content(MOVING_BOX)
        for slowed in (session, bare.context.new_cdp_session(bare)):
            slowed.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        box = [bare.evaluate(COUNT_FRAMES, TURN_MS) for _ in range(RUNS)]
        bare.close()
        for _ in range(RUNS):
            player.open(HIT_AND_FALL).page.wait_for_timeout(1500)
            player.page.evaluate(END_TURN)
            ours.append(player.page.evaluate(COUNT_FRAMES, TURN_MS))
        what = f"Frames in {TURN_MS} ms of a hit and a fall of eight rows, CPU slowed 4×: median of {RUNS}"
        yield row(what, median(ours), median(box), digits=0)


def idle(playwright, site):
    """Python runs only when a script calls it. The baseline is the same time with a turn in it."""

    def traced(action):
        browser = player.page.context.browser
        browser.start_tracing(page=player.page, categories=TRACED)
        action()
        player.page.wait_for_timeout(IDLE_MS)
        return Counter(event["name"] for event in json.loads(browser.stop_tracing())["traceEvents"])

    with at_start_screen(playwright, site) as (player, _):
        player.open(HIT_AND_FALL)
        busy = traced(lambda: player.page.evaluate(END_TURN))
        player.reveal().page.evaluate("document.activeElement.blur()")  # The caret of the typed move would blink.
        player.page.wait_for_timeout(SETTLING_MS)
        left = traced(lambda: None)
        for what, name in (("Calls of any script", "FunctionCall"), ("Frames drawn", "DrawFrame")):
            yield row(f"{what} in {IDLE_MS} ms, at a table left for {SETTLING_MS} ms", left[name], busy[name], digits=0)
