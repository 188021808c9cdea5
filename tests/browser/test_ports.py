"""Every member of every port is run in Chromium by a player's button, with the browser's API present, absent, refusing.

A scene says which members it is there for. The real objects are watched while it runs, and it fails unless the app used
each of them. The last test fails if a member has no scene, so no worker needs to know what another has run.

To hold another port to this, add it to `PORTS`, and write scenes that are marked with `reaches`.
"""

import inspect
import json
import re
import struct
from datetime import date

import pytest
from playwright.sync_api import expect

from game.formats import link
from game.formats.reading import read_record
from game.session.modes.daily_deals import climb_of
from game.session.storage.store import Store
from tests.browser import apis
from tests.browser.apis import ABSENT, REJECTS, THROWS
from tests.browser.player import PHONE, with_deck
from tests.browser.scenes import ONE_STEP_LEFT, SIMPLE
from tests.browser.test_secrets import HIDE_TAB
from tests.games import FROZEN, position
from ui.board.postcard import HEIGHT, WIDTH
from ui.core import ports

PORTS = {
    ports.Page: "ui.browser.page:BrowserPage",
    ports.Device: "ui.browser.device:BrowserDevice",  # It has all of `DeviceFacts`.
    ports.Bots: "ui.browser.worker:WorkerBots",
    Store: "ui.browser.storage:BrowserStore",
}
# A use counts only if it comes through the port: from the app, and not from the browser's own folders or from a test.
# It is noted in the console, which outlasts a reload.
WATCHER = """
import inspect, re, sys
from pyscript import window

def watcher(port, members):
    def note(name):
        caller = sys._getframe(2).f_globals["__name__"]
        if name in members and re.match(r"(game|ui)[.](?!browser|.*device_store)", caller):
            members.remove(name)
            window.console.debug(f"reached {port}.{name}")

    def get(self, name):
        found = object.__getattribute__(self, name)
        if name not in members:
            return found
        if inspect.ismethod(found):
            return lambda *given, **named: (note(name), found(*given, **named))[1]
        note(name)
        return found

    return get
"""

# Chromium on a desktop has no share sheet. Like a real one, this opens only inside a tap.
SHARES = """async (wanted) => {
  if (!navigator.userActivation.isActive) throw new DOMException("No tap", "NotAllowedError");
  window.heard = wanted;
}"""
IS_CANCELLED = "() => Promise.reject(new DOMException('Closed', 'AbortError'))"
SHARES_FILES = {"navigator.share": SHARES, "navigator.canShare": "({ files }) => files[0] instanceof File"}
NO_SHARING = {"navigator.share": ABSENT, "navigator.canShare": ABSENT}
NO_COPYING = {"document.execCommand": ABSENT, "navigator.clipboard": ABSENT}
IPHONE_APP = {"navigator.standalone": "true"}
SHARED_FILE = "async () => [heard.files[0].name, Array.from(await new Response(heard.files[0]).bytes())]"
NOTES_ITS_SOUNDS = """class extends AudioContext {
  isSilenced = false;
  constructor() { super(); window.heard = this }
  createOscillator() { this.hasSounded = true; return super.createOscillator() }
}"""
SOUND_HAS_STARTED = "() => heard?.state === 'running'"
NOTES_ANIMATIONS = """new Proxy(Element.prototype.animate, {
  apply: (...call) => ((window.heard = "animated"), Reflect.apply(...call)),
})"""
WITH_BOT = {"position": SIMPLE, "table": {"players": [{}, {"bot": "easy"}]}}
FROM_THE_FUTURE = "#" + link.pack(json.dumps({"format_version": 999}))


def members_of(port):
    return {name for name in dir(port) if not name.startswith("_")}


def reaches(*members):
    """Marks a scene with the members, such as "Device.copy", that the app must use in it."""

    def mark(scene):
        scene.reaches = set(members)
        return scene

    return mark


def cases(names, **by_id):
    return pytest.mark.parametrize(names, by_id.values(), ids=list(by_id))


def watched(player, scene):
    player.python(WATCHER)
    for port, real in PORTS.items():
        player.patch(f"{real}.__getattribute__", f"watcher({port.__name__!r}, {members_of(port)})")
    yield player
    apis.put_back(player)
    reached = {line.removeprefix("reached ") for line in player.console}
    assert scene.reaches - reached == set(), "the scene did not reach all that it says it does"


