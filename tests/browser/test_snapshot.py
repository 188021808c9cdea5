"""A later visit starts from a snapshot of Python's memory. Whatever is wrong with that costs only time."""

import pytest

from tests.browser.scenes import ambush

IS_RESUMED = "import sys; 'ui.warm_up' in sys.modules"
SPOIL = """async (how) => {
  const cache = await caches.open((await caches.keys()).find((name) => name.startsWith("jungle-ascent-snapshot")));
  const [key] = await cache.keys(), old = await cache.match(key), bytes = new Uint8Array(await old.arrayBuffer());
  await cache.delete(key);
  bytes[how === "damaged" ? 9_000_000 : 20] ^= 1;  // The twentieth byte is in the runtime's own id.
  const sum = new Uint32Array(await crypto.subtle.digest("SHA-1", bytes)).join(" ");
  const headers = how === "refused" ? { Checksum: sum } : old.headers;
  await cache.put(how === "stale" ? "assets/interpreter.old.js" : key, new Response(bytes, { headers }));
}"""
LITTLE_ROOM = "StorageManager.prototype.estimate = async () => ({ quota: 150e6, usage: 50e6 })"


@pytest.fixture
def returning(device, host):
    return device().visit(host.url()).wait_for_snapshot()


def test_later_visits_and_the_worker_start_from_it_and_their_deals_differ(returning, host):
    assert not returning.python(IS_RESUMED)
    seeds = set()
    for _ in range(2):
        assert returning.visit(host.url()).python(IS_RESUMED)
        returning.set_up().tap("#new-game")
        seeds.add(returning.wait_for("curtain").record().seed)
    assert len(seeds) == 2
    returning.open({"position": ambush(), "table": {"players": [{}, {"bot": "easy"}]}}).start_worker().type("end")
    returning.sees("#log", "Round 2: Parrot")


@pytest.mark.sweep
@pytest.mark.parametrize("how", ["damaged", "stale", "refused"])
def test_a_bad_one_is_passed_over_and_made_anew(returning, host, how):
    good = returning.snapshots()
    returning.page.evaluate(SPOIL, how)
    assert not returning.visit(host.url()).python(IS_RESUMED)
    with returning.page.expect_worker():
        returning.wait_until_offline()
    assert returning.wait_for_snapshot().snapshots() == good
    assert returning.visit(host.url()).python(IS_RESUMED)


@pytest.mark.sweep
def test_it_gives_way_when_room_is_short(returning, host):
    returning.page.context.add_init_script(LITTLE_ROOM)
    returning.visit(host.url()).wait_until_offline()
    returning.page.wait_for_function("async () => (await caches.keys()).length === 1")
    returning.page.wait_for_timeout(500)
    assert (returning.snapshots(), returning.page.workers) == ([], [])
