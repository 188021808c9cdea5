"""People wobble, flick and drag crookedly."""

import re

from playwright.sync_api import expect

from tests.browser.player import PHONE, centre
from tests.browser.scenes import ambush
from tests.games import FROZEN, position

TALL_PHONE = (390, 844)
FIVE_CARDS = position("g1 ladder lift wheel ledge vine", "a1")
LARGE_HAND = position("c1 ladder vine lift boulder club charm ledge wheel slip thief golem snake dodge", "a1")
COUNT_CLICKS = "() => { window.clicks = 0; window.onclick = () => { clicks++ } }"


def drag(player, start, end, midway=lambda: None):
    """In a straight line."""
    spots = [[a + (b - a) * step / 8 for a, b in zip(start, end, strict=True)] for step in range(9)]
    player.touch(*[[spot] for spot in spots], before_lifting=midway)


def test_a_wobbly_tap_is_taken_once_as_the_finger_lifts_and_a_swipe_or_two_fingers_are_not(phone):
    phone.open(FIVE_CARDS)
    phone.page.evaluate(COUNT_CLICKS)
    (x, y), end = centre(phone.cell("f1")), centre(phone.page.locator("button.end"))
    phone.touch([(x, y)], [(x + 4, y - 3)])
    assert (phone.record().moves, phone.page.evaluate("() => clicks")) == (("step f1",), 0)
    x, y = centre(phone.cell("e1"))
    phone.touch([(x, y), end])
    phone.touch(*[[(x, y - 20 * step)] for step in range(4)])
    assert (phone.record().moves, phone.page.locator(".warning").count()) == (("step f1",), 0)


def test_a_touch_is_left_to_the_browser_after_a_key_and_while_the_cliff_pans(phone):
    deck = {**FROZEN.data, "board": {"columns": 15, "rows": 30}}
    phone.open({"position": position("c1 vine", "a1"), "deck": deck}).page.evaluate(COUNT_CLICKS)
    phone.page.keyboard.press("ArrowUp")
    assert phone.page.locator(":focus-visible").count() == 1
    phone.tap("[data-cell=d1]")
    phone.sees("#log", "steps to d1")
    assert (phone.page.locator(":focus-visible").count(), phone.page.evaluate("() => clicks")) == (0, 1)
    pan = "() => { document.querySelector('#frame').scrollTop -= 2; return new Promise(requestAnimationFrame) }"
    phone.touch([centre(phone.cell("e3"))], before_lifting=lambda: phone.page.evaluate(pan))
    phone.page.wait_for_function("() => clicks === 2")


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
    assert (phone.record().moves, phone.page.locator("#ghost svg").count()) == ((), 0)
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


def test_what_was_missed_covers_no_cell_and_leads_to_the_log(phone):
    phone.open({"position": ambush(), "moves": ["play slip p2", "play charm"]})
    news, cliff = (phone.page.locator(id).bounding_box() for id in ("#news", "#board"))
    assert news["y"] >= cliff["y"] + cliff["height"]
    phone.tap("#news")
    phone.sees("#sheet", "Slip is blocked")
    assert phone.record().moves == ("play slip p2", "play charm")


def test_the_focus_stays_on_undo_after_the_last_one(desktop):
    desktop.open(ambush()).type("step c3")
    desktop.page.focus("#undo")
    desktop.page.keyboard.press("Enter")
    desktop.page.evaluate("() => new Promise(requestAnimationFrame)")
    assert (desktop.record().moves, desktop.page.evaluate("() => document.activeElement.id")) == ((), "undo")


def test_a_button_looks_pressed_as_the_finger_lands_and_springs_back_though_no_click_follows(phone):
    button = phone.open(FIVE_CARDS).page.locator("button.end")
    shadow_on_landing = """(button) => {
      button.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true, pointerType: "touch" }));
      const { boxShadow } = getComputedStyle(button);
      button.dispatchEvent(new PointerEvent("pointercancel", { bubbles: true, pointerType: "touch" }));
      return boxShadow;
    }"""
    assert "inset" in button.evaluate(shadow_on_landing)
    expect(button).not_to_have_css("box-shadow", re.compile("inset"))
    assert phone.record().moves == ()
