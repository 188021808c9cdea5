"""Typing, tapping and scrolling in the editor. A finger stays where it is, so these tap places and not elements."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import centre

PAINTED = """cells => cells.filter(cell => cell.children.length).map(cell => cell.ariaLabel.split(" ")[0])"""


def open_editor(player):
    player.from_menu("#own-decks").press("new-deck", "monsoon")
    return player


def open_bare_cliff(player):
    open_editor(player).press("open-cliff")
    player.press("copy-cliff", "bare")
    return player


def place_of(player, selector):
    control = player.page.locator(selector)
    control.evaluate("it => it.scrollIntoView({ block: 'center', inline: 'nearest' })")
    return centre(control)


def tap_at(player, place):
    (player.page.touchscreen.tap if player.has_touch else player.page.mouse.click)(*place)


def square(name):
    return f'.canvas [aria-label^="{name} "]'


def painted(player):
    return player.page.locator(".canvas button").evaluate_all(PAINTED)


def sides(player):
    return player.page.input_value("#edit-columns"), player.page.input_value("#edit-rows")


def type_over(player, field, text):
    player.tap(field)
    player.page.keyboard.press("ControlOrMeta+a")
    player.page.keyboard.type(text)


@pytest.fixture(params=["phone", "desktop"])
def player(request):
    return request.getfixturevalue(request.param)


def test_a_number_is_typed_digit_by_digit(player):
    open_bare_cliff(player)
    type_over(player, "#edit-rows", "10")
    type_over(player, "#edit-columns", "12")
    assert sides(player) == ("12", "10")
    assert player.page.locator(".canvas button").count() == 12 * 9


def test_a_number_that_is_too_small_is_raised_once_its_field_is_left(phone):
    type_over(open_bare_cliff(phone), "#edit-rows", "1")
    assert sides(phone) == ("8", "1")
    phone.page.keyboard.press("Tab")
    assert sides(phone) == ("8", "2")


@pytest.mark.parametrize(("by", "taps", "rows"), [(1, 3, "15"), (-1, 10, "2")])
def test_a_button_that_counts_rows_stays_under_the_finger(player, by, taps, rows):
    place = place_of(open_bare_cliff(player), f'[data-value="rows {by}"]')
    for _ in range(taps):
        tap_at(player, place)
    assert sides(player) == ("8", rows)


def test_a_form_that_gets_shorter_does_not_slide_down(desktop):
    fewer = open_bare_cliff(desktop).page.locator('[data-value="rows -1"]')
    desktop.page.evaluate("() => { document.querySelector('#editor-body').scrollTop = 30 }")
    place = centre(fewer)
    for _ in range(10):
        tap_at(desktop, place)
    assert centre(fewer) == place


def test_a_switch_that_makes_a_card_free_stays_under_the_finger(phone):
    open_editor(phone).tap('.deck-cards .card:has-text("Slip")')
    phone.page.select_option("#edit-only", "coop")
    place = place_of(phone, "#edit-trap")
    tap_at(phone, place)
    expect(phone.page.locator("#edit-cost")).to_be_attached()
    assert centre(phone.page.locator("#edit-trap")) == place


def test_a_wide_cliff_stays_where_it_was_scrolled_to(phone):
    open_bare_cliff(phone).page.fill("#edit-columns", "12")
    place_of(phone, square("l10"))
    for place in [centre(phone.page.locator(square(name))) for name in ("l11", "l10", "l9")]:
        tap_at(phone, place)
    assert painted(phone) == ["l11", "l10", "l9"]


def test_the_usual_cliff_fits_a_small_phone(phone):
    open_editor(phone).press("open-cliff")
    expect(phone.page.locator(square("h11"))).to_be_in_viewport(ratio=1)


def test_the_keyboard_stays_on_the_square_that_it_paints(desktop):
    open_bare_cliff(desktop).page.focus(square("c5"))
    for key in ("Enter", "Tab", "Enter"):
        desktop.page.keyboard.press(key)
    assert painted(desktop) == ["c5", "d5"]


def test_rows_that_were_cut_off_come_back_with_their_painting(phone):
    open_bare_cliff(phone).tap(square("b11"))
    type_over(phone, "#edit-rows", "6")
    phone.tap(square("c3"))
    type_over(phone, "#edit-rows", "12")
    assert painted(phone) == ["b11", "c3"]
