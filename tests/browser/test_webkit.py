"""WebKitGTK comes with a WebDriver server."""

import json
import os
import shutil
import signal
import subprocess
import urllib.error
import urllib.request

import pytest

from tests.browser.webdriver import eventually, free_port, page_described_on_failure, play_a_game


class WebKit:
    def __init__(self, port):
        self._address = f"http://127.0.0.1:{port}/session"
        self._address += "/" + eventually(lambda: self._post("", capabilities={}))["sessionId"]

    def visit(self, url):
        self._post("/url", url=url)

    def find(self, selector):
        return next(iter(self._post("/element", using="css selector", value=selector).values()))

    def click(self, element):
        self._post(f"/element/{element}/click")

    def run(self, script):
        return self._post("/execute/sync", script=script, args=[])

    def _post(self, path, **body):
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        try:
            with direct.open(self._address + path, json.dumps(body).encode(), timeout=120) as response:
                return json.load(response)["value"]
        except urllib.error.HTTPError as refusal:
            raise OSError(f"{path} {body}: {refusal.read().decode()}") from None


@pytest.mark.sweep
def test_a_game_in_webkit(host):
    assert shutil.which("WebKitWebDriver"), "On Debian: sudo apt install webkit2gtk-driver xvfb"
    port = free_port()
    without_gpu = os.environ | {"WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    command = ["xvfb-run", "-a", "WebKitWebDriver", f"--port={port}"]
    with subprocess.Popen(command, env=without_gpu, start_new_session=True) as driver:
        try:
            with page_described_on_failure(browser := WebKit(port)):
                play_a_game(browser, host, "coop", 1)
        finally:
            os.killpg(driver.pid, signal.SIGTERM)