@pytest.fixture
def player(phone, request):
    phone.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    # What a scene puts in the browser's place notes in `heard` what it was asked.
    phone.page.evaluate("() => { window.heard = null; return navigator.clipboard.writeText('') }")
    yield from watched(phone, request.function)
    phone.page.context.clear_permissions()


@pytest.fixture
def newcomer(device, host, request):
    """For what a page does only once, such as starting its worker."""
    yield from watched(device(service_workers="block", **PHONE).visit(host.url()), request.function)


def clipboard(player):
    apis.put_back(player)
    return player.page.evaluate("() => navigator.clipboard.readText()")


def shared_file(player):
    player.page.wait_for_function("() => heard")
    name, content = player.page.evaluate(SHARED_FILE)
    return name, bytes(content)


def saved_file(player, selector):
    with player.page.expect_download() as download:
        player.tap(selector)
    return download.value.suggested_filename, download.value.path().read_bytes()


def size_of_png(content):
    return struct.unpack(">II", content.removeprefix(b"\x89PNG\r\n\x1a\n")[8:16])


def show_picture(player):
    player.open(ONE_STEP_LEFT).type("step c12")
    player.wait_for("over").press("show-picture")
    expect(player.page.locator(".postcard")).to_have_js_property("naturalWidth", WIDTH)


def open_keeping(player):
    player.from_menu("#files")


@reaches("Device.copy", "Device.address")
@cases(
    "browser",
    both_ways={},
    only_the_old_way={"navigator.clipboard": ABSENT},
    old_way_absent={"document.execCommand": ABSENT},
    old_way_says_no={"document.execCommand": "() => false"},
    old_way_throws={"document.execCommand": THROWS},
)
def test_a_link_is_copied(player, browser):
    apis.change(player, browser).open(SIMPLE).from_menu("#share").press("copy-text")
    player.sees("#sheet-status", "Copied.")
    assert clipboard(player) == player.page.input_value("#shared-link")
    assert player.page.locator("textarea.unseen").count() == 0


@reaches("Device.copy")
@cases(
    "browser",
    absent=NO_COPYING,
    refusing={"document.execCommand": "() => false", "navigator.clipboard.writeText": REJECTS},
    throwing={"document.execCommand": THROWS, "navigator.clipboard.writeText": THROWS},
)
def test_a_link_that_cannot_be_copied_is_left_to_be_selected(player, browser):
    apis.change(player, browser).open(SIMPLE).from_menu("#share").press("copy-text")
    player.sees("#sheet-status", "select the text and copy it")


@reaches("Device.share")
@cases(
    ("browser", "told", "where"),
    present=({"navigator.share": SHARES}, "Passed on", {"shared"}),
    cancelled=({"navigator.share": IS_CANCELLED}, "Not sent yet", set()),
    absent=(NO_SHARING, "Copied.", {"copied"}),
    refusing=({"navigator.share": REJECTS}, "Copied.", {"copied"}),
    throwing=({"navigator.share": THROWS}, "Copied.", {"copied"}),
    nothing_works=({"navigator.share": REJECTS, **NO_COPYING}, "That did not work", set()),
)
def test_a_link_is_sent_or_else_copied(player, browser, told, where):
    apis.change(player, browser).open(SIMPLE).from_menu("#share").press("share-text")
    player.sees("#sheet-status", told)
    found = {"shared": player.page.evaluate("() => heard?.url"), "copied": clipboard(player)}
    assert {way for way, text in found.items() if text == player.page.input_value("#shared-link")} == where


@reaches("Device.photograph", "Device.share_picture")
def test_the_picture_is_shared_as_a_png(player):
    show_picture(apis.change(player, SHARES_FILES))
    player.press("share-picture")
    player.sees("#sheet-status", "Passed on")
    name, content = shared_file(player)
    assert name == "jungle-ascent.png"
    assert size_of_png(content) == (WIDTH, HEIGHT)


@reaches("Device.share_picture")
def test_the_picture_is_not_sent_if_the_share_sheet_is_closed(player):
    show_picture(apis.change(player, SHARES_FILES | {"navigator.share": IS_CANCELLED}))
    player.press("share-picture")
    player.sees("#sheet-status", "Not sent yet")


