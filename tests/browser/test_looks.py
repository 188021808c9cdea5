"""Layout and access."""

from itertools import combinations
from math import dist

import pytest

from game.decks import shipped_deck
from game.session.modes.expedition import climbs
from game.tools.site.runtime import Package, files_of
from tests.browser.player import PHONE, SIZES, centre
from tests.browser.scenes import CROWDED, ONE_STEP_LEFT, ambush, with_questions
from tests.games import FROZEN, JUNGLE, position
from tests.sweeps import sweep

AXE = Package("axe-core", "4.14.1", "e6b0ce02b84d892e2e33e403485e7f3d6c29e2be6df65daf44d89ba564139745", on_npm=True)
NAMES = ['<b>"Ann"</b> & <img src=x>', "W" * 200, "محمد عبد الله", "李小龍 🐸"]
TABLE = {"players": [{"name": name} for name in NAMES]}

MISFITS = """(leastCell) => {
  const found = [];
  const scope = document.querySelector("dialog[open]") ?? document.querySelector("main");
  // Under a goal a small phone has less room, so there the squares are smaller, and a tall cliff pans.
  const pans = document.querySelector("#goal").textContent;
  for (const box of document.querySelectorAll(pans ? "html, main" : "html, main, #frame")) {
    if (box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight) found.push(`${box.id} scrolls`);
  }
  for (const node of scope.querySelectorAll("button, .button, select, summary, [data-cell]")) {
    if (!node.checkVisibility({ visibilityProperty: true })) continue;
    if (node.closest(pans ? "#hand, #frame" : "#hand")) node.scrollIntoView({ block: "nearest", inline: "nearest" });
    const { left, top, right, bottom, width, height } = node.getBoundingClientRect();
    const name = node.id || node.dataset.cell || node.textContent;
    const least = node.dataset.cell ? (pans ? Math.min(leastCell, 24) : leastCell) : 44;
    if (Math.min(width, height) < least - 0.01) found.push(`${name} is small`);
    if (node.closest("#start-fields, #editor-body, #map-regions, .dialog-body")) continue;
    const onTop = document.elementFromPoint(left + width / 2, top + height / 2);
    if (left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5) found.push(`${name} is outside`);
    else if (!node.contains(onTop) && !onTop.closest("#large-card")) found.push(`${name} is hidden`);
  }
  return found;
}"""


DEEP_ZOOM = (480, 300)  # a laptop at 300%
TEN_KINDS = position(
    "c1 ladder stairs-left stairs-right belt-left offering-place fireball slip petrify lift look-out",
    *("e3 ladder", "a1", "g1"),
    board=["ladder e2"],
)
# Text is cut if it pokes out of its own button or card, or out of a box that clips it and cannot be scrolled to it.
ILLEGIBLE = """(font) => {
  document.documentElement.style.fontSize = font;
  const found = [], texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode, holder = text.parentElement, range = new Range();
    if (!text.data.trim() || !holder.checkVisibility() || holder.closest(".unseen, select")) continue;
    if (parseFloat(getComputedStyle(holder).fontSize) < 12) found.push(`${text.data} is small`);
    range.selectNode(text);
    const ink = range.getBoundingClientRect(), slack = parseFloat(getComputedStyle(holder).fontSize) / 4;
    let [across, down] = [true, true];
    for (let box = holder; box !== document.body; box = box.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(box), edge = box.getBoundingClientRect();
      across &&= overflowX !== "auto";
      down &&= overflowY !== "auto";
      const clips = (overflow) => overflow !== "visible" || box.matches("button, #dock");
      const isCutAcross = across && clips(overflowX) && (ink.left < edge.left - 1 || ink.right > edge.right + 1);
      const isCutDown = down && clips(overflowY) && (ink.top < edge.top - slack || ink.bottom > edge.bottom + slack);
      if (isCutAcross || isCutDown) found.push(`${text.data} is cut by ${box.id || box.tagName}`);
    }
  }
  const words = document.querySelector("#words");
  if (words.scrollHeight > words.clientHeight + 4) found.push("the prompt scrolls");
  document.documentElement.style.fontSize = "";
  return found.map((fault) => `${fault} ${font}`);
}"""


def violations(player):
    if not player.page.evaluate("() => 'axe' in window"):
        player.page.evaluate(files_of(AXE)["axe.min.js"].decode())
    found = player.page.evaluate("""() => axe.run({ exclude: ["body > svg"] }, { resultTypes: ["violations"] })""")[
        "violations"
    ]
    return [(rule["id"], node["target"], node["failureSummary"]) for rule in found for node in rule["nodes"]]


