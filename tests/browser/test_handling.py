import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import centre
from tests.browser.scenes import CROWDED, ONE_STEP_LEFT, SIMPLE
from tests.games import position, recorded
from tests.tools.test_structure import ROOT

SPY = """() => {
if (window.calls) return (calls.length = 0);
window.calls = [];
for (const [owner, name] of [[Element, "animate"], [AudioContext, "createOscillator"]]) {
  const real = owner.prototype[name];
  owner.prototype[name] = function (...given) {
    calls.push([name, given[1]?.duration]);
    return real.apply(this, given);
  };
}
WakeLock.prototype.request = async () => (calls.push(["wake"]), { release: async () => calls.push(["sleep"]) });
}"""
# The page as the first frame after a tap will show it.
TAP_AND_FREEZE = """(target) => {
  const touch = { bubbles: true, detail: 1, pointerType: "touch" };
  for (const type of ["pointerdown", "pointerup", "click"]) target.dispatchEvent(new PointerEvent(type, touch));
  const parts = [".card[aria-pressed=true]", ".place", "#ghost svg", "#pieces svg"];
  return {
    words: document.querySelector("#prompt").textContent,
    shown: parts.filter((it) => document.querySelector(it)),
    saves: Object.values(localStorage).join(),
  };
}"""


def calls(player, name):
    return [rest for called, *rest in player.page.evaluate("() => calls") if called == name]


def test_a_finger_sees_the_ghost_before_the_card_is_laid(phone):
    phone.open(SIMPLE).press("tap-card", "ladder")
    phone.tap("[data-cell=d1]")
    phone.sees("#prompt", "cannot go on the ground")
    phone.tap("[data-cell=f2]")
    assert phone.page.locator("#ghost svg").count() == 1
    assert phone.record().moves == ()
    phone.tap("[data-cell=f3]")
    assert phone.record().moves == ("play ladder f2",)
    phone.press("tap-card", "charm")
    phone.sees("#prompt", "Keep Charm until")


def test_a_tap_is_answered_and_saved_at_once_and_its_words_follow(phone):
    phone.page.evaluate(SPY)
    player = phone.with_motion().open(SIMPLE)
    chosen = [".card[aria-pressed=true]", ".place", "#ghost svg"]
    for selector, shown in [
        ("#hand [data-value=ladder]", chosen),
        ("[data-cell=f2]", chosen),
        ("[data-value='play ladder f2']", [*chosen, "#pieces svg"]),
    ]:
        words = player.page.text_content("#prompt")
        first = player.page.locator(selector).evaluate(TAP_AND_FREEZE)
        assert first["shown"] == shown
        assert first["words"] == words
        player.wait_until_asked()
        assert player.page.text_content("#prompt") != words
    assert "play ladder f2" in first["saves"]
    assert player.page.locator("#ghost svg, .place").count() == 0
    player.sees("#spoken", "Parrot lays Ladder on f2")
    player.page.wait_for_function("() => calls.some(([name]) => name === 'createOscillator')")


def test_a_tap_cuts_an_animation_short_and_its_own_move_is_shown(phone):
    player = phone.with_motion().open(SIMPLE)
    player.patch("ui.browser.device:BrowserDevice.sleep", "lambda *_: asyncio.sleep(3600)")
    player.type("play ladder c2")
    player.wait_until_asked()
    first = player.cell("c2").evaluate(TAP_AND_FREEZE)
    assert "step c2" in first["saves"]
    assert player.page.locator("#pieces .face").evaluate("face => face.getAnimations().length") == 0
    player.sees("#spoken", "Parrot steps to c2")
    player.page.evaluate("() => document.querySelector('#climbers .sprite').getAnimations()[0].finished")
    assert centre(player.page.locator("#climbers .sprite").first) == pytest.approx(centre(player.cell("c2")), abs=2)


def test_a_job_that_fails_after_a_frame_is_reported_and_stops_no_other(desktop):
    code = """
        from ui.browser import dom
        errors = []
        dom.on_error, usual = errors.append, dom.on_error
        dom.after_paint(lambda: 1 / 0)
        await dom.next_frame()
        dom.on_error = usual
        repr(errors)
    """
    assert "ZeroDivisionError" in desktop.python(code)


def test_a_ghost_follows_the_mouse_and_goes_back_when_that_leaves_the_cliff(desktop):
    desktop.open(SIMPLE).press("tap-card", "ladder")
    ghost = desktop.page.locator("#ghost")
    for _ in range(2):
        desktop.cell("d4").hover()
        assert centre(ghost) == pytest.approx(centre(desktop.cell("d4")), abs=2)
        desktop.page.hover("#undo", force=True)
        assert centre(ghost) == pytest.approx(centre(desktop.cell("c2")), abs=2)


def test_dragging_with_a_mouse(desktop):
    mouse = desktop.open(SIMPLE).page.mouse
    mouse.move(*centre(desktop.page.locator("[data-value=ladder]")))
    mouse.down()
    mouse.move(*centre(desktop.cell("d4")), steps=5)
    assert desktop.page.locator("#ghost svg").count() == 1
    mouse.up()
    assert desktop.record().moves == ("play ladder d4",)


