from contextlib import contextmanager

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.browsers import HEADLESS_SHELL, launch_chromium
from tests.browser.devices import Device
from tests.browser.host import PATH, Host
from tests.browser.player import DESKTOP, PHONE

# Or each test's window starts a second renderer for its address bar, which takes a quarter of a visit's work.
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
def come_back(chromium, site):
    """To the start screen, on a device that has been there before and has nothing saved."""
    host, devices = Host({PATH: site}), {}

    @contextmanager
    def visit(name, options):
        device = devices.pop(name, None) or Device(chromium, host, **options)
        device.player.visit(host.url()).wait_until_offline()
        yield device.player
        device.forget()
        devices[name] = device  # Not one that has crashed.
        assert device.complaints() == []

    yield visit
    host.stop()


@pytest.fixture
def desktop(come_back):
    with come_back("desktop", DESKTOP) as player:
        yield player


@pytest.fixture
def phone(come_back):
    with come_back("phone", PHONE) as player:
        yield player
