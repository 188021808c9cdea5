"""Loading, offline play and updates."""

import shutil
import threading

import pytest

from game.tools.site.archives import WEB, archives, module_name
from game.tools.site.assembly import site_files
from tests.browser.browsers import launch_chromium
from tests.browser.host import PATH
from tests.browser.player import Player, with_deck
from tests.browser.scenes import SIMPLE
from tests.sweeps import sweep

WAIT_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
}"""
TRY_TO_INSTALL = """async () => {
  const { installing } = await navigator.serviceWorker.register("service-worker.js");
  while (installing.state === "installing") await new Promise((resolve) => (installing.onstatechange = resolve));
  return installing.state;
}"""


def caches(player):
    return player.page.evaluate("() => caches.keys()")


@pytest.fixture
def desktop(device, host):
    """On its first visit, to a host that the test may change."""
    return device().visit(host.url())


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    web = shutil.copytree(WEB, tmp_path_factory.mktemp("release") / "web")
    catalogue = web / "texts" / "en.json"
    catalogue.write_bytes(
        catalogue.read_bytes().replace(b'"Start the game"', b'"Newer game"').replace(b"I am", b"It is")
    )
    return site_files(web)


def test_after_one_visit_everything_works_and_every_module_imports_with_the_server_stopped(desktop, host):
    desktop.wait_until_offline()
    desktop.sees("#offline", "Works without the internet")
    host.stop()
    desktop.page.context.new_cdp_session(desktop.page).send("Network.clearBrowserCache")
    desktop.visit(host.url() + "index.html?from=home-screen").wait_until_offline()
    desktop.open({"position": SIMPLE, "table": {"players": [{}, {"bot": "easy"}]}}).start_worker().type("end")
    desktop.sees("#log", "Round 2")
    desktop.leave()
    desktop.page.select_option("#start [name=language]", "ru")
    desktop.tap("#expedition")
    desktop.sees("#goal", "Наверх!")
    assert desktop.page.evaluate("async () => (await document.fonts.load('1em Nunito', 'Aя')).length") == 2
    modules = [module_name(path) for files in archives().values() for path in files if path.endswith(".py")]
    assert desktop.python(f"import importlib; len([importlib.import_module(name) for name in {modules}])") > 300


def test_the_snapshot_that_an_earlier_release_kept_is_freed_and_a_neighbours_is_not(desktop, host):
    desktop.wait_until_offline()
    [release] = caches(desktop)
    ours, neighbours = (f"jungle-ascent-snapshot {host.url(path)}" for path in (PATH, PATH + "beta/"))
    for name in (ours, neighbours):
        desktop.page.evaluate("async (name) => (await caches.open(name)).put('memory', new Response('old'))", name)
    desktop.visit(host.url()).wait_until_offline()
    assert caches(desktop) == [release, neighbours]


@pytest.mark.sweep
def test_the_page_learns_that_it_is_cached_though_its_registration_lags(device, host):
    """A busy Firefox hands the page to the service worker before the registration shows that worker as active."""
    lagging = "Object.defineProperty(ServiceWorkerRegistration.prototype, 'active', { get: () => null })"
    player = device(lagging).visit(host.url())
    player.wait_until_offline()
    assert player.page.is_visible("#offline span")


def test_the_start_screen_works_before_python(device, host):
    host.faults[".wasm"] = arrival = threading.Event()
    player = device().visit(host.url(), "loading")
    player.set_up().page.fill("[name=name-1]", "Early")
    player.tap("#more summary")
    player.page.select_option("[name=first]", "1")
    player.tap("#new-game")
    player.page.wait_for_function("() => document.querySelector('#progress').value > 0")
    assert player.screen == "loading"
    assert player.page.evaluate("() => document.querySelector('#progress').value < 0.5") is True
    arrival.set()
    player.wait_for("curtain").sees("#reveal", "I am Early")


@pytest.mark.sweep
def test_the_start_screen_shows_that_a_slow_file_is_on_its_way(device, host):
    host.faults["pydantic"] = arrival = threading.Event()
    player = device().visit(host.url())
    player.choose_file(with_deck(SIMPLE))
    player.sees("#loading:visible", "Getting ready")
    arrival.set()
    player.wait_for("curtain")


@pytest.mark.parametrize(
    ("file", "fault"),
    [
        sweep("app.", "missing"),
        *[sweep(".wasm", fault) for fault in ("missing", "cut", "short")],
        *[sweep(file, "missing") for file in ("asm.js", "main.", "loader.")],
        *[sweep(file, "short") for file in ("/start.", "stdlib", "asm.js", "main.", "start-screen")],
        sweep("core-", "cut"),
    ],
)
def test_a_bad_download_fails_with_a_reason_and_a_retry(device, host, file, fault):
    host.faults[file] = fault
    player = device().visit(host.url(), "failed")
    player.sees("#failure p:visible", "did not arrive")
    assert caches(player) == []
    assert player.page.is_visible("#retry")
    host.faults.clear()
    with player.page.expect_navigation():  # Not by a tap: a download that is tried again may hide the button first.
        player.page.dispatch_event("#retry", "click")
    player.wait_for("start").errors.clear()


@pytest.mark.sweep
def test_the_tab_survives_chromiums_sampling_of_allocations(playwright, host):
    """Chromium does it in a few tabs, and seldom. This often, it kills any page whose Python switches stacks."""
    often = "ProcessSamplingProbability/1.0/AllocationSamplingMultiplier/20/AllocationSamplingRange/1"
    often += "/MaxAllocations/2000/MaxMetadata/2000/TotalPages/4000"
    features = f"--enable-features=GwpAsanMalloc:{often},GwpAsanPartitionAlloc:{often}"
    with launch_chromium(playwright, args=[features]) as browser:
        player = Player(browser.new_page()).visit(host.url())
        player.set_up().tap("#new-game")
        player.reveal()
        assert player.python("from pyodide.ffi import can_run_sync; can_run_sync()") is False


@pytest.mark.sweep
def test_an_interrupted_first_load_leaves_no_half_cache(device, host):
    host.faults["pydantic"] = "short"
    player = device().visit(host.url())
    assert player.page.evaluate(TRY_TO_INSTALL) == "redundant"
    assert caches(player) == []
    assert player.page.get_attribute("html", "data-offline") is None
    host.faults.clear()
    player.visit(host.url()).wait_until_offline()


@pytest.mark.sweep
def test_a_release_comes_whole_on_a_later_visit(desktop, host, next_release):
    desktop.wait_until_offline()
    desktop.set_up().tap("#new-game")
    desktop.wait_for("curtain")
    host.sites[PATH] = next_release
    host.faults["app."] = "short"
    desktop.page.evaluate(WAIT_FOR_UPDATE)
    assert len(caches(desktop)) == 1

    host.faults.clear()
    host.sent.clear()
    desktop.page.evaluate(WAIT_FOR_UPDATE)
    assert [path for path, _ in host.sent if any(part in path for part in ("pyodide", "stdlib", "pydantic"))] == []
    host.stop()
    newer = Player(desktop.page.context.new_page()).visit(host.url())
    newer.wait_until_offline()
    newer.sees("#new-game", "Newer game")
    newer.tap("#resume")
    newer.sees("#reveal", "It is")

    desktop.sees("#reveal", "I am")  # The open game keeps its release, even for a worker that it starts only now.
    desktop.start_worker().reveal()
    desktop.press("ask-hint")
    desktop.sees("#prompt", "This plan")
    desktop.page.goto("about:blank")
    newer.visit(host.url()).wait_until_offline()
    assert len(caches(newer)) == 1


@pytest.mark.sweep
def test_neighbours_on_the_origin_are_left_alone(desktop, host, next_release):
    desktop.page.evaluate("async () => { localStorage.theirs = 'kept'; await caches.open('theirs') }")
    desktop.wait_until_offline()
    desktop.open(SIMPLE)
    host.sites[PATH + "beta/"] = next_release
    desktop.visit(host.url(PATH + "beta/")).wait_until_offline()
    assert not desktop.page.is_visible("#resume")
    host.stop()
    desktop.visit(host.url(PATH)).sees("#resume", "Parrot")
    desktop.visit(host.url(PATH + "beta/")).sees("#new-game", "Newer game")
    assert len(caches(desktop)) == 3
    assert desktop.page.evaluate("() => localStorage.theirs") == "kept"
    databases = desktop.page.evaluate("async () => (await indexedDB.databases()).map(({ name }) => name)")
    assert all("jungle-ascent:" in name for name in databases)
