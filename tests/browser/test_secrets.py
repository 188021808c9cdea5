"""Two games that differ only in hidden cards give the same page."""

import difflib

from tests.browser.scenes import ambush, with_questions
from tests.games import position

HIDE_TAB = """() => {
  Object.defineProperty(document, "hidden", { value: true, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
  delete document.hidden;
}"""
# Attributes are sorted, since their order depends on what the page showed earlier. A pressed look passes by itself.
ALL_MARKUP = """() => Array.from(document.querySelectorAll("#game, #spoken, #notice, dialog"), function written(node) {
  if (!node.attributes) return node.data;
  const attributes = Array.from(node.attributes, ({ name, value }) => `${name}=${value}`);
  const lasting = attributes.filter((it) => it !== "data-pressed=").sort();
  return `<${node.tagName} ${lasting}>${Array.from(node.childNodes, written).join("")}</>`;
})"""


def page_of(player):
    player.wait_until_asked()
    return player.page.evaluate(ALL_MARKUP), player.page.locator("body").aria_snapshot(), list(player.console)


def test_nothing_depends_on_cards_that_the_holder_may_not_know(desktop):
    def sit_through(held, deck):
        start = position("c2 slip ladder", f"e3 {held}", "g1 thief", board=["ladder c2", "ladder e2"], deck=deck)
        player = desktop.open(with_questions(start), reveal=False)
        pages = [page_of(player)]
        pages.append(page_of(player.reveal()))
        player.type("play slip p2")
        pages.append(page_of(player.wait_for("curtain")))
        player.reveal().type("pass")
        pages.append(page_of(player.wait_for("curtain")))
        player.reveal().type("end")
        player.reveal().press("tap-card", held.split()[-1])  # Looked at, laid and taken back: still a secret.
        player.tap("[data-cell=a6]")
        player.press("undo")
        player.type("draw", "end")
        player.reveal().type("play thief p2")
        player.press("press-move", "pass")
        player.reveal().type("end")
        pages.append(page_of(player.wait_for("curtain")))
        player.reveal()
        for action, value in [("show-seat", 1), ("show-seat", 2), ("show-deck", None)]:
            player.press(action, value)
            pages.append(page_of(player))
            player.press("close-dialog")
        pages.append(page_of(player.from_menu("#open-log")))
        player.press("close-dialog")
        return pages

    one = sit_through("charm vine", ["lift", "wheel", "golem", "club"])
    other = sit_through("snake boulder", ["dodge", "ledge", "bridge", "vine"])
    assert one == other, "\n".join(difflib.unified_diff(str(one).split("<"), str(other).split("<"), n=0))
    assert one[0] != one[1]


def test_the_curtain_drops_when_the_tab_is_hidden(desktop):
    desktop.open(ambush()).press("show-seat", 0)
    desktop.page.evaluate(HIDE_TAB)
    assert desktop.screen == "curtain"
    assert desktop.hand() == []
    assert "Slip" not in desktop.page.inner_html("#sheet") + desktop.page.inner_html("#game") + desktop.page.inner_html(
        "#spoken"
    )


def test_anybody_can_look_at_their_own_hand_from_the_curtain(phone):
    phone.open(ambush(), reveal=False).press("show-seat", 1)
    phone.slide("#sheet .slider")
    phone.sees("#holder", "Frog")
    assert phone.hand() == ["charm"]
    phone.type("draw")
    assert phone.record().moves == ()
    phone.press("cover")
    assert phone.screen == "curtain"
    assert phone.hand() == []


def test_open_hands_have_no_curtains(phone):
    phone.open({"position": ambush("vine"), "table": {"open_hands": True}}, reveal=False)
    phone.type("play slip p2", "end")
    phone.sees("#hand", "Vine")
    assert phone.screen == "table"