def tour(player):
    """Stop once at each screen and sheet, and say which it is."""
    yield "door"
    player.set_up().tap("[name=players][value='4']")
    yield "set-up"
    seven = position("c5 ladder vine lift boulder club charm offering-place")["players"]
    player.open({"position": CROWDED | {"players": seven + CROWDED["players"][1:]}, "table": TABLE}, reveal=False)
    yield "long names: curtain"
    player.reveal().press("tap-card", "boulder")
    player.sees("#seats", NAMES[0][:20])
    assert player.page.locator("main img").count() == 0
    yield "long names: card"
    for actions in (
        "show-menu,show-rules,show-gallery",
        "show-menu,share",
        "show-menu",
        "show-seat 0",
        "show-deck",
    ):
        for action in actions.split(","):
            player.press(*action.split())
            yield f"sheet: {action}"
        player.press("close-dialog")
    player.from_menu("#open-log")
    yield "sheet: log"
    player.press("close-dialog")
    player.open({"position": TEN_KINDS, "deck": JUNGLE.data}, reveal=False)
    yield "curtain"
    player.reveal()
    yield "hand"
    player.press("tap-card", "fireball")
    yield "card"
    player.press("tap-card", "petrify")
    yield "large card"
    bends = position("d1 swing-right hoist-left vine helping-hand high-five", "h1", mode="coop", deck=["ladder"])
    player.open({"position": bends, "deck": shipped_deck("monsoon").data}).press("tap-card", "swing-right")
    yield "a swing"
    player.press("tap-card", "helping-hand")
    yield "large card: teamwork"
    player.open(with_questions(ambush())).press("tap-card", "slip")
    player.press("press-move", "play slip p2")
    yield "hit or defend"
    player.reveal()
    yield "defence"
    player.open({"position": ONE_STEP_LEFT, "table": {"players": TABLE["players"][1:3]}}).type("step c12")
    yield "long names: over"
    player.open(ONE_STEP_LEFT).type("step c12")
    yield "over"
    player.press("look-back")
    yield "review: moment"
    player.press("show-lesson")
    yield "review: lesson"
    player.press("show-chart")
    yield "review"
    player.leave()
    for selector in (
        "#settings",
        "#saves",
        "[data-action=ask-to-delete]",
        "#sheet [data-action=show-saves]",
        "[data-action=show-record]",
    ):
        player.tap(selector)
        yield f"sheet: {selector}"
    player.press("show-calendar")
    yield "sheet: calendar"
    player.tap("#sheet .main")
    yield "daily climb"
    player.leave()
    player.tap("#expedition")
    yield "expedition"
    player.type(*climbs()["up-we-go"].wins[0].split(", "))
    yield "expedition: over"
    player.press("to-map")
    yield "map"
    player.tap("#add-person")
    yield "sheet: faces"
    player.press("ask-for-name", "frog")
    player.tap("#sheet .main")
    yield "map of two"
    player.tap("#map .main")
    yield "sheet: climb"
    player.press("close-dialog")
    player.press("back")
    yield "door of somebody who has come back"
    player.from_menu("#files")
    yield "sheet: files"
    player.press("close-dialog")
    player.from_menu("#puzzles").tap("#sheet .main")
    yield "puzzle"
    player.leave()
    player.from_menu("#own-decks")
    player.press("new-deck", "monsoon")
    yield "editor"
    player.press("open-card", 0)
    yield "editor: card"
    player.press("leave-page")
    player.press("open-cliff")
    yield "editor: cliff"
    player.press("leave-page")
    player.press("open-tryout")
    yield "editor: try-out"


def faults_of_layout(player, stop, sizes):
    """Names that cannot fit are cut on purpose, so with them only the controls are checked."""
    found = []
    for width, height in sizes:
        player.resize(width, height)
        least_cell = 0 if player.screen == "over" else 28 if height < 400 else 32
        faults = [] if (width, height) == DEEP_ZOOM else player.page.evaluate(MISFITS, least_cell)
        if not stop.startswith("long names"):
            faults += player.page.evaluate(ILLEGIBLE, "")
            faults += [] if (width, height) == DEEP_ZOOM else player.page.evaluate(ILLEGIBLE, "200%")
        found += [(stop, width, height, fault) for fault in faults]
    return found