@reaches("Device.share_picture")
@cases(
    "browser",
    absent=NO_SHARING,
    only_text={"navigator.share": SHARES, "navigator.canShare": "() => false"},
    refusing=SHARES_FILES | {"navigator.share": REJECTS},
    throwing=SHARES_FILES | {"navigator.canShare": THROWS},
)
def test_a_picture_that_cannot_be_shared_is_saved(player, browser):
    show_picture(apis.change(player, browser))
    _, content = saved_file(player, "[data-action=share-picture]")
    player.sees("#sheet-status", "Saving the picture")
    assert size_of_png(content) == (WIDTH, HEIGHT)


@reaches("Device.photograph")
@cases(
    "browser",
    absent={"HTMLCanvasElement.prototype.getContext": "() => null"},
    refusing={"HTMLCanvasElement.prototype.toDataURL": THROWS},
    short_of_memory={"HTMLCanvasElement.prototype.toDataURL": "() => 'data:,'"},
)
def test_with_no_canvas_the_picture_is_an_svg(player, browser):
    show_picture(apis.change(player, browser | NO_SHARING))
    name, content = saved_file(player, "[data-action=share-picture]")
    assert name == "jungle-ascent.svg"
    assert b"Parrot wins!" in content


@reaches("Device.photograph")
def test_a_control_character_in_a_name_does_not_spoil_the_picture(player):
    player.open({"position": ONE_STEP_LEFT, "table": {"players": [{"name": "Ann\b"}, {}]}}).type("step c12")
    player.wait_for("over").press("show-picture")
    expect(player.page.locator(".postcard")).to_have_js_property("naturalWidth", WIDTH)


@reaches("Device.download", "Page.notify")
def test_a_game_is_saved_as_a_file(player):
    player.open(SIMPLE).type("step b1")
    player.press("show-menu")
    name, content = saved_file(player, "#save-file")
    player.sees("#menu-notice", "Saving a file")
    assert re.fullmatch(r"jungle-ascent-[\dT-]+\.json", name)
    assert read_record(content).moves == ("step b1",)


@reaches("Device.download")
def test_an_iphones_app_saves_a_file_by_the_share_sheet(player):
    apis.change(player, IPHONE_APP | SHARES_FILES).open(SIMPLE).type("step b1")
    player.from_menu("#save-file")
    assert read_record(shared_file(player)[1]).moves == ("step b1",)


@reaches("Device.download", "Device.copy")
@cases("browser", absent=NO_SHARING, refusing=SHARES_FILES | {"navigator.share": REJECTS})
def test_an_iphones_app_never_opens_a_file_in_place_of_the_game_and_offers_to_copy_it(player, browser):
    opens = {"HTMLAnchorElement.prototype.click": "() => { window.heard = 'opened' }"}
    apis.change(player, IPHONE_APP | browser | opens).open(SIMPLE).type("step b1")
    player.from_menu("#save-file").press("copy-download")
    player.sees("#sheet-status", "Copied.")
    assert player.page.evaluate("() => heard") is None
    assert read_record(clipboard(player)).moves == ("step b1",)


@reaches("Device.download", "Device.share")
def test_a_file_that_the_browser_drops_is_sent_as_text_and_not_as_an_address(player):
    apis.change(player, {"HTMLAnchorElement.prototype.click": "() => {}", "navigator.share": SHARES})
    player.open(SIMPLE).type("step b1")
    player.leave()
    player.from_menu("#saves").press("ask-to-delete")
    player.press("download-save")
    player.press("copy-download")
    player.press("share-text")
    player.sees("#sheet-status", "Passed on")
    assert player.page.evaluate("() => Object.keys(heard)") == ["text"]


@reaches("Device.fetch_licences")
@cases(
    ("browser", "told"),
    present=({}, "SIL OPEN FONT LICENSE"),
    missing=({"fetch": "async () => new Response('Not found', { status: 404 })"}, "did not arrive"),
    refusing=({"fetch": REJECTS}, "did not arrive"),
)
def test_the_licences_open_in_a_sheet_so_that_an_app_has_a_way_back(player, browser, told):
    apis.change(player, browser).from_menu("#licences").sees("#sheet-body", told)


