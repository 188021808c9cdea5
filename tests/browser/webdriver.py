"""A game in a browser that Playwright cannot drive. `browser` has four of WebDriver's commands."""

import json
import socket
import time
from contextlib import contextmanager

from game.decks import named_deck
from game.formats import link
from tests.browser.player import taps_for
from tests.games import JUNGLE, decisions, recorded, with_asking

PAGE_STATE = """return JSON.stringify({
    address: location.href,
    ...document.documentElement.dataset,
    progress: document.getElementById("progress")?.value,
    isServedOffline: Boolean(navigator.serviceWorker?.controller),
    fetched: performance.getEntriesByType("resource").map(({name}) => name.split("/").pop()),
    words: document.body.innerText,
})"""

READ_SAVE = """indexedDB.open(startScreen.storagePrefix).onsuccess = ({ target }) => {
  const reading = target.result.transaction("entries").objectStore("entries").get(IDBKeyRange.bound("game:", "game;"));
  reading.onsuccess = () => (document.documentElement.dataset.save = reading.result[1]);
}"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def eventually(attempt):
    deadline = time.monotonic() + 90
    while True:
        try:
            return attempt()
        except OSError:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.05)


@contextmanager
def page_described_on_failure(browser):
    """These browsers leave no trace of a run, and "no such element" does not say what was there instead."""
    try:
        yield
    except OSError as error:
        error.add_note(browser.run(PAGE_STATE))
        raise


def play_a_game(browser, host, mode, players):
    """From a link, with a hint from the worker, by clicks to the end; and then a second start, offline."""

    def find(selector):
        return eventually(lambda: browser.find(selector))

    def click(selector):
        ready = f"{selector}:not([aria-disabled], [aria-disabled] *)"
        eventually(lambda: browser.click(find(ready)))  # The curtain may still be coming down.

    def matches(selector):
        return browser.run(f"return document.querySelector('{selector}') !== null")

    def wait_for_question():
        find("#dock:not([aria-busy])")
        if matches("[data-screen=curtain]"):
            click("#reveal")
            find("[data-screen=table] #dock:not([aria-busy])")

    record = with_asking(recorded(mode, players, deck=named_deck("jungle short") if mode == "race" else JUNGLE)[0])
    browser.visit(f"{host.url()}#{link.pack(record._replace(moves=()).to_json())}")
    find("[data-screen=table], [data-screen=curtain]")
    wait_for_question()
    click("#hint")
    find(".hinted")
    for before, move in decisions(record):
        wait_for_question()
        for selector in taps_for(move, before):
            click(selector)
        if matches("#dock:not([aria-busy]) .warning"):
            click(selector)
    find("[data-screen=over]")
    find("[data-offline=ready]")
    # A whole game has had the garbage collected, and PyScript's stand-in must have outlived that.
    assert browser.run("return indexedDB.open('IDBMap/@pyscript.fs') instanceof IDBRequest") is False
    host.stop()
    browser.visit(host.url() + "?offline")
    find("[data-screen=start]")
    browser.run(READ_SAVE)
    find("[data-save]")
    saved = browser.run("return document.documentElement.dataset.save")
    assert tuple(json.loads(saved.split("\n")[1])["moves"]) == record.moves
    click("#expedition")
    click("#hint")
    find(".hinted")
