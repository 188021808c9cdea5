"""Run with `--webkit`. Playwright cannot drive WebKitGTK, so this speaks WebDriver to it."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
import urllib.request

import pytest

from game.decks import shipped_deck
from game.formats import link
from game.table.review import states_of
from game.table.sitting import Sitting
from tests.browser.player import taps_for
from tests.games import played


def eventually(attempt):
    deadline = time.monotonic() + 90
    while True:
        try:
            return attempt()
        except OSError:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.05)


@pytest.fixture
def webkit():
    assert shutil.which("WebKitWebDriver"), "On Debian: sudo apt install webkit2gtk-driver xvfb"
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    driver = subprocess.Popen(["xvfb-run", "-a", "WebKitWebDriver", f"--port={port}"], start_new_session=True)
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def post(path, **body):
        with direct.open(f"http://127.0.0.1:{port}/session{path}", json.dumps(body).encode(), timeout=120) as response:
            return json.load(response)["value"]

    try:
        session = eventually(lambda: post("", capabilities={}))["sessionId"]
        yield lambda path, **body: post(f"/{session}/{path}", **body)
    finally:
        os.killpg(driver.pid, signal.SIGTERM)
        driver.wait()


def test_a_game_in_webkit(webkit, host):
    def find(selector):
        return eventually(lambda: next(iter(webkit("element", using="css selector", value=selector).values())))

    def click(selector):
        find("#shield[hidden]")
        webkit(f"element/{find(selector)}/click")

    record = played("coop", 1, 2, deck=shipped_deck())[0]
    webkit("url", url=f"{host.url()}#{link.pack(record._replace(moves=()).to_json())}")
    find("[data-screen=table]")
    click("#hint")
    find(".hinted")
    sitting = Sitting(record)
    for before, step in zip(states_of(sitting), sitting.steps, strict=False):
        if not step.is_automatic:
            find("#dock:not([aria-busy])")
            for selector in taps_for(step.move, before):
                click(selector)
            if webkit("elements", using="css selector", value="#dock:not([aria-busy]) .warning"):
                click(selector)
    find("[data-screen=over]")
    saved = webkit("execute/sync", script="return Object.values(localStorage)[0]", args=[])
    assert tuple(json.loads(saved.split("\n")[1])["moves"]) == record.moves