@reaches("Device.is_installed", "Device.paste", "Device.load_validation", "Page.reread_settings", "Page.language")
@cases(
    "browser",
    iphone=IPHONE_APP,
    android={"matchMedia": "(query) => ({ matches: query === '(display-mode: standalone)' })"},
)
def test_games_are_brought_from_the_browser_into_the_app(player, browser):
    player.open(SIMPLE).leave()
    open_keeping(player)
    player.press("copy-backup")
    player.sees("#sheet", "Everything is copied")
    player.press("close-dialog")
    open_keeping(apis.change(player, browser))
    player.tap("#sheet [data-action=open-copied]")
    player.sees("#sheet", "Everything in this backup is here already")


@reaches("Device.paste")
@cases(
    "browser",
    empty={},
    absent={"navigator.clipboard": ABSENT},
    refusing={"navigator.clipboard.readText": REJECTS},
    throwing={"navigator.clipboard.readText": THROWS},
)
def test_with_nothing_from_the_clipboard_the_player_is_asked_to_paste(player, browser):
    open_keeping(apis.change(player, IPHONE_APP | browser))
    player.tap("#sheet [data-action=open-copied]")
    player.sees("#sheet", "Paste a link")


@reaches("Device.keep_storage", "Device.keeps_storage")
@cases(
    ("browser", "told"),
    granting=({"navigator.storage.persist": "async () => true"}, "are kept on this device"),
    denying=({"navigator.storage.persist": "async () => false"}, "may forget them"),
    absent=({"navigator.storage.persist": ABSENT}, "may forget them"),
    refusing=({"navigator.storage.persist": REJECTS}, "may forget them"),
)
def test_games_are_called_safe_only_if_the_browser_has_promised(player, browser, told):
    apis.change(player, browser).patch("__main__:device.keeps_storage", "False").open(SIMPLE).leave()
    open_keeping(player)
    player.sees("#sheet", told)


@reaches("Device.keep_awake")
def test_the_screen_stays_on_for_as_long_as_the_game_is_shown(player):
    holds = "async () => (window.heard = { released: false, async release() { this.released = true } })"
    apis.change(player, {"navigator.wakeLock.request": holds}).open(SIMPLE)
    player.page.wait_for_function("() => heard?.released === false")
    player.leave()
    player.page.wait_for_function("() => heard.released")


@reaches("Device.keep_awake")
def test_the_screen_stays_on_for_a_game_that_opens_while_the_last_one_is_letting_go(player):
    lets_go_slowly = """async () => (window.heard = {
      release() { return new Promise((finish) => { this.finishReleasing = finish }) },
    })"""
    apis.change(player, {"navigator.wakeLock.request": lets_go_slowly}).open(SIMPLE)
    player.page.wait_for_function("() => heard")
    player.leave()
    player.page.wait_for_function("() => heard.finishReleasing")
    player.open(SIMPLE)
    holds = "async () => (window.heard = { isSecond: true, async release() {} })"
    apis.change(player, {"navigator.wakeLock.request": holds}).page.evaluate("() => heard.finishReleasing()")
    player.page.wait_for_function("() => heard.isSecond")


@reaches(
    *("Page.draw", "Page.perform", "Page.keep_link"),
    *("Device.keep_awake", "Device.sleep", "Device.now", "Device.store"),
)
@cases(
    "browser",
    present={},
    wake_lock_absent={"navigator.wakeLock": ABSENT},
    wake_lock_refusing={"navigator.wakeLock.request": REJECTS},
    sound_absent={"AudioContext": ABSENT},
    sound_throwing={"AudioContext": THROWS},
    sound_refusing={"AudioContext.prototype.resume": REJECTS, "AudioContext.prototype.close": REJECTS},
    activation_absent={"navigator.userActivation": ABSENT},
)
def test_a_turn_is_played_without_a_word_about_what_the_browser_lacks(player, browser):
    apis.change(player, browser).page.evaluate(HIDE_TAB)  # That ends the sound of an earlier test.
    player.with_motion().open(WITH_BOT).tap("[data-cell=b1]")
    player.wait_until_asked().type("end")
    player.sees("#log", "Round 2")
    assert player.page.locator("dialog[open], #notice *").count() == 0


