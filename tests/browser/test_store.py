"""What is stored survives a crash, a failed write, a full `localStorage` and a second tab."""

import json

import pytest

from game.formats.reading import read_anything, read_record
from tests.browser.player import Player
from tests.browser.scenes import ONE_STEP_LEFT, SIMPLE
from tests.browser.test_saves import downloaded, store
from tests.games import FIXTURES

DENIED = """for (const name of ["localStorage", "indexedDB"]) {
  Object.defineProperty(window, name, { configurable: true, get() { throw new DOMException("No", "SecurityError") } });
}"""
FULL = "Storage.prototype.setItem = () => { throw new DOMException('Full', 'QuotaExceededError') }"
FAIL_ONE_WRITE = """() => {
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (...given) {
    IDBObjectStore.prototype.put = put;
    const request = put.apply(this, given);
    request.onsuccess = () => this.transaction.abort();
    return request;
  };
}"""
FAIL_WRITES = """() => {
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = () => { throw new DOMException("Full", "QuotaExceededError") };
  window.mendWrites = () => void (IDBObjectStore.prototype.put = put);
}"""
SLOW_DATABASE = """const opened = new Promise((resolve) => (window.openDatabase = resolve));
const listen = EventTarget.prototype.addEventListener;
IDBOpenDBRequest.prototype.addEventListener = function (name, handler) {
  listen.call(this, name, (event) => opened.then(() => handler(event)));
};"""
PUT_LOCAL_STORAGE_BACK = "(before) => { localStorage.clear(); Object.assign(localStorage, before); }"
COPY_JOURNAL = "window.journal = window.Object.assign(window.Object.new(), window.localStorage); None"
WRITE_OLD_COPY = """(games) => new Promise((resolve) => {
  const opening = indexedDB.open(`IDBMap/@pyscript/${startScreen.storagePrefix}`);
  opening.onupgradeneeded = () => {
    const entries = opening.result.createObjectStore("entries");
    for (const [key, text] of Object.entries(games)) entries.put(JSON.stringify([["1", "2"], "generic", text]), key);
  };
  opening.onsuccess = () => resolve(opening.result.close());
})"""


def synced(player):
    assert player.python("await device.store.sync()") is True
    return player


def after_a_restart(player, prefix):
    """What a page that started now would find. It is a second store in the same page, which is much quicker."""
    code = f"""
        import json
        from ui.browser.storage import BrowserStore
        fresh = BrowserStore(window.startScreen.storagePrefix)
        await fresh.sync()
        fresh._other_tabs.close()
        json.dumps(dict(fresh.texts({prefix!r})))
    """
    return json.loads(player.python(code))


def test_a_crash_loses_no_write_and_brings_back_nothing_that_was_deleted(desktop):
    desktop.python(
        f"store = device.store; store.set('x:changed', 'old'); store.set('x:deleted', 'old'); {COPY_JOURNAL}"
    )
    before = synced(desktop).page.evaluate("() => window.journal")
    desktop.python("store.set('x:changed', 'new'); store.set('x:added', 'new'); store.remove('x:deleted')")
    synced(desktop).page.evaluate(PUT_LOCAL_STORAGE_BACK, before)
    assert after_a_restart(desktop, "x:") == {"x:changed": "new", "x:added": "new"}


def test_a_failed_write_is_made_again_and_stops_no_other(desktop):
    synced(desktop).page.evaluate(FAIL_ONE_WRITE)
    assert desktop.python("device.store.set('x:first', 'a'); await device.store.sync()") is False
    desktop.python("device.store.set('x:second', 'b'); await dom.next_frame()")
    synced(desktop).page.evaluate("() => localStorage.clear()")
    assert after_a_restart(desktop, "x:") == {"x:first": "a", "x:second": "b"}


def test_local_storage_keeps_nothing_that_the_database_has(desktop):
    desktop.python("for number in range(400): device.store.set(f'x:{number}', 'a' * 8000)")
    assert synced(desktop).page.evaluate("() => Object.keys(localStorage).filter((key) => key.includes('x:'))") == []
    assert len(after_a_restart(desktop, "x:")) == 400


def test_a_failed_write_is_told_at_once_and_so_is_its_recovery(phone):
    synced(phone).page.evaluate(FAIL_WRITES)
    phone.open(SIMPLE).sees("#notice", "not being saved")
    phone.choose_file((FIXTURES / "backup-2.json").read_bytes())
    phone.sees("#sheet", "The backup is not saved")
    phone.press("close-dialog")
    phone.page.evaluate("() => mendWrites()")
    phone.sees("#notice", "being saved again")


