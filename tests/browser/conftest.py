import pytest
from playwright.sync_api import sync_playwright

from tests.browser.browsers import launch_chromium
from tests.browser.host import Host
from tests.browser.player import DESKTOP, PHONE, Player

# Or each test's window starts a second renderer for its address bar, which takes a quarter of a visit's work.
NO_ADDRESS_BAR_POPUPS = "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup"


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def chromium(playwright):
    browser = launch_chromium(playwright, args=[NO_ADDRESS_BAR_POPUPS])
    yield browser
    browser.close()


@pytest.fixture
def host(site):
    host = Host({"/family/jungle/": site})
    yield host
    host.stop()


@pytest.fixture
def device(chromium, host):
    """Makes players, each with a new browser profile. Any error on the page, or request to another site, fails."""
    players, requests = [], []

    def make(script=None, **options):
        context = chromium.new_context(**{"reduced_motion": "reduce", **DESKTOP, **options})
        context.on("request", lambda request: requests.append(request.url))
        if script:
            context.add_init_script(script)
        players.append(Player(context.new_page(), options.get("has_touch", False)))
        return players[-1]

    yield make
    for player in players:
        player.page.context.close()
    assert [error for player in players for error in player.errors] == []
    assert [url for url in requests if not url.removeprefix("blob:").startswith(host.url("/"))] == []


@pytest.fixture
def desktop(device, host):
    return device().visit(host.url())


@pytest.fixture
def phone(device, host):
    return device(**PHONE).visit(host.url())