@reaches("Page.perform")
def test_sound_comes_back_after_the_phone_was_locked(player):
    """The lock silences every context that there is, though each still says that it is running."""
    apis.change(player, {"AudioContext": NOTES_ITS_SOUNDS}).page.evaluate(HIDE_TAB)
    player.open(SIMPLE).page.wait_for_function(SOUND_HAS_STARTED)
    player.page.evaluate("() => { heard.isSilenced = true }")
    player.page.evaluate(HIDE_TAB)
    player.page.dispatch_event("html", "visibilitychange")
    player.reveal().page.wait_for_function(SOUND_HAS_STARTED)
    player.tap("[data-cell=b1]")
    player.page.wait_for_function("() => heard.hasSounded")
    assert player.page.evaluate("() => heard.isSilenced") is False


@reaches("Page.prefers_stillness")
@cases(("motion", "animations"), wanted=("no-preference", True), unwanted=("reduce", False))
def test_a_boulder_rolls_behind_the_curtain_only_if_motion_is_wanted(player, motion, animations):
    player.open(position("a1", "g1 vine", board=["boulder c6 p1"], turn="p2"))
    player.page.emulate_media(reduced_motion=motion)
    apis.change(player, {"Element.prototype.animate": NOTES_ANIMATIONS}).type("end")
    player.wait_for("curtain").sees("#reveal", "Parrot")
    assert player.page.evaluate("() => heard === 'animated'") is animations


@reaches("Page.perform")
def test_a_key_takes_the_focus_to_the_cliff_and_a_typed_move_leaves_its_field(player):
    player.open(SIMPLE).page.press("#hand [data-value=ladder]", "Enter")
    expect(player.cell("c2")).to_be_focused()
    player.type("play ladder c2")
    expect(player.page.locator("#move")).to_have_value("")


@reaches("Page.pace")
@cases(("pace", "ms"), slow=("1.6", 480), quick=("0.5", 150))
def test_the_speed_is_a_lasting_setting(player, pace, ms):
    player.with_motion().open(SIMPLE).press("show-menu")
    player.page.select_option("#pace", pace)
    player.press("close-dialog")
    player.page.fill("#move", "step b1")
    lengths = """(field) => {
      field.form.requestSubmit();
      return document.querySelector("#climbers > .sprite").getAnimations().map((it) => it.effect.getTiming().duration);
    }"""
    assert player.page.locator("#move").evaluate(lengths) == [ms]
    assert json.loads(player.python("device.store.get('settings')"))["pace"] == pace


@reaches("Page.form", "Device.plural_form", "Device.date_text")
def test_a_game_is_set_up_and_listed_in_russian(player):
    player.speak("ru").set_up().page.fill("[name=name-1]", "Аня")
    player.tap("#new-game")
    player.wait_for("curtain", "table").sees("#seats", "Аня")
    player.sees("#seats", re.compile(r"[2-4] карты|[5-9] карт"))
    player.leave()
    player.from_menu("#saves").sees(".saves", re.compile(r"\d+ [а-я]+\.? \d{4}"))


@reaches("Device.today", "Device.day_text", "Device.minutes_left_today")
def test_the_daily_climb_names_its_day_and_says_when_the_next_comes(player):
    player.set_up().tap("#more summary")
    player.page.uncheck("[name=auto-end]")
    player.press("back")
    player.tap("#daily")
    today = date.fromisoformat(player.page.evaluate("() => new Date().toLocaleDateString('sv')"))
    player.sees("#large-card", f"{today:%B} {today.day}")
    for move in climb_of(today).line.split(","):
        player.wait_until_asked().type(move)
    player.sees("#ending", re.compile(r"Next climb in (1?\d|2[0-4]) h [1-5]?\d min"))


@reaches("Device.fetch_update")
@cases(
    "browser",
    present={},
    absent={"navigator.serviceWorker": ABSENT},
    unregistered={"navigator.serviceWorker.getRegistration": "async () => undefined"},
    refusing={"navigator.serviceWorker.getRegistration": REJECTS},
    offline={"ServiceWorkerRegistration.prototype.update": REJECTS},
)
def test_a_link_from_a_newer_release_says_how_to_update(player, browser):
    apis.change(player, browser).page.goto(player.page.url + FROM_THE_FUTURE)
    player.sees("#refusal", "The update could not be fetched")