def test_a_name_with_two_spaces_is_copied_as_it_is(desktop):
    desktop.open({"position": SIMPLE, "table": {"players": [{"name": "Ann  Lee"}, {}]}}).leave()
    desktop.page.context.grant_permissions(["clipboard-read"])
    desktop.from_menu("#files")
    desktop.press("copy-backup")
    desktop.sees("#sheet", "Everything is copied")
    backup = read_anything(desktop.page.evaluate("() => navigator.clipboard.readText()"))
    desktop.page.context.clear_permissions()
    assert any("Ann  Lee" in text for text in backup.stored.values())


@pytest.mark.sweep
def test_an_old_file_that_is_opened_while_the_database_is_slow_overwrites_nothing(device, host):
    player = device().visit(host.url())
    player.choose_file((FIXTURES / "faults" / "later.json").read_bytes())
    synced(player.wait_for("table")).page.add_init_script(SLOW_DATABASE)
    player.visit(host.url()).choose_file((FIXTURES / "faults" / "earlier.json").read_bytes())
    player.wait_for("table").sees("#notice", "cannot be read")
    player.page.evaluate("() => openDatabase()")
    player.sees("#notice", "Your saved games are back")
    assert [len(json.loads(text.split("\n")[1])["moves"]) for _, text in synced(player).saved_texts()] == [4]


@pytest.mark.sweep
def test_with_local_storage_full_games_and_results_are_kept_and_another_tab_sees_them(device, host):
    player = device(FULL).visit(host.url())
    other = Player(player.page.context.new_page()).visit(host.url())
    player.open(ONE_STEP_LEFT).type("step c12")
    player.wait_for("over").open(SIMPLE).type("draw")
    other.sees("#resume", "Parrot")
    assert player.page.text_content("#notice") == ""
    synced(player).visit(host.url()).from_menu("#saves")
    player.press("show-record")
    player.sees("#sheet", "Race · no robots")


@pytest.mark.sweep
def test_without_storage_the_game_plays_on_and_offers_the_file(device, host):
    player = device(DENIED).visit(host.url()).open(SIMPLE)
    player.type("draw", "step b1")
    player.sees("#notice", "may not be saved")
    assert read_record(downloaded(player, "save-file")).moves == ("draw", "step b1")
    player.leave()
    player.from_menu("#saves")
    assert player.page.locator('[data-action="open-save"]').count() == 1


@pytest.mark.sweep
@pytest.mark.parametrize("script", [None, FULL], ids=["usual", "full"])
def test_two_tabs_keep_both_games(device, host, script):
    first = device(script).visit(host.url()).open(SIMPLE)
    second = Player(first.page.context.new_page()).visit(host.url())
    second.tap("#resume")
    second.reveal().type("step b1")
    first.python("import asyncio\nwhile not app.screen.model.slot.has_moved_on: await asyncio.sleep(0.02)")
    first.type("step d1")
    first.sees("#notice", "another tab")
    games = after_a_restart(synced(first), "game:").values()
    assert {read_record(text.split("\n")[1]).moves for text in games} == {("step b1",), ("step d1",)}


@pytest.mark.sweep
def test_the_second_formats_storage_opens_whole_with_games_that_only_its_copy_had(device, host):
    stored = json.loads((FIXTURES / "backup-1.json").read_bytes())["stored"]
    games = {key: text for key, text in stored.items() if key.startswith("game:")}
    player = device().visit(host.url())
    for key, text in stored.items():
        if key != next(iter(games)):
            store(player, key, text)
    player.page.evaluate(WRITE_OLD_COPY, games)
    player.visit(host.url()).python(
        "import asyncio\nwhile len(await window.indexedDB.databases()) > 1: await asyncio.sleep(0.02)"
    )
    player.page.evaluate("() => localStorage.clear()")
    assert after_a_restart(player, "game:").keys() == games.keys()
    assert len(after_a_restart(player, "climb:")) == 1


@pytest.mark.sweep
def test_the_browser_is_asked_once_to_keep_the_storage(device, host):
    player = device(
        "navigator.storage.persist = async () => void (sessionStorage.asked = (sessionStorage.asked ?? '') + '?')"
    )
    for _ in range(2):
        player.visit(host.url()).open(SIMPLE).open(SIMPLE)
    assert player.page.evaluate("() => sessionStorage.asked") == "?"
