"""Browsers and hosts as they really are."""

import threading

import pytest

from game.tools.site.runtime import PYODIDE, files_of
from tests.browser.host import PATH
from tests.browser.player import IPHONE
from tests.browser.scenes import SIMPLE

WITH_BOT = {"position": SIMPLE, "table": {"players": [{}, {"bot": "easy"}]}}
BOTS_IN_PAGE = "import sys; 'game.bots.levels' in sys.modules"
MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.4 Safari/605.1.15"
# No script can be run in a worker before its own, so the page stands in for one.
AS_IN_AN_IPADS_WORKER = """delete Navigator.prototype.maxTouchPoints;
Object.defineProperty(Navigator.prototype, "platform", { value: "MacIntel" });"""
WASM_GC_EXPORTS = {"trampoline_call", "JsvError_Check"}
EXPORTS_SPY = """window.exported = [];
const note = (instance) => (exported.push(...Object.keys(instance.exports ?? {})), instance);
const { instantiate } = WebAssembly;
WebAssembly.instantiate = (...given) => instantiate(...given).then(note);
WebAssembly.Instance = new Proxy(WebAssembly.Instance, { construct: (real, given) => note(new real(...given)) });"""
OUT_OF_MEMORY = "WebAssembly.compileStreaming = async () => { throw new RangeError('Out of memory') }"
TRANSLATOR = """document.addEventListener("DOMContentLoaded", function translate() {
  document.documentElement.lang = "de";
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
  while (texts.nextNode()) found.push(texts.currentNode);
  for (const text of found.filter((it) => it.data.trim() && !it.parentNode.closest("font, script, svg, mpy-config"))) {
    text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
  }
  setTimeout(translate, 50);
});"""
OLD_BROWSERS = {
    "no WebAssembly": "delete window.WebAssembly",
    "Safari 16.3": """RegExp = new Proxy(RegExp, { construct(real, given) {
        if (given[0] === "(?<=a)b") throw new SyntaxError("invalid group specifier name");
        return new real(...given) } })""",
    "Chrome 114": """WebAssembly.Module = new Proxy(WebAssembly.Module, { construct(real, [bytes]) {
        if (bytes.byteLength > 4096) throw new RangeError("larger than 4KB");
        return new real(bytes) } })""",
}
# What Firefox does with all cookies blocked, in a page and in a worker.
COOKIES_BLOCKED = b"""{
  const refuse = function () { throw new DOMException("The operation is insecure.", "SecurityError") };
  globalThis.BroadcastChannel = IDBFactory.prototype.open = refuse;
  LockManager.prototype.request = async () => refuse();
  Object.defineProperty(globalThis, "localStorage", { get: refuse });
}"""
REFUSED_AT_FIRST = """window.requests = 0;
navigator.wakeLock.request = async () => {
  if (++requests === 1) throw new DOMException("No tap", "NotAllowedError");
  return { released: false, release: async () => {} };
};"""
ANSWER_LATE = """(delay) => {
  const post = MessagePort.prototype.postMessage;
  MessagePort.prototype.postMessage = function (...given) {
    MessagePort.prototype.postMessage = post;
    setTimeout(() => post.apply(this, given), delay);
  };
}"""


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("script", "user_agent", "expected"),
    [("", IPHONE, set()), (AS_IN_AN_IPADS_WORKER, MAC, set()), ("", MAC, WASM_GC_EXPORTS), ("", None, WASM_GC_EXPORTS)],
    ids=["iPhone", "iPad's worker", "Mac", "other"],
)
def test_ios_is_spared_the_wasm_gc_that_kills_its_tab(device, host, script, user_agent, expected):
    player = device(EXPORTS_SPY + script, user_agent=user_agent).visit(host.url()).open(SIMPLE)
    assert WASM_GC_EXPORTS & set(player.page.evaluate("() => exported")) == expected


