"""An ordinary Firefox takes WebDriver's commands by Marionette: JSON, after its length."""

import json
import shutil
import socket
import subprocess
from contextlib import contextmanager

import pytest

from game.formats import link
from tests.browser.webdriver import eventually, free_port, page_described_on_failure, play_a_game
from tests.games import JUNGLE, recorded

ALL_COOKIES_BLOCKED = {"network.cookie.cookieBehavior": 2}


class Firefox:
    def __init__(self, connection):
        self._stream = connection.makefile("rwb")
        self._receive()
        self._send("NewSession")

    def visit(self, url):
        self._send("Navigate", url=url)

    def find(self, selector):
        return next(iter(self._send("FindElement", using="css selector", value=selector).values()))

    def click(self, element):
        self._send("ElementClick", id=element)

    def run(self, script):
        return self._send("ExecuteScript", script=script, args=[])

    def _send(self, command, **parameters):
        message = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        _, _, error, result = self._receive()
        if error:
            raise OSError(error["message"])
        return result.get("value")

    def _receive(self):
        length = b""
        while (digit := self._stream.read(1)).isdigit():
            length += digit
        return json.loads(self._stream.read(int(length)))


@contextmanager
def firefox_with(settings, profile):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "Install Firefox (on Debian: sudo apt install firefox-esr)."
    port = free_port()
    settings = {"marionette.port": port, "dom.storageManager.prompt.testing": True, **settings}
    (profile / "user.js").write_text(
        "".join(f'user_pref("{key}", {json.dumps(it)});\n' for key, it in settings.items())
    )
    with subprocess.Popen([program, "--headless", "--marionette", "--no-remote", "--profile", profile]) as firefox:
        try:
            connection = eventually(lambda: socket.create_connection(("127.0.0.1", port), timeout=120))
            with connection, page_described_on_failure(browser := Firefox(connection)):
                yield browser
        finally:
            firefox.terminate()


@pytest.mark.sweep
def test_a_game_in_firefox(host, tmp_path):
    with firefox_with({}, tmp_path) as browser:
        play_a_game(browser, host, "race", 2)


@pytest.mark.sweep
def test_with_cookies_blocked_a_link_opens_and_a_hint_comes(host, tmp_path):
    record = recorded("coop", 1, deck=JUNGLE)[0]
    with firefox_with(ALL_COOKIES_BLOCKED, tmp_path) as browser:
        browser.visit(f"{host.url()}#{link.pack(record._replace(moves=()).to_json())}")
        eventually(lambda: browser.find("[data-screen=table] #dock:not([aria-busy])"))
        assert browser.run("try { window.localStorage } catch (error) { return error.name }") == "SecurityError"
        eventually(lambda: browser.click(browser.find("#hint:not([aria-disabled])")))
        eventually(lambda: browser.find(".hinted"))