def test_a_dragged_card_rides_above_the_finger(phone):
    (x, y), (end_x, end_y) = centre(phone.open(SIMPLE).page.locator("[data-value=ladder]")), centre(phone.cell("c2"))

    def check_ghost():
        ghost = phone.page.locator("#ghost .face").bounding_box()
        assert ghost["y"] + ghost["height"] < end_y + 4

    phone.touch([(x, y)], [(x, y - 30)], [(x, y - 60)], [(end_x, end_y + 4)], before_lifting=check_ghost)
    phone.sees("#log", "Parrot lays Ladder on c3")


def test_the_last_draw_is_warned_of(phone):
    phone.open(position("c1", mode="coop", deck=["vine", "lift"])).sees("#pile-deck", "2")
    phone.press("press-move", "draw")
    phone.sees("#prompt", "last cards")
    assert phone.record().moves == ()


def test_undo_and_redo(desktop):
    desktop.open(SIMPLE).type("draw")
    expect(desktop.page.locator("#undo")).to_be_disabled()
    desktop.type("play ladder c2")
    desktop.press("undo")
    assert desktop.record().moves == ("draw",)
    assert desktop.page.locator("#pieces > *").count() == 0
    desktop.press("redo")
    assert desktop.record().moves == ("draw", "play ladder c2")


def test_what_is_coming_is_marked(desktop):
    desktop.open(CROWDED)
    assert "a hazard is coming" in desktop.cell("c5").get_attribute("aria-label")
    desktop.sees("#badges", "2")
    badge, victim = desktop.page.locator("#badges .threat").bounding_box(), desktop.cell("c5").bounding_box()
    assert victim["x"] <= badge["x"] < badge["x"] + badge["width"] <= victim["x"] + victim["width"]
    desktop.open(position("c1", "a1", board=["lift c2", "ledge c4"]))
    assert centre(desktop.page.locator("#forecast .end.ride")) == pytest.approx(centre(desktop.cell("c4")), abs=2)


def test_events_move_and_sound_unless_that_is_unwanted(desktop):
    desktop.page.evaluate(SPY)
    player = desktop.with_motion()
    player.open(position("a1", "c5", board=["vine c3", "boulder c6 p1", "termites g3 p2"], turn="p2")).type("end")
    player.wait_for("curtain")
    assert len(calls(player, "animate")) >= 6
    assert max(calls(player, "animate")) < [600]
    assert calls(player, "createOscillator")
    assert calls(player, "wake")

    player.page.emulate_media(reduced_motion="reduce")
    player.press("show-menu")
    player.tap("#sound")
    player.press("close-dialog")
    player.reveal()
    player.page.evaluate("() => (calls.length = 0)")
    player.type("end")
    player.wait_for("curtain")
    assert player.page.evaluate("() => calls") == []


def test_a_tap_skips_the_animation_and_does_nothing_else(phone):
    player = phone.with_motion()
    player.open(position("a1", "c5", board=["vine c3", "boulder c6 p1"], turn="p2"))
    player.patch("ui.board.live.animation:Animator.start", "lambda *_: 3_600_000")
    player.type("end")
    assert player.screen == "table"
    player.tap("[data-cell=f9]")
    assert player.screen == "curtain"
    assert player.record().moves == ("end",)


def test_a_finished_game_is_stepped_through(desktop):
    record = recorded("race", 2)[0]
    desktop.patch("ui.features.review.screen:ReviewScreen._work_on", "lambda _: []").open(record.to_data())
    desktop.press("look-back")
    desktop.press("show-chart")
    assert desktop.page.locator("#chart polyline").count() == 1
    desktop.page.keyboard.press("End")
    desktop.page.keyboard.press("ArrowLeft")
    desktop.sees("#winding-note", f"{len(record.moves) - 1}/{len(record.moves)}")
    desktop.page.keyboard.press("Home")
    assert desktop.page.locator("#pieces > *").count() == 0


@pytest.mark.sweep
def test_back_closes_a_dialog_then_leaves_the_game_and_then_the_site(device, host):
    desktop = device().visit(host.url())
    desktop.open(SIMPLE).from_menu("#rules")
    desktop.sees("#sheet", "unofficial adaptation")
    desktop.page.go_back()
    expect(desktop.page.locator("#sheet")).to_be_hidden()
    assert desktop.screen == "table"
    desktop.press("show-menu")
    desktop.page.keyboard.press("Escape")
    expect(desktop.page.locator("#menu")).to_be_hidden()
    desktop.page.go_back()
    desktop.wait_for("start").sees("#resume", "Parrot")
    desktop.page.evaluate("() => history.back()")
    desktop.page.wait_for_url("about:blank")