@pytest.mark.parametrize(
    ("language", "sizes"),
    [("ru", [SIZES[0], SIZES[2]]), sweep("ru", [*SIZES, DEEP_ZOOM]), sweep("en", [*SIZES, DEEP_ZOOM])],
    ids=["ru, tightest sizes", "ru", "en"],
)
def test_every_screen_fits_and_no_text_is_small_or_cut_even_with_a_large_font(desktop, language, sizes):
    desktop.speak(language).start_worker()
    desktop.page.evaluate("() => document.fonts.load('1em Nunito', 'Aя')")
    found = []
    for stop in tour(desktop):
        if not stop.startswith("sheet"):
            found += faults_of_layout(desktop, stop, sizes)
    assert not found, "\n".join(map(str, found))


@pytest.mark.sweep
@pytest.mark.parametrize(("scheme", "size"), [("light", PHONE), ("dark", {})], ids=["light phone", "dark desktop"])
def test_axe_finds_nothing_on_any_screen(device, host, scheme, size):
    player = device(color_scheme=scheme, **size).visit(host.url()).without_resting()
    assert [(stop, fault) for stop in tour(player) for fault in violations(player)] == []


def test_axe_finds_nothing_at_the_table(phone):
    phone.open(with_questions(ambush())).press("tap-card", "slip")
    found = violations(phone)
    phone.press("press-move", "play slip p2")
    assert found + violations(phone.wait_for("curtain")) == []


def test_the_count_of_copies_keeps_to_one_line_on_a_narrow_card(phone):
    phone.open(position("c1 lift lift ladder vine boulder club charm ledge wheel", "a1"))
    badge = phone.page.locator("#hand .copies").bounding_box()
    assert badge["height"] < badge["width"]


def test_a_large_board_pans_inside_its_frame(phone):
    deck = {**FROZEN.data, "board": {"columns": 15, "rows": 30}}
    phone.open({"position": position("o20", "a1", board=["vine o20"]), "deck": deck})
    cell, frame = phone.cell("o21").bounding_box(), phone.page.locator("#frame").bounding_box()
    assert cell["width"] >= 32
    assert frame["y"] < cell["y"] < frame["y"] + frame["height"]
    assert frame["x"] < cell["x"] < frame["x"] + frame["width"]
    assert phone.page.evaluate("() => [scrollX, scrollY, document.body.scrollHeight]") == [0, 0, 640]


def test_climbers_on_one_cell_can_each_be_seen_and_tapped(phone):
    phone.open(position("c1", "c1", "c1", "c1"))
    spots = [centre(figure) for figure in phone.page.locator("#climbers .figure").all()]
    assert min(dist(*pair) for pair in combinations(spots, 2)) > 16
    for seat in (1, 2, 3):
        phone.open(position("a1 trouble", "d3", "d3", "d3", board=["ladder d2"])).press("tap-card", "trouble")
        phone.page.touchscreen.tap(*centre(phone.page.locator("#climbers .sprite > div").nth(seat)))
        assert phone.record().moves[0] == f"play trouble p{seat + 1}"


def test_at_a_deep_zoom_the_cliff_can_be_reached(desktop):
    desktop.open(position("c1 ladder", "a1")).resize(*DEEP_ZOOM)
    desktop.press("tap-card", "ladder")
    desktop.tap("[data-cell=c2]")
    assert desktop.record().moves == ("play ladder c2",)


def test_in_forced_colours_each_mark_and_choice_shows(desktop):
    player = desktop
    player.page.emulate_media(forced_colors="active")

    def looks(selector):
        style = "it => (({ outlineStyle, boxShadow, backgroundImage }) => outlineStyle + boxShadow + backgroundImage)"
        return player.page.locator(selector).first.evaluate(f"{style}(getComputedStyle(it))")

    player.set_up()
    assert looks("label:has([value=race])") != looks("label:has([value=coop])")
    player.open(position("c1 ladder vine", "a1"))
    assert looks(".chip.current") != looks(".chip:not(.current)")
    assert looks("[data-cell=b1]") != looks("[data-cell=g1]")
    player.press("tap-card", "ladder")
    player.cell("f5").hover()
    assert looks("[data-cell=c2]") != looks("[data-cell=g8]")
    assert looks("[data-value=ladder]") != looks("[data-value=vine]")


def test_a_laptop_shows_every_open_hand(desktop):
    desktop.open(position("a1 vine", "c1 lift", "e1 machete", mode="coop", deck=["vine"]))
    for name in ("Vine", "Lift", "Machete"):
        assert desktop.page.locator("#seats").get_by_text(name).is_visible()
