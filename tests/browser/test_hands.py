"""People tap twice and drag crookedly."""

import re
from itertools import cycle

import pytest
from playwright.sync_api import expect

from game.formats.record import Table
from tests.browser.player import PHONE, SIZES, centre, taps_for
from tests.browser.scenes import ambush
from tests.games import FROZEN, JUNGLE, decisions, played, position

TALL_PHONE = (390, 844)
FIVE_CARDS = position("g1 ladder lift wheel ledge vine", "a1")
LARGE_HAND = position("c1 ladder vine lift boulder club charm ledge wheel slip thief golem snake dodge", "a1")
# A whole game, run in the page for speed. Each tap is a finger's events at its button's middle, edge or corner. Then,
# once the page has answered and with the shield ignored, it looks at what a second tap on that spot would meet.
TAP_AND_LOOK = """async ([selectors, [across, down]]) => {
  const rest = async () => { while (document.querySelector("#dock[aria-busy]")) await new Promise(setTimeout) };
  async function tap(selector) {
    const target = document.querySelector(selector);
    target.scrollIntoView({ block: "nearest", inline: "nearest" });
    const { left, top, width, height } = target.getBoundingClientRect();
    const [clientX, clientY] = [left + width * across, top + height * down];
    if (!document.elementFromPoint(clientX, clientY)) throw new Error(`${selector} is off the screen`);
    const touch = { bubbles: true, detail: 1, clientX, clientY, pointerType: "touch", isPrimary: true };
    for (const type of ["pointerdown", "pointerup"]) target.dispatchEvent(new PointerEvent(type, touch));
    const changedTouches = [new Touch({ identifier: 0, target, clientX, clientY })];
    const lift = new TouchEvent("touchend", { bubbles: true, cancelable: true, changedTouches });
    if (target.dispatchEvent(lift)) target.dispatchEvent(new PointerEvent("click", touch));
    await rest();
    for (const animation of document.querySelector("#curtain").getAnimations()) animation.finish();
    const under = document.elementsFromPoint(clientX, clientY).find((node) => node.id !== "shield").closest("button");
    const action = under?.dataset.action;
    const isQuiet = /^play (?!slip|thief|trouble|club|charm|look|dodge)|^offer|^retire/.test(under?.dataset.value);
    if (isQuiet || !/reveal|peek|take-blow|hand-over|rematch|^delete|press-move/.test(action ?? "")) return;
    const wasAsked = document.querySelector(".warning"), words = `${selector}, then ${under.textContent}`;
    if (!wasAsked && under.matches(".end, .draw")) under.dispatchEvent(new PointerEvent("click", touch));
    if (wasAsked || !document.querySelector(".warning")) throw new Error(words);  // It may only ask "Are you sure?"
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape", bubbles: true }));
  }
  if (document.documentElement.dataset.screen === "curtain" && !selectors[0].includes("seat")) await tap("#reveal");
  for (const selector of selectors) await tap(selector);
  if (document.querySelector(".warning")) await tap(selectors.at(-1));
}"""


COUNT_CLICKS = "() => { window.clicks = 0; addEventListener('click', () => clicks++) }"


def touch(player, *moments, before_lifting=lambda: None):
    """Each moment is where the fingers are. Then they lift."""
    session = player.page.context.new_cdp_session(player.page)
    for number, spots in enumerate(moments):
        points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(spots)]
        session.send(
            "Input.dispatchTouchEvent", {"type": "touchMove" if number else "touchStart", "touchPoints": points}
        )
        player.page.evaluate("() => new Promise(requestAnimationFrame)")
    before_lifting()
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    player.page.evaluate("() => new Promise(requestAnimationFrame)")


def drag(player, start, end, midway=lambda: None):
    """In a straight line."""
    player.wait_until_unshielded()
    spots = [[a + (b - a) * step / 8 for a, b in zip(start, end, strict=True)] for step in range(9)]
    touch(player, *[[spot] for spot in spots], before_lifting=midway)


