"""The page's entry point, run by PyScript. It only wires the parts together."""

# ruff: noqa: E402
import gc

gc.disable()  # Importing makes many objects and no garbage, so to collect meanwhile would only delay the start.

from pyscript import window

from ui.app import FRAGMENTS, App
from ui.browser import dom
from ui.browser.address import Address
from ui.browser.device import BrowserDevice
from ui.browser.listeners import Listeners
from ui.browser.page import BrowserPage
from ui.browser.worker import WorkerBots

gc.freeze()
gc.enable()
page = BrowserPage(Address(FRAGMENTS))
device = BrowserDevice(window.startScreen.storagePrefix, "assets/@@pydantic.bin@@")
await device.open_store()  # type: ignore[top-level-await]  # noqa: F704
page.reread_settings()  # The store may have brought them up to date.
app = App(page, device, WorkerBots("assets/@@worker.py@@"), dom.report)
dom.on_error = app.crash
Listeners(app.dispatch, page, device).begin(pressed=list(window.startScreen.handOver()))
