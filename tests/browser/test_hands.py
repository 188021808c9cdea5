"""People wobble, flick and drag crookedly."""

import json

import pytest
from playwright.sync_api import expect

from game.formats import link
from tests.browser import apis
from tests.browser.player import PHONE, SIZES, centre, with_deck
from tests.browser.scenes import ambush
from tests.games import FROZEN, position

TALL_PHONE = (390, 844)
FIVE_CARDS = position("g1 ladder lift wheel ledge vine", "a1")
LARGE_HAND = position("c1 ladder vine lift boulder club charm ledge wheel slip thief golem snake dodge", "a1")
ANDROID = "'Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/130.0.0.0 Mobile Safari/537.36'"
BACK_GESTURE_WIDTH = 32  # pixels from the edge of the screen
# Safari marks an entry that was made without a tap. Its Back skips all such, and the entry that they were made from.
# Whatever a test runs in the page counts for Chromium as a tap, so the real ones are noted here.
SAFARIS_HISTORY = """let isActive = false;
addEventListener("pointerup", () => (isActive = true), true);
addEventListener("popstate", () => (isActive = false), true);
Object.defineProperty(navigator, "userActivation", { get: () => ({ isActive }) });
const untapped = new Set(), here = () => navigation.currentEntry.index, { pushState } = History.prototype;
History.prototype.pushState = function (...given) {
  pushState.apply(this, given);
  isActive ? untapped.delete(here()) : untapped.add(here());
};
window.goBack = () => {
  let from = here();
  while (untapped.has(from)) from--;
  setTimeout(() => history.go(from - 1 - here()));
};"""


def drag(player, start, end, midway=lambda: None):
    """In a straight line."""
    spots = [[a + (b - a) * step / 8 for a, b in zip(start, end, strict=True)] for step in range(9)]
    player.touch(*[[spot] for spot in spots], before_lifting=midway)


def test_a_wobbly_tap_is_taken_once_as_the_finger_lifts_and_a_swipe_or_two_fingers_are_not(phone):
    phone.open(FIVE_CARDS)
    (x, y), end = centre(phone.cell("f1")), centre(phone.page.locator("button.end"))
    phone.touch([(x, y)], [(x + 4, y - 3)])
    assert phone.record().moves == ("step f1",)
    x, y = centre(phone.cell("e1"))
    phone.touch([(x, y), end])
    phone.touch(*[[(x, y - 20 * step)] for step in range(4)])
    assert phone.record().moves == ("step f1",)
    assert phone.page.locator(".warning").count() == 0


def test_any_drag_from_a_card_to_a_cell_lays_it(phone):
    player = phone.resize(*TALL_PHONE)
    for card, cell in [("wheel", "a2"), ("ladder", "f2"), ("vine", "a3"), ("ledge", "d12")]:
        player.open(FIVE_CARDS)
        drag(player, centre(player.page.locator(f"#hand [data-value={card}]")), centre(player.cell(cell)))
        [move] = player.record().moves
        assert move.startswith(f"play {card} {cell[0]}")


def test_the_tap_after_a_flick_is_not_spent_on_stopping_it(phone):
    phone.open(FIVE_CARDS)
    undo, (x, y) = centre(phone.page.locator("#undo")), centre(phone.page.locator("#hand [data-value=ladder]"))
    phone.touch(*[[(x + 25 * step, y - 50 * step)] for step in range(7)])
    phone.touch([undo])
    phone.page.wait_for_selector("#redo:not([aria-disabled])")
    assert phone.record().moves == ()


def test_a_card_dropped_on_a_rival_hits_and_a_rotation_ends_a_drag(phone):
    phone.open(position("c2 slip ladder", "e3", "e5", board=["ladder c2", "ladder e2", "ladder e4"]))
    card = phone.page.locator("#hand [data-value=ladder]")
    drag(
        phone,
        centre(card),
        centre(phone.cell("g6")),
        lambda: phone.resize(640, 360),
    )
    assert phone.record().moves == ()
    assert phone.page.locator("#ghost svg").count() == 0
    phone.page.set_viewport_size(PHONE["viewport"])
    drag(phone, centre(phone.page.locator("#hand [data-value=slip]")), centre(phone.cell("e3")))
    assert phone.record().moves == ("play slip p2",)


def test_arrows_at_the_edges_of_a_large_hand_lead_to_the_cards_that_are_out_of_view(phone):
    hand, cards = phone.with_resting().open(LARGE_HAND).page.locator("#hand"), phone.page.locator("#hand .card")
    is_arrow = "([x, y]) => document.elementFromPoint(x, y).id === 'hand'"
    for x, end in [(PHONE["viewport"]["width"] - 12, cards.last), (12, cards.first)]:
        expect(end).not_to_be_in_viewport()
        for tap in (phone.page.mouse.click, phone.page.mouse.dblclick):
            assert phone.page.evaluate(is_arrow, [x, centre(hand)[1]])
            tap(x, centre(hand)[1])
            phone.wait_until_rested()
        expect(end).to_be_in_viewport(ratio=0.99)
        assert not phone.page.evaluate(is_arrow, [x, centre(hand)[1]])
    assert phone.page.locator("#hand [aria-pressed=true]").count() == 0


def test_a_hand_too_large_for_its_frame_is_scrolled_by_dragging(phone):
    phone.open(LARGE_HAND)
    hand = phone.page.locator("#hand")
    x, y = centre(hand)
    drag(phone, (x + 100, y + 20), (x - 100, y - 20))
    assert hand.evaluate("hand => hand.scrollLeft + hand.scrollTop") > 20
    assert phone.page.locator("#hand [aria-pressed=true]").count() == 0