@pytest.mark.parametrize(("width", "height"), SIZES)
def test_no_tap_of_a_whole_game_brings_anything_final_under_the_finger(phone, width, height):
    player = phone.resize(width, height)
    spots = cycle([(0.5, 0.5), (0.9, 0.15), (0.1, 0.85), (0.5, 0.1), (0.85, 0.9)])
    for mode, players, options in [("race", 3, {"quick_interrupts": width % 20 == 0}), ("coop", 2, {})]:
        record = played(mode, players, width, deck=JUNGLE)[0]
        player.open(record._replace(moves=(), table=Table(record.table.players, **options)).to_data(), reveal=False)
        for state, move in decisions(record):
            player.page.evaluate(TAP_AND_LOOK, [taps_for(move, state, has_touch=True), next(spots)])
        assert player.wait_for("over").record().moves == record.moves
        player.page.evaluate(TAP_AND_LOOK, [["[data-action=rematch]"], next(spots)])
    player.open(ambush(), reveal=False)
    seat, close = '[data-action=tap-seat][data-value="1"]', "#close-sheet"
    for spot in [(0.5, 0.5), (0.97, 0.9)]:
        player.page.evaluate(TAP_AND_LOOK, [[seat, close], spot])
    player.page.evaluate(TAP_AND_LOOK, [[seat, "[data-action=peek]", "[data-action=cover]"], (0.5, 0.5)])
    player.leave()
    for taps in (["#saves", "[data-action=ask-delete]", close], ["#new-game"]):
        player.page.evaluate(TAP_AND_LOOK, [taps, (0.5, 0.5)])


def test_a_real_second_tap_shows_no_hand_and_spends_no_card(phone):
    player = phone.resize(*TALL_PHONE).with_motion()

    def tap_twice(selector, pause):
        player.wait_until_unshielded()
        box = player.page.locator(selector).bounding_box()
        for _ in range(2):
            player.page.touchscreen.tap(box["x"] + box["width"] * 0.8, box["y"] + box["height"] / 2)
            player.page.wait_for_timeout(pause)
        player.wait_until_asked()

    for pause in (100, 500, 1000):
        player.open(position("c1 ladder", "e1 golem", "g1 snake", actions=0))
        tap_twice("[data-value=end]", pause)
        assert (player.screen, player.hand()) == ("curtain", [])
        player.open({"position": position("c5 charm", "a1", board=["vine c3", "boulder c6 p2"]), "moves": ["end"]})
        tap_twice("[data-value=pass]", pause)
        assert player.record().moves == ("end", "pass")


def test_a_wobbly_tap_is_taken_once_as_the_finger_lifts_and_a_swipe_or_two_fingers_are_not(phone):
    phone.open(FIVE_CARDS).wait_until_unshielded()
    phone.page.evaluate(COUNT_CLICKS)
    (x, y), end = centre(phone.cell("f1")), centre(phone.page.locator("button.end"))
    touch(phone, [(x, y)], [(x + 4, y - 3)])
    assert (phone.record().moves, phone.page.evaluate("() => clicks")) == (("step f1",), 0)
    phone.wait_until_unshielded()
    x, y = centre(phone.cell("e1"))
    touch(phone, [(x, y), end])
    touch(phone, *[[(x, y - 20 * step)] for step in range(4)])
    assert (phone.record().moves, phone.page.locator(".warning").count()) == (("step f1",), 0)


def test_a_touch_is_left_to_the_browser_after_a_key_and_while_the_cliff_pans(phone):
    deck = {**FROZEN.data, "board": {"columns": 15, "rows": 30}}
    phone.open({"position": position("c1 vine", "a1"), "deck": deck}).page.evaluate(COUNT_CLICKS)
    phone.page.keyboard.press("ArrowUp")
    assert phone.page.locator(":focus-visible").count() == 1
    phone.tap("[data-cell=d1]")
    phone.sees("#log", "steps to d1")
    assert (phone.page.locator(":focus-visible").count(), phone.page.evaluate("() => clicks")) == (0, 1)
    phone.wait_until_unshielded()
    pan = "() => { document.querySelector('#frame').scrollTop -= 2; return new Promise(requestAnimationFrame) }"
    touch(phone, [centre(phone.cell("e3"))], before_lifting=lambda: phone.page.evaluate(pan))
    phone.page.wait_for_function("() => clicks === 2")


