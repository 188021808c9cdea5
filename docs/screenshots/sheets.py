"""Contact sheets of every cliff, card and pose, and strips of frames from each big event. They go in `look/`."""

import base64
import json
from pathlib import Path

from game.decks.cliffs import OFFERED_CLIFFS
from game.session.modes.expedition import regions
from tests.browser.player import PHONE, Player
from tests.games import position

FOLDER = Path(__file__).parents[2] / "look"
TALL_PHONE = PHONE | {"viewport": {"width": 390, "height": 844}}
SLOWER = 4
FRAMES = 7
HAND = "ladder hoist-right boulder charm"
# Each event has a cliff, a position, its move, and the seconds between which it is filmed.
EVENTS = {
    "a boulder and a fall": (
        "spire", position(f"a1 {HAND}", "f8 vine", board=["ladder f8", "boulder e11 p1"], turn="p2"), "end", 0.3, 1.9
    ),
    "a trip": ("spire", position(f"b1 slip {HAND}", "f9", board=["ladder f9"]), "play slip p2", 0.6, 2.1),
    "termites": (
        "fork", position(f"a1 {HAND}", "b4 vine", board=["ladder b4", "termites a7 p1"], turn="p2"), "end", 0.4, 2.2
    ),
    "a defence": ("cascade", position(f"b1 slip {HAND}", "c6 charm", board=["ladder c6"]), "play slip p2", 0.9, 2.2),
    "a chain of rides": (
        "bare", position(f"e1 swing-left {HAND}", "a1", board=["hoist-right c4", "lift d6"]), "play swing-left c2",
        0.1, 1.2,
    ),
    "a win": ("temple", position("c11 vine", "e3", "g1", board=["ladder c11", "ladder e3"]), "step c12", 0.2, 4.6),
    "a loss": ("caves", position("b5 vine", "e1", mode="coop", board=["ladder b4"], last_turns=0), "end", 0.5, 2.4),
}  # fmt: skip
EVERYTHING_DRAWN = """
import json
from typing import get_args
from game.decks import shipped_deck
from game.formats.reading import checked_deck
from game.formats.record import CLIMBERS
from game.rules.cards import PICTURES
from ui.board.climbers import Pose, figure
from ui.board.faces import whole_card
from ui.core.html import joined, tag

cards = {**shipped_deck("canopy").cards, **shipped_deck("monsoon").cards}
drawn = {card.picture or card.id for card in cards.values()}
traits = {"hazard": {"moves": "down", "steps": 2}}
own = {name: {"kind": kind, "count": 1, "shape": ["#"], "picture": name, **traits.get(kind, {})}
       for kind, names in PICTURES.items() for name in names if name not in drawn}
own["own-belt"] = {"kind": "path", "count": 1, "shape": [">>^", "^..", "^<<"]}
cards |= checked_deck({"cliff": ["........"] * 12, "cards": own}).cards
faces = [whole_card(app.context.say, card) for card in cards.values()]
poses = [tag("div", *[figure(climber, pose) for pose in get_args(Pose)]) for climber in CLIMBERS]
json.dumps([str(joined(*faces)), str(joined(*poses))])
"""
SHOW = """(html) => {
  const main = document.querySelector("main");
  main.innerHTML = html;
  Object.assign(main.style, { display: "flex", flexWrap: "wrap", alignContent: "start", gap: "10px", padding: "14px" });
  main.style.background = "var(--stone)";
  for (const it of main.querySelectorAll(".card")) Object.assign(it.style, { minWidth: "96px", height: "144px" });
  for (const it of main.querySelectorAll(".figure")) Object.assign(it.style, { width: "80px", margin: "10px 8px" });
}"""


def cliffs(browser, address):
    player = _player(browser, address, reduced_motion="reduce")
    for scheme in ("light", "dark"):
        player.page.emulate_media(color_scheme=scheme)
        shots = []
        for cliff in OFFERED_CLIFFS:
            setup = {"mode": "race", "players": 3}
            player.open(
                {"setup": setup, "deck": "monsoon", "cliff": cliff, "moves": ["start b1", "start d1", "start g1"]}
            )
            shots.append(player.page.screenshot())
        for region, listed in regions().items():
            player.python("from ui.features.expedition.commands import PlayClimb")
            player.python(f"app.dispatch(PlayClimb({listed[-1].id!r}, 'alone'))")
            player.page.wait_for_selector(f"#game[data-place={region}]")
            shots.append(player.page.screenshot())
        _sheet(browser, f"cliffs-{scheme}", shots, across=7)
    player.page.close()


def cards_and_poses(browser, address):
    player = _player(browser, address, reduced_motion="reduce").open(position("a1", "b1")).resize(1120, 800)
    for name, html in zip(("cards", "poses"), json.loads(player.python(EVERYTHING_DRAWN)), strict=True):
        player.page.evaluate(SHOW, html)
        player.page.screenshot(path=FOLDER / f"{name}.png")
    player.page.close()


def events(browser, address):
    """The page is slowed down, so that the time which a screenshot takes does not matter."""
    player = _player(browser, address)
    player.patch("ui.browser.page:BrowserPage.pace", f"lambda _: {SLOWER}")
    session = player.page.context.new_cdp_session(player.page)
    for name, (cliff, start, move, first, last) in EVENTS.items():
        session.send("Animation.setPlaybackRate", {"playbackRate": 1})
        player.open(
            {"position": start | {"deck": ["vine"] * 9}, "deck": "monsoon", "cliff": cliff}
        ).page.wait_for_timeout(400)
        session.send("Animation.setPlaybackRate", {"playbackRate": 1 / SLOWER})
        player.python(f"from ui.table.commands import TypeMove; app.dispatch(TypeMove({move!r}))")
        began, shots = player.page.evaluate("performance.now()"), []
        for frame in range(FRAMES):
            due = began + 1000 * SLOWER * (first + (last - first) * frame / (FRAMES - 1))
            player.page.wait_for_function("due => performance.now() > due", arg=due)
            shots.append(player.page.screenshot())
        _sheet(browser, name.replace(" ", "-"), shots, across=FRAMES)
    player.page.close()


def _player(browser, address, **options):
    FOLDER.mkdir(exist_ok=True)
    return Player(browser.new_page(**TALL_PHONE, **options), has_touch=True).visit(address).without_resting()


def _sheet(browser, name, shots, across):
    page = browser.new_page(viewport={"width": 230 * across, "height": 100})
    pictures = "".join(f'<img width="226" src="data:image/png;base64,{base64.b64encode(it).decode()}">' for it in shots)
    page.set_content(f'<body style="margin: 0; display: flex; flex-wrap: wrap; gap: 4px">{pictures}')
    page.screenshot(path=FOLDER / f"{name}.png", full_page=True)
    page.close()