def test_what_was_missed_covers_no_cell_and_follows_what_to_do(phone):
    phone.open({"position": ambush(), "moves": ["play slip p2", "play charm"]})
    news, cliff = (phone.page.locator(id).bounding_box() for id in ("#news", "#board"))
    assert news["y"] >= cliff["y"] + cliff["height"]
    phone.sees("#words", "You can play a card, step or draw.Frog blocks Slip.")


def test_the_focus_stays_on_undo_after_the_last_one(desktop):
    desktop.open(ambush()).type("step c3")
    desktop.page.focus("#undo")
    desktop.page.keyboard.press("Enter")
    desktop.page.evaluate("() => new Promise(requestAnimationFrame)")
    assert desktop.record().moves == ()
    assert desktop.page.evaluate("() => document.activeElement.id") == "undo"


def test_a_button_looks_pressed_as_the_finger_lands_and_springs_back_though_no_click_follows(phone):
    button = phone.open(FIVE_CARDS).page.locator("button.end")
    shadow_on_landing = """(button) => {
      button.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true, pointerType: "touch" }));
      const { boxShadow } = getComputedStyle(button);
      button.dispatchEvent(new PointerEvent("pointercancel", { bubbles: true, pointerType: "touch" }));
      return boxShadow;
    }"""
    at_rest = button.evaluate("(button) => getComputedStyle(button).boxShadow")
    assert button.evaluate(shadow_on_landing) != at_rest
    expect(button).to_have_css("box-shadow", at_rest)
    assert phone.record().moves == ()


@pytest.fixture
def android(phone):
    yield apis.change(phone, {"navigator.userAgent": ANDROID})
    apis.put_back(phone)


def test_a_finger_of_no_size_must_slide_like_any_other(android):
    android.open(ambush(), reveal=False)
    for name in ("width", "height"):
        apis.change(android, {f"PointerEvent.prototype.{name}": "0"})
    android.touch([centre(android.page.locator("#reveal"))])
    expect(android.page.locator("#reveal[data-shows-how]")).to_be_visible()
    assert android.hand() == []
    assert android.reveal().hand() == ["ladder", "slip"]


@pytest.mark.parametrize("events", [("pointerdown", "pointerup", "click"), ("click",)], ids=["as a mouse", "bare"])
def test_talkback_presses_the_slider(android, events):
    android.open(ambush(), reveal=False)
    android.send("#reveal", *events, pointerType="mouse", pressure=0, detail=1)
    assert android.wait_for("table").hand() == ["ladder", "slip"]


@pytest.mark.parametrize("size", [(320, 568), *SIZES], ids=str)
def test_no_slide_starts_where_the_phone_would_take_it_for_back(phone, size):
    phone.resize(*size).open(ambush(), reveal=False)
    assert phone.page.locator("#reveal").bounding_box()["x"] >= BACK_GESTURE_WIDTH
    phone.press("show-seat", 1)
    assert phone.page.locator("#sheet .slider").bounding_box()["x"] >= BACK_GESTURE_WIDTH


def test_in_safari_back_from_a_links_game_closes_a_dialog_then_leaves_the_game_and_then_the_site(device, host):
    address = f"{host.url()}#{link.pack(json.dumps(with_deck(ambush())))}"
    player = device(SAFARIS_HISTORY, **PHONE).visit(address, "curtain")
    player.press("show-menu")
    player.page.evaluate("() => goBack()")
    expect(player.page.locator("#menu")).to_be_hidden()
    assert player.screen == "curtain"
    player.page.evaluate("() => goBack()")
    player.page.wait_for_url(lambda url: "#" not in url)
    assert player.page.url == host.url()
    player.wait_for("start").page.evaluate("() => goBack()")
    player.page.wait_for_url("about:blank")


def test_a_tap_takes_the_keyboards_ring_away(phone):
    ring = "() => getComputedStyle(document.activeElement).outlineStyle"
    phone.open(FIVE_CARDS).page.keyboard.press("ArrowUp")
    assert phone.page.evaluate(ring) == "solid"
    phone.tap("[data-cell=f1]")
    phone.sees("#log", "steps to f1")
    assert phone.page.evaluate(ring) == "none"


def test_a_touch_that_stops_a_panning_cliff_is_no_tap(phone):
    deck = {**FROZEN.data, "board": {"columns": 15, "rows": 30}}
    phone.open({"position": position("c1 vine", "a1"), "deck": deck})
    phone.page.locator("[data-cell=d1]").evaluate("""(cell) => {
      const send = (type) => cell.dispatchEvent(new PointerEvent(type, { bubbles: true, pointerType: "touch" }));
      ["pointerdown", "pointercancel"].forEach(send);
      document.querySelector("#frame").dispatchEvent(new Event("scroll"));
      ["pointerdown", "pointerup"].forEach(send);
    }""")
    assert phone.record().moves == ()
    phone.page.wait_for_timeout(300)
    phone.tap("[data-cell=d1]")
    assert phone.record().moves == ("step d1",)


def test_a_tap_does_nothing_to_a_field_that_it_puts_under_the_finger(phone):
    phone.press("show-menu")
    spot = centre(phone.page.locator("#sound"))
    phone.press("close-dialog")
    phone.page.evaluate(
        "() => document.querySelector('#title').append(document.querySelector('#settings').cloneNode())"
    )
    opener = phone.page.locator("#title button")
    opener.evaluate(
        "(it, [x, y]) => (it.style.cssText = `position: fixed; z-index: 9; left: ${x - 20}px; top: ${y - 20}px`)", spot
    )
    phone.touch([spot])
    opener.evaluate("it => it.remove()")
    expect(phone.page.locator("#sound")).to_be_visible()
    expect(phone.page.locator("#sound")).to_be_checked()