def test_any_drag_from_a_card_to_a_cell_lays_it(phone):
    player = phone.resize(*TALL_PHONE)
    for card, cell in [("wheel", "a2"), ("ladder", "f2"), ("vine", "a3"), ("ledge", "d12")]:
        player.open(FIVE_CARDS)
        drag(player, centre(player.page.locator(f"#hand [data-value={card}]")), centre(player.cell(cell)))
        [move] = player.record().moves
        assert move.startswith(f"play {card} {cell[0]}")


def test_the_tap_after_a_flick_is_not_spent_on_stopping_it(phone):
    phone.open(FIVE_CARDS).wait_until_unshielded()
    undo, (x, y) = centre(phone.page.locator("#undo")), centre(phone.page.locator("#hand [data-value=ladder]"))
    touch(phone, *[[(x + 25 * step, y - 50 * step)] for step in range(7)])
    touch(phone, [undo])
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
    assert (phone.record().moves, phone.page.locator("#ghost svg").count()) == ((), 0)
    phone.page.set_viewport_size(PHONE["viewport"])
    drag(phone, centre(phone.page.locator("#hand [data-value=slip]")), centre(phone.cell("e3")))
    assert phone.record().moves == ("play slip p2",)


def test_arrows_at_the_edges_of_a_large_hand_lead_to_the_cards_that_are_out_of_view(phone):
    hand, cards = phone.open(LARGE_HAND).page.locator("#hand"), phone.page.locator("#hand .card")
    phone.wait_until_unshielded()
    is_arrow = "([x, y]) => document.elementFromPoint(x, y).id === 'hand'"
    for x, end in [(PHONE["viewport"]["width"] - 12, cards.last), (12, cards.first)]:
        expect(end).not_to_be_in_viewport()
        for tap in (phone.page.mouse.click, phone.page.mouse.dblclick):
            assert phone.page.evaluate(is_arrow, [x, centre(hand)[1]])
            tap(x, centre(hand)[1])
            phone.wait_until_unshielded()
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


def test_what_was_missed_covers_no_cell_and_leads_to_the_log(phone):
    phone.open({"position": ambush(), "moves": ["play slip p2", "play charm"]})
    news, cliff = (phone.page.locator(id).bounding_box() for id in ("#news", "#board"))
    assert news["y"] >= cliff["y"] + cliff["height"]
    phone.tap("#news")
    phone.sees("#sheet", "Slip is cancelled")
    assert phone.record().moves == ("play slip p2", "play charm")


def test_the_focus_stays_on_undo_after_the_last_one(desktop):
    desktop.open(ambush()).type("step c3")
    desktop.page.focus("#undo")
    desktop.page.keyboard.press("Enter")
    desktop.page.evaluate("() => new Promise(requestAnimationFrame)")
    assert (desktop.record().moves, desktop.page.evaluate("() => document.activeElement.id")) == ((), "undo")


def test_a_button_looks_pressed_as_the_finger_lands_and_springs_back_though_no_click_follows(phone):
    button = phone.open(FIVE_CARDS).page.locator("button.end")
    phone.wait_until_unshielded()
    shadow_on_landing = """(button) => {
      button.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true, pointerType: "touch" }));
      const { boxShadow } = getComputedStyle(button);
      button.dispatchEvent(new PointerEvent("pointercancel", { bubbles: true, pointerType: "touch" }));
      return boxShadow;
    }"""
    assert "inset" in button.evaluate(shadow_on_landing)
    expect(button).not_to_have_css("box-shadow", re.compile("inset"))
    assert phone.record().moves == ()
