"""The pictures that are kept with the code."""

from pathlib import Path

from game.formats.record import Player as Seated
from game.formats.record import Table
from game.tools.site.archives import WEB
from tests.browser.player import DESKTOP, PHONE, Player
from tests.games import MONSOON, played

FOLDER = Path(__file__).parents[1] / "pictures"
TALL_PHONE = PHONE | {"viewport": {"width": 390, "height": 844}, "device_scale_factor": 2}
FAMILY = (Seated("parrot"), Seated("frog"), Seated("monkey"), Seated("jaguar"))
ONLY_THE_SCENE = """() => {
  document.querySelector("main").replaceChildren(document.querySelector("#title > svg"));
  Object.assign(document.querySelector("main > svg").style, { width: "100%", height: "100%", overflow: "visible" });
}"""


def liveliest(mode, players, cliff, seeds=6):
    """The start of the turn with the most on the cliff and in the hand, but few hazards, in some bots' games."""
    moments = [
        (len(state.cliff.pieces) + len(set(state.hands[state.turn])) + 2 * len(state.cliff.hazards), seed, made, record)
        for seed in range(seeds)
        for record, states in [played(mode, players, seed, deck=MONSOON, cliff=cliff)]
        for made, state in enumerate(states)
        if state.question == "action" and state.actions == 2 and state.round < 6 and len(state.cliff.hazards) <= 2
    ]
    _, _, made, record = max(moments)
    return record._replace(moves=record.moves[:made], table=Table(FAMILY[:players])).to_data()


def readme(browser, address):
    for name, record, options in [
        ("start", None, TALL_PHONE),
        ("phone", liveliest("race", 2, "cascade"), TALL_PHONE),
        ("co-op", liveliest("coop", 2, "gusts"), TALL_PHONE | {"color_scheme": "dark", "locale": "ru"}),
        ("desktop", liveliest("race", 3, "temple"), DESKTOP),
    ]:
        player = Player(browser.new_page(**options), has_touch="has_touch" in options).visit(address)
        player.wait_until_offline()
        if record:
            player.open(record).tap("#holder")
            player.page.wait_for_timeout(1500)  # for the buttons to stop resting
        player.page.screenshot(path=FOLDER / f"{name}.jpg", quality=80, animations="disabled")
        player.page.close()


def icons(browser, address):
    """The installed app's icons, and a link's preview. That has no words, so that it suits every language."""
    page = browser.new_page(viewport={"width": 1200, "height": 630})
    page.goto(address)
    page.evaluate(ONLY_THE_SCENE)
    page.screenshot(path=WEB / "art" / "preview.jpg", quality=85)
    for size in (192, 512):
        page.set_viewport_size({"width": size, "height": size})
        page.goto(f"{address}icon.svg")
        page.screenshot(path=WEB / "art" / f"icon-{size}.png")
    page.close()
