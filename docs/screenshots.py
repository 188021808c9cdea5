"""Makes the README's pictures, and that of a link's preview: `python run.py screenshots`."""

from pathlib import Path

from playwright.sync_api import sync_playwright

from game.decks import NEW_GAME_DECK, shipped_deck
from game.formats.record import Player as Seated
from game.formats.record import Table
from game.tools.site.archives import WEB
from game.tools.site.assembly import site_files
from tests.browser.browsers import launch_chromium
from tests.browser.host import Host
from tests.browser.player import DESKTOP, PHONE, Player
from tests.games import played

FOLDER = Path(__file__).parent / "pictures"
TALL_PHONE = PHONE | {"viewport": {"width": 390, "height": 844}}
FAMILY = (Seated("parrot"), Seated("frog"), Seated("monkey"))


def liveliest(mode, players, cliff):
    """The start of the turn with the most on the cliff and in the hand, but few hazards, in some bots' games."""
    moments = [
        (len(state.cliff.pieces) + len(set(state.hands[state.turn])) + 2 * len(state.cliff.hazards), seed, made, record)
        for seed in range(6)
        for record, states in [played(mode, players, seed, deck=shipped_deck(NEW_GAME_DECK), cliff=cliff)]
        for made, state in enumerate(states)
        if state.question == "action" and state.actions == 2 and state.round < 6 and len(state.cliff.hazards) <= 2
    ]
    _, _, made, record = max(moments)
    return record._replace(moves=record.moves[:made], table=Table(FAMILY[:players])).to_data()


def draw_preview(browser):
    """The start screen's scene, with no words, so that it suits every language and can be cropped to a square."""
    art = "".join(path.read_text(encoding="utf-8") for path in sorted((WEB / "art").glob("*.symbols.svg")))
    use = '<use href="#title-scene" width="400" height="300"/>'
    scene = f'<svg viewBox="0 -24 400 324" width="1200" height="630" display="block">{use}</svg>'
    page = browser.new_page(viewport={"width": 1200, "height": 630})
    page.set_content(f'<body style="margin: 0; background: #1f4d36">{scene}{art}')
    page.screenshot(path=WEB / "art" / "preview.jpg", quality=85)


host = Host({"/": site_files()})
with sync_playwright() as playwright, launch_chromium(playwright) as browser:
    for name, record, options in [
        ("start", None, TALL_PHONE),
        ("phone", liveliest("race", 2, "cascade"), TALL_PHONE),
        ("co-op", liveliest("coop", 2, "gusts"), TALL_PHONE | {"color_scheme": "dark", "locale": "ru"}),
        ("desktop", liveliest("race", 3, "temple"), DESKTOP),
    ]:
        player = Player(browser.new_page(**options)).visit(host.url())
        player.wait_until_offline()
        if record:
            player.open(record).tap("#holder")
            player.page.wait_for_timeout(1500)  # for the buttons to stop resting
        player.page.screenshot(path=FOLDER / f"{name}.jpg", quality=85, animations="disabled")
    draw_preview(browser)
host.stop()