@pytest.mark.sweep
def test_an_ipads_worker_meets_pyodides_own_test_for_an_ipad(device, host):
    assert b'navigator.platform==="MacIntel"&&typeof navigator.maxTouchPoints' in files_of(PYODIDE)["pyodide.asm.mjs"]
    [worker] = device(user_agent=MAC).visit(host.url()).start_worker().bots_workers
    assert worker.evaluate("() => navigator.maxTouchPoints") > 1


@pytest.mark.sweep
def test_a_browser_that_cannot_start_python_says_why_though_the_download_was_slow(device, host):
    host.faults[".wasm"] = arrival = threading.Event()
    player = device(OUT_OF_MEMORY).visit(host.url(), "loading")
    player.page.wait_for_timeout(3000)  # for Pyodide to start waiting for it
    arrival.set()
    player.wait_for("failed").sees("#failure-detail", "Out of memory")


@pytest.mark.parametrize("browser", OLD_BROWSERS)
def test_an_old_browser_is_told_so(device, host, browser):
    device(OLD_BROWSERS[browser]).visit(host.url(), "failed").sees("#failure p:visible", "cannot run the game")


@pytest.mark.sweep
def test_a_translated_page_on_a_host_that_knows_only_the_oldest_types(device, host):
    host.known_types = (".html", ".css", ".js", ".png")
    player = device(TRANSLATOR).visit(host.url()).open(WITH_BOT).start_worker()
    player.press("tap-card", "ladder")
    player.tap("[data-cell=c2]")
    player.type("end")
    player.sees("#log", "Round 2")


def test_with_cookies_blocked_the_game_starts_and_a_bot_thinks_in_the_worker(device, host, site):
    [first_to_run] = [name for name in site if "/quirks." in name]
    host.sites[PATH] = site | {first_to_run: COOKIES_BLOCKED + site[first_to_run]}
    player = device(service_workers="block").visit(host.url()).open(WITH_BOT).start_worker()
    player.type("end")
    player.sees("#log", "Round 2")
    assert player.python(BOTS_IN_PAGE) is False


def test_no_field_is_so_small_that_safari_would_zoom_and_nothing_zooms_on_a_double_tap(phone):
    page = phone.open(SIMPLE).page
    sizes = page.locator("select, input:not([type])").evaluate_all(
        "all => all.map(it => getComputedStyle(it).fontSize)"
    )
    assert min(float(size.removesuffix("px")) for size in sizes) >= 16
    actions = page.locator("body *").evaluate_all("all => all.map(it => getComputedStyle(it).touchAction)")
    assert set(actions) == {"manipulation", "none"}
    assert "only" in page.evaluate("() => getComputedStyle(document.documentElement).colorScheme")


def test_a_wake_lock_that_was_refused_is_asked_for_at_the_next_tap(desktop):
    desktop.page.evaluate(f"() => {{ {REFUSED_AT_FIRST} }}")
    desktop.open(SIMPLE).press("tap-card", "ladder")
    assert desktop.page.evaluate("() => requests") == 2
    desktop.page.evaluate("() => delete navigator.wakeLock.request")


@pytest.mark.sweep
def test_a_bot_moves_though_its_worker_never_loads(device, host):
    host.faults["worker."] = threading.Event()
    player = device(service_workers="block").visit(host.url()).open(WITH_BOT)
    player.type("end")
    player.sees("#log", "Round 2")
    assert player.python(BOTS_IN_PAGE) is True


@pytest.mark.sweep
def test_a_bot_moves_though_its_worker_dies_in_mid_thought(desktop):
    desktop.open(WITH_BOT).start_worker().undo_patches()
    desktop.is_spoilt = True
    desktop.bots_workers[0].evaluate("() => { MessagePort.prototype.postMessage = () => close(); }")
    desktop.type("end")
    desktop.sees("#log", "Round 2")
    assert desktop.python(BOTS_IN_PAGE) is True


@pytest.mark.sweep
def test_a_job_that_takes_long_is_waited_for(desktop):
    desktop.open(WITH_BOT).start_worker()
    desktop.bots_workers[0].evaluate(ANSWER_LATE, 22_000)
    desktop.type("end")
    desktop.sees("#log", "Round 2")