def test_a_tap_a_key_or_back_counts_before_the_browser_has_said_that_a_dialog_closed(desktop):
    page = desktop.open(SIMPLE).page
    page.evaluate("() => addEventListener('close', (window.hush = (event) => event.stopPropagation()), true)")

    def escape_from_menu():
        desktop.press("show-menu")
        expect(page.locator("#menu")).to_be_visible()
        page.keyboard.press("Escape")

    desktop.press("tap-card", "ladder")
    escape_from_menu()
    escape_from_menu()
    expect(page.locator("#hand [aria-pressed=true]")).to_have_count(1)
    page.keyboard.press("Escape")
    expect(page.locator("#hand [aria-pressed=true]")).to_have_count(0)
    escape_from_menu()
    page.go_back()
    desktop.wait_for("start")
    page.evaluate("() => removeEventListener('close', hush, true)")


def test_choices_are_remembered(desktop):
    desktop.set_up().page.fill("[name=name-2]", "Bo")
    desktop.tap(".seat summary")
    desktop.tap("[name=climber-1][value=frog]")
    desktop.tap("#more summary")
    for option in ("gentle", "no-reshuffle", "open-hands"):
        desktop.tap(f"[name={option}]")
    desktop.page.select_option("[name=first]", "2")
    desktop.page.select_option("[name=head-start-2]", "4")
    desktop.page.reload()
    desktop.wait_for("start").set_up().tap("#new-game")
    record = desktop.wait_for("table").record()
    assert record.table.auto_end is True
    assert record.table.players[0].head_start == 4
    assert [player[:2] for player in record.table.players] == [("parrot", "Bo"), ("frog", "")]
    assert record.start["setup"]["reshuffle"] is False
    assert record.deck.cards.keys().isdisjoint({"thief", "club", "slip"})


@pytest.mark.sweep
def test_russian_from_the_browser_and_english_in_mid_game(device, host):
    player = device(locale="ru-RU").visit(host.url())
    player.sees("#set-up", "Играть вместе")
    player.open(position("a1" + " vine" * 5, "b1 vine", "c1 vine vine", deck=["vine"] * 21))
    labels = player.page.locator(".chip .unseen").all_text_contents()
    assert [re.search(r"\d \w+", label)[0] for label in labels] == ["5 карт", "1 карта", "2 карты"]
    player.type("step b1", "step a5")
    player.sees("#prompt", "Шаг — это одна клетка")
    player.press("show-menu")
    player.page.select_option("#language", "en")
    player.sees("#log", "Parrot steps to b1")
    assert player.page.get_attribute("html", "lang") == "en"


def test_keys_undo_and_redo(desktop):
    desktop.open(SIMPLE).type("step b1")
    for z, y in ("zy", "ZY", "ян"):
        for key, code, moves in [(z, "KeyZ", ()), (y, "KeyY", ("step b1",))]:
            desktop.page.dispatch_event("body", "keydown", {"key": key, "code": code, "ctrlKey": True})
            assert desktop.record().moves == moves


def test_a_game_by_keyboard_alone(desktop):
    keys = desktop.open(position("c10 ladder", "a1", board=["ledge c10"]), reveal=False).page.keyboard

    def tab_to(selector):
        for _ in range(25):
            keys.press("Tab")
            if desktop.page.locator(f"{selector}:focus-visible").count():
                return keys.press("Enter")
        raise AssertionError(f"Tab never reached {selector}")

    keys.press("Enter")
    assert desktop.screen == "curtain"
    tab_to("#reveal")
    tab_to(".card")
    for key in ("Enter", "Enter"):  # The focus goes to the cell above the climber: lay there, and step there.
        keys.press(key)
    desktop.sees("#spoken", "Parrot steps to c11")
    tab_to("[data-value=end]")
    desktop.wait_for("curtain")
    tab_to("#reveal")
    keys.press("ArrowRight")
    expect(desktop.page.get_by_role("gridcell", name="b1, ground, can be chosen")).to_be_focused()
    tab_to("#move")
    keys.type(" END ")
    keys.press("Enter")
    desktop.wait_for("curtain")
    tab_to("#reveal")
    keys.type("step c12\n")
    desktop.wait_for("over").sees("#spoken", "Parrot wins!")


def test_games_leave_no_nodes_behind(desktop):
    counts = []
    for _ in range(3):
        desktop.open({"position": ONE_STEP_LEFT, "practice": True}).type("step c12")
        counts.append(desktop.wait_for("over").page.locator("*").count())
    assert len(set(counts)) == 1


def test_the_manuals_screen_is_one_folder_and_one_line(desktop):
    [example] = re.findall(r"(?s)```python\n(.*?)```", (ROOT / "docs/architecture.md").read_text(encoding="utf-8"))
    assert "ui.browser" not in example
    desktop.is_spoilt = True
    desktop.python(
        f"import ui.app; from ui.core.common import Speak; made = {{'__name__': 'tally'}}; exec({example!r}, made)\n"
        "ui.app.FEATURES.append(made['FEATURE']); app.dispatch(Speak('en'))"
    )
    desktop.press("show-menu")
    for action in ("to-tally", "count-up", "count-up"):
        desktop.press(action)
    desktop.sees("#tally h1", "2")
    desktop.press("back")
    expect(desktop.wait_for("start").page.locator("#tally")).to_be_hidden()
