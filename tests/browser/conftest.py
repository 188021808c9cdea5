from contextlib import contextmanager

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.browsers import HEADLESS_SHELL, launch_chromium
from tests.browser.devices import Device, StartedDevice
from tests.browser.host import PATH, Host
from tests.browser.player import DESKTOP, PHONE

# Otherwise each test's window starts a second renderer for its address bar, which takes a quarter of a visit's work.
NO_ADDRESS_BAR_POPUPS = "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup"


# Not for the session: while Playwright's event loop lives, no test of another folder could run its own.
@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="package")
def chromium(playwright):
    browser = launch_chromium(playwright, HEADLESS_SHELL, args=[NO_ADDRESS_BAR_POPUPS])
    yield browser
    browser.close()


@pytest.fixture
def host(site):
    host = Host({PATH: site})
    yield host
    host.stop()


@pytest.fixture
def device(chromium, host):
    """Makes players who have never been to the site."""
    devices = []

    def make(script=None, **options):
        devices.append(Device(chromium, host, script, **options))
        return devices[-1].player

    yield make
    for device in devices:
        device.context.close()
    assert [complaint for device in devices for complaint in device.complaints()] == []


@pytest.fixture(scope="package")
def started(chromium, site):
    """Lends a page on which Python is running already. It is on the start screen, and has nothing saved."""
    host, devices = Host({PATH: site}), {}

    @contextmanager
    def lend(name, options):
        device = devices.pop(name, None) or StartedDevice(chromium, host, **options)
        yield device.player
        complaints = device.complaints()
        device.reset()
        devices[name] = device  # One that could not be reset is not lent again.
        assert complaints == []

    yield lend
    host.stop()


@pytest.fixture
def desktop(started):
    with started("desktop", DESKTOP) as player:
        yield player


@pytest.fixture
def phone(started):
    with started("phone", PHONE) as player:
        yield player