@reaches("Device.fetch_update", "Device.reload")
def test_a_link_from_a_newer_release_reloads_the_page_once_that_has_come(player):
    player.open(SIMPLE).leave()  # That fetches pydantic.
    apis.change(player, {"fetch": """async () => new Response('<html data-release="newer">')"""})
    player.from_menu("#files").page.fill("#pasted-link", player.page.url + FROM_THE_FUTURE)
    with player.page.expect_event("load"):
        player.page.press("#pasted-link", "Enter")
    player.sees("#refusal", "saved by a newer release")  # The link was opened again, though here by the same release.


@reaches("Page.draw_dialog", "Device.reload")
def test_a_crash_is_owned_up_to_and_a_reload_brings_the_game_back(player):
    player.open(SIMPLE).patch("ui.table.looking:deck_sheet", "None")
    player.patch("__main__:app._report", "lambda _: None").press("show-deck")
    player.sees("#sheet", "That is our fault")
    with player.page.expect_event("load"):
        player.press("reload")
    player.wait_for("start").sees("#resume", "Parrot")


@reaches("Bots.wake", "Bots.work")
def test_a_bot_thinks_in_the_worker(player):
    player.start_worker().open(WITH_BOT).type("end")
    player.sees("#log", "Round 2")


@reaches("Bots.wake", "Bots.work")
@cases(
    "browser",
    absent={"Worker": ABSENT},
    refusing={"Worker": THROWS},
    locks_absent={"navigator.locks": ABSENT},
    locks_refusing={"navigator.locks.request": REJECTS},
)
def test_a_bot_moves_whatever_becomes_of_the_worker(newcomer, browser):
    apis.change(newcomer, browser).open(WITH_BOT).type("end")
    newcomer.sees("#log", "Round 2")


@reaches("Device.load_validation", "Page.keep_link")
def test_a_file_waits_for_the_network_and_then_opens_though_the_history_refuses(newcomer):
    apis.change(newcomer, {"history.pushState": THROWS, "history.replaceState": THROWS, "fetch": REJECTS})
    newcomer.choose_file(with_deck(SIMPLE))
    newcomer.sees("#refusal", "connect to the network")
    apis.put_back(newcomer)
    apis.change(newcomer, {"history.pushState": THROWS, "history.replaceState": THROWS})
    newcomer.page.goto(newcomer.page.url + "#" + link.pack(json.dumps(with_deck(SIMPLE))))
    newcomer.sees("#reveal", "I am Parrot")


@reaches("Store.get", "Store.set", "Store.texts", "Store.remove", "Device.store", "Device.storage_trouble")
@cases(
    "browser",
    present={},
    no_journal={"localStorage": ABSENT},
    full_journal={"Storage.prototype.setItem": THROWS},
    full_database={"IDBObjectStore.prototype.put": THROWS},
)
def test_a_game_is_saved_listed_and_deleted(player, browser):
    apis.change(player, browser).open(SIMPLE).leave()
    player.from_menu("#saves").tap("[data-action=ask-to-delete]")
    player.press("delete-save")
    player.sees("#sheet", "No games yet")
    apis.put_back(player)
    assert player.python("await device.store.sync()")


@reaches("Device.is_all_stored")
@cases(
    ("browser", "told"),
    present=({}, "now among yours"),
    absent=({"IDBDatabase.prototype.transaction": ABSENT}, "will be lost"),
    refusing=({"IDBObjectStore.prototype.put": THROWS}, "will be lost"),
)
def test_a_deck_is_called_yours_only_once_it_is_stored(player, browser, told):
    apis.change(player, browser).choose_file(FROZEN.data)
    player.sees("#sheet", told)
    apis.put_back(player)
    assert player.python("await device.store.sync()")


def test_every_member_of_every_port_has_a_scene():
    protocols = [it for _, it in inspect.getmembers(ports, inspect.isclass) if it.__module__ == ports.__name__]
    assert [it for it in protocols if not any(it in port.__mro__ for port in PORTS)] == []
    claimed = {member for scene in globals().values() for member in getattr(scene, "reaches", ())}
    assert {f"{port.__name__}.{name}" for port in PORTS for name in members_of(port)} == claimed
