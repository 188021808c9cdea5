"""Whole games between browser profiles, with links that come twice, late, out of order and cut off."""

import pytest

from game.bots.levels import choose
from game.formats.reading import read_record
from game.rules.notation import write_move
from game.rules.view import view_of
from tests.browser.player import PHONE
from tests.browser.scenes import ambush
from tests.browser.test_whole_games import FIXED_DEAL

SHARE_SHEET = "navigator.share = async ({ url }) => { window.shared = url }"
# It has no share sheet, and refuses the clipboard. The spy notes what is copied, and during which event.
WEB_VIEW = """delete Navigator.prototype.share;
Clipboard.prototype.writeText = () => Promise.reject(new DOMException("No", "NotAllowedError"));
addEventListener("pointerup", () => (window.during = "the tap"), true);
addEventListener("pointerup", () => (window.during = ""));
addEventListener("copy", ({ target }) => (window.copied = [target.value, window.during]));"""


def send(player):
    player.press("send-turn")
    address = player.page.input_value("#shared-link")
    player.sees("#sheet-status", "Passed on")
    assert player.page.evaluate("() => shared") == address
    assert player.page.locator(".qr svg").count() == 1
    player.press("close-dialog")
    return address


def follow(player, address):
    """In the running page, until it has the link's moves."""
    player.page.goto(address)
    player.page.wait_for_function("() => history.state?.link === location.hash || !location.hash")


def paste(player, address):
    player.tap("[data-action=show-link-form]")
    player.page.fill("#pasted-link", f"Your move! ({address})")
    player.page.press("#pasted-link", "Enter")
    player.page.wait_for_selector("#sheet", state="hidden")


def upset(player, first, last):
    kept = player.record().moves
    for address, words in [(last[:-25], "cut off"), (first, "")]:
        follow(player, address)
        player.sees("#sheet[open]", words)
        player.press("close-dialog")
    follow(player, last)
    player.sees("#notice", "You have this already")
    assert player.record().moves == kept


@pytest.mark.sweep
@pytest.mark.parametrize(("mode", "seats"), [("race", 3), ("coop", 2)])
def test_a_whole_game_by_links(device, host, mode, seats):
    players = [device(SHARE_SHEET, **PHONE) for _ in range(seats)]
    player = players[0].visit(host.url()).without_resting()
    player.patch(*FIXED_DEAL)
    player.set_up().tap(f"[value={mode}]")
    player.tap(f"[name=players][value='{seats}']")
    player.tap("#more summary")
    player.tap("[name=auto-end]")
    if mode == "race":
        player.tap("[name=cliff][value=hill]")
    for name, value in [("first", "1"), *((f"bot-{seat + 1}", "away") for seat in range(1, seats))]:
        player.page.select_option(f"[name={name}]", value)
    player.tap("#new-game")
    player.wait_for("table")
    sent = []
    while (state := player.wait_until_asked().record().last_state()).result is None:
        if player is players[state.to_act]:
            player.type(write_move(choose(view_of(state, state.to_act), "normal", 0), state.cliff.grid))
            continue
        sent.append(send(player))
        player = players[state.to_act]
        if player.page.url == "about:blank":
            player.page.goto(sent[-1])
            player.wait_for("curtain").without_resting().reveal()
        else:
            (paste if len(sent) == seats else follow)(player, sent[-1])
        if len(sent) in (5, 6):
            upset(player, sent[0], sent[-1])
        if mode == "race":
            player.wait_until_asked()
            assert set(player.hand()) == {card.id for card in state.hands[state.to_act]}
    result = send(player.wait_for("over"))
    for other in players:
        follow(other, result)
        assert other.wait_for("over").record().moves == read_record(result).moves
        assert len(other.saved_texts()) == 1


def test_a_turn_goes_to_another_device_and_back(desktop, phone):
    for player in (desktop, phone):
        player.page.evaluate(f"() => {{ {SHARE_SHEET} }}")
    desktop.open(ambush()).press("show-seat", 1)
    desktop.press("hand-over", "1 away")
    desktop.type("step c3", "end")
    phone.page.goto(send(desktop))
    phone.sees("#curtain", "This link is for Frog")
    assert phone.reveal().hand() == ["charm"]
    phone.type("end")
    paste(desktop, send(phone))
    assert desktop.wait_until_asked().hand() == ["ladder", "slip"]
    assert desktop.record().moves == ("step c3", "end", "end")
    for player in (desktop, phone):
        player.page.evaluate("() => delete navigator.share")


@pytest.mark.sweep
def test_in_a_chat_apps_browser_the_link_stays_and_copying_works(device, host):
    desktop = device().visit(host.url())
    desktop.open(ambush()).press("show-seat", 1)
    desktop.press("hand-over", "1 away")
    desktop.type("end")
    desktop.press("send-turn")
    address = desktop.page.input_value("#shared-link")
    player = device(WEB_VIEW, **PHONE).visit(address, "curtain").reveal()
    player.page.goto(address)
    player.sees("#notice", "You have this already")
    player.type("end")
    player.page.reload()
    player.wait_for("table").wait_until_asked()
    assert player.page.url == address
    assert not player.page.is_visible("#sheet")
    player.press("send-turn")
    player.sees("#sheet-status", "Copied")
    assert player.page.evaluate("() => copied") == [player.page.input_value("#shared-link"), "the tap"]
    player.page.go_back()
    player.sees("#prompt", "Sent. Waiting for Parrot")
    player.page.go_back()
    player.wait_for("start").sees("#resume", "Waiting for Parrot")
    assert "#" not in player.page.url
