"""Run with `--firefox`. Playwright drives an ordinary installed Firefox through WebDriver BiDi."""

import shutil

from game.decks import shipped_deck
from game.formats import link
from tests.browser.player import DESKTOP, Player
from tests.games import played

NOT_EMULATED = ("color_scheme", "reduced_motion", "forced_colors", "contrast")  # Firefox has no command for it.


def test_a_game_in_firefox(playwright, host):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "Install Firefox (on Debian: sudo apt install firefox-esr)."
    record = played("race", 2, 1, deck=shipped_deck())[0]
    browser = playwright.firefox.launch(channel="moz-firefox", executable_path=program)
    player = Player(browser.new_page(**DESKTOP, **dict.fromkeys(NOT_EMULATED, "null")))
    player.visit(f"{host.url()}#{link.pack(record._replace(moves=()).to_json())}", "curtain").reveal()
    player.press("hint")
    player.sees("#prompt", "Hint:")
    player.follow(record)
    player.wait_until_offline()
    host.stop()
    player.visit(host.url())
    assert (player.record().moves, player.errors) == (record.moves, [])
    browser.close()
