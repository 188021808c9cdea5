"""People tap twice, tap late, and tap through a sheet as it closes. None of that shows a hand or makes a move."""

import json
from itertools import cycle

import pytest
from playwright.sync_api import expect

from tests.browser.player import SIZES, centre, taps_for
from tests.browser.scenes import SIMPLE, ambush, with_questions
from tests.games import FIXTURES, JUNGLE, asking, decisions, position, recorded, with_asking
from tests.sweeps import sweep

TALL_PHONE = (390, 844)
GAPS = [0.6, sweep(0.1), sweep(1.0)]  # seconds between two taps
# A finger's tap at a share of the target's width and height, and then a second on the same spot. It is run in the page
# for speed, and its events are stamped with times of its own choosing, so that nothing has to be waited for.
TAP_TWICE = """async ([selectors, [across, down], gap]) => {
  const drawn = async () => { while (document.querySelector("#dock[aria-busy]")) await new Promise(setTimeout) };
  const { interpreter } = await (await import(document.querySelector("link[href$='/core.js']").href)).whenDefined("py");
  const saved = () => interpreter.runPython("repr(list(device.store.texts('game:')))");
  async function tap(target, clientX, clientY, wait) {
    window.fakeTime = Math.max(window.fakeTime ?? 0, performance.now()) + wait;
    const send = (event) => target.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: fakeTime }));
    const touch = { bubbles: true, detail: 1, clientX, clientY, pointerType: "touch", isPrimary: true };
    for (const type of ["pointerdown", "pointerup", "click"]) send(new PointerEvent(type, touch));
    await drawn();
  }
  async function tapTwice(selector) {
    const target = document.querySelector(selector);
    target.scrollIntoView({ block: "nearest", inline: "nearest" });
    const { left, top, width, height } = target.getBoundingClientRect();
    const [x, y] = [left + width * across, top + height * down];
    const asked = () => document.querySelector("#holder b")?.textContent + !document.querySelector("#holder .pips");
    const [value, wasAsked] = [target.dataset.value, asked()];
    await tap(target, x, y, 5000);
    // These are meant twice: a card is put back, a ghost is laid, and a climber steps on.
    const under = document.elementFromPoint(x, y);
    const isOwnAction = document.querySelector("#holder .pips");
    if (under.closest("#hand .card") || (target.dataset.cell && under.dataset.cell && isOwnAction)) return;
    const before = [saved(), document.documentElement.dataset.screen].join();
    // The same button means it after half a second, so there the second tap comes sooner.
    const isSame = under.closest("[data-value]")?.dataset.value === value && asked() === wasAsked;
    await tap(under, x, y, isSame ? 400 : gap);
    if (before !== [saved(), document.documentElement.dataset.screen].join()) throw new Error(`twice on ${selector}`);
    document.querySelector("dialog[open]")?.close();
  }
  const isOpenToAll = document.querySelector(selectors[0])?.closest("#curtain");
  if (!isOpenToAll) document.querySelector("#reveal")?.click();
  for (const selector of selectors) await tapTwice(selector);
  if (document.querySelector(".warning")) await tapTwice(selectors.at(-1));
}"""
PLACES = """() => Array.from(document.querySelectorAll("#reveal, #options :is(.draw, .end)"), (button) => {
  const { left, top, width, height } = button.getBoundingClientRect();
  return [button.id || button.dataset.value, [left, top, width, height].map(Math.round)];
})"""
WHEN_CURTAIN_COMES = """async () => {
  while (!document.querySelector("#reveal")) await new Promise(setTimeout);
  return (performance.timeOrigin + performance.now()) / 1000;
}"""


@pytest.fixture
def phone(phone):
    return phone.with_resting()


@pytest.fixture
def desktop(desktop):
    return desktop.with_resting()


def open_fault(player, name):
    return player.open(json.loads((FIXTURES / "faults" / f"{name}.json").read_bytes()))


def tap_twice(player, spot, gap):
    """The taps are stamped as a device would stamp them, so a busy test machine does not widen the gap."""
    player.wait_until_rested()
    first = player.page.evaluate("() => performance.timeOrigin + performance.now()") / 1000
    player.touch([spot], time=first)
    player.page.wait_for_timeout(gap * 1000)
    player.touch([spot], time=first + gap)
    player.wait_until_asked()


def where(player, selector):
    return centre(player.page.locator(selector))


def test_a_finger_shows_a_hand_only_by_sliding_and_a_tap_shows_how(phone):
    phone.open(ambush(), reveal=False)
    spot = where(phone, "#reveal")
    phone.touch([spot])
    expect(phone.page.locator("#reveal[data-shows-how] small")).to_have_text("Slide to see your cards")
    phone.touch([spot], before_lifting=lambda: phone.page.wait_for_timeout(700))
    phone.slide("#reveal", share=0.2)
    phone.touch([spot], [(spot[0] - 150, spot[1])])
    phone.press("show-seat", 1)
    phone.touch([where(phone, "#sheet .slider")])
    assert phone.screen == "curtain"
    assert phone.hand() == []
    phone.press("close-dialog")
    assert phone.reveal().hand() == ["ladder", "slip"]


def test_a_mouse_and_a_screen_reader_press_the_slider_on_a_touch_screen(phone):
    phone.open(ambush(), reveal=False).page.click("#reveal")
    assert phone.wait_for("table").hand() == ["ladder", "slip"]
    phone.open(ambush(), reveal=False)
    as_voiceover_does = {"pointerType": "touch", "width": 0.333, "height": 0.333, "detail": 1}
    phone.send("#reveal", "pointerdown", "pointerup", "click", **as_voiceover_does)
    assert phone.wait_for("table").hand() == ["ladder", "slip"]


def test_a_late_tap_as_the_turn_ends_by_itself_shows_no_hand_and_takes_no_hit(phone):
    open_fault(phone.resize(*TALL_PHONE), "late-tap")
    card = where(phone, "#hand [data-value=vine]")
    phone.tap("[data-cell=b1]")
    phone.wait_for("curtain").touch([card])
    assert phone.screen == "curtain"
    assert phone.hand() == []

    start = position("c4 vine", "e1", board=["vine c2", "boulder b6 p2"], actions=1)
    phone.open({"position": start, "table": asking(auto_end=True)})
    phone.tap("[data-cell=c3]")
    ended = phone.page.evaluate(WHEN_CURTAIN_COMES)
    phone.touch([where(phone, "[data-value=pass]")], time=ended + 0.3)
    assert phone.record().moves == ("step c3", "end")
    phone.press("press-move", "pass")
    assert phone.record().moves == ("step c3", "end", "pass")


@pytest.mark.parametrize("gap", GAPS)
def test_a_tap_through_a_closing_sheet_shows_no_hand_and_spends_no_card(phone, gap):
    phone.resize(*TALL_PHONE).open(ambush(), reveal=False).press("show-deck")
    tap_twice(phone, where(phone, "#reveal"), gap)
    assert phone.screen == "curtain"
    assert not phone.page.is_visible("#sheet")

    open_fault(phone.resize(844, 390), "sheet-then-charm").type("end")
    phone.reveal()
    charm = phone.page.locator("[data-value='play charm']").bounding_box()
    phone.press("show-menu")
    tap_twice(phone, where(phone, "#close-menu"), gap)
    assert phone.record().moves == ("end",)
    assert not phone.page.is_visible("#menu")
    phone.press("show-seat", 1)
    beside_sheet = (charm["x"] + charm["width"] - 8, charm["y"] + charm["height"] - 8)
    tap_twice(phone, beside_sheet, gap)
    assert phone.record().moves == ("end",)
    assert not phone.page.is_visible("#sheet")


@pytest.mark.parametrize("gap", GAPS)
def test_a_second_tap_plays_no_card_and_chooses_no_stop(phone, gap):
    tap_twice(open_fault(phone, "double-machete"), where(phone, "#hand .card"), gap)
    assert phone.record().moves == ()
    phone.open(position("c1", "a1", board=["wheel c2"]))
    tap_twice(phone, centre(phone.cell("c2")), gap)
    assert phone.record().moves == ("step c2",)
    phone.sees("#prompt", "tap where you want to get off")


@pytest.mark.sweep
def test_an_attacker_who_goes_on_tapping_never_takes_the_victims_hit(phone):
    phone.open(with_questions(ambush())).press("tap-card", "slip")
    spot = where(phone.wait_until_asked().wait_until_rested(), "[data-value='play slip p2']")
    first = phone.page.evaluate("() => performance.timeOrigin + performance.now()") / 1000
    for number in range(5):
        phone.touch([spot], time=first + 0.8 * number)
        phone.page.wait_for_timeout(800)
    assert phone.record().moves == ("play slip p2",)


def test_a_double_click_makes_one_move_and_a_click_after_the_rest_makes_another(desktop):
    desktop.open(SIMPLE).press("tap-card", "ladder")
    desktop.cell("d2").dblclick()
    desktop.page.dblclick("[data-value=end]")
    desktop.sees("#prompt", "You still have 1 action.")
    assert desktop.record().moves == ("play ladder d2",)
    desktop.page.dblclick("[data-value=end]")  # Playwright waits for as long as a button is `aria-disabled`.
    desktop.reveal().page.dblclick("[data-value=draw]")
    assert desktop.record().moves == ("play ladder d2", "end", "draw")


@pytest.mark.sweep
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_a_whole_game_of_double_taps_is_the_same_game_and_its_buttons_never_move(phone, size):
    phone.resize(*size)
    spots, places = cycle([(0.5, 0.5), (0.9, 0.15), (0.1, 0.85), (0.5, 0.1), (0.85, 0.9)]), {}
    for mode, players in [("race", 3), ("coop", 2)][: 1 if size == SIZES[0] else 2]:
        record = with_asking(recorded(mode, players, deck=JUNGLE)[0])
        phone.open(record._replace(moves=()).to_data(), reveal=False)
        for state, move in decisions(record):
            phone.page.evaluate(TAP_TWICE, [taps_for(move, state, has_touch=True), next(spots), 1000])
            for button, place in phone.page.evaluate(PLACES):
                assert places.setdefault(button, place) == place
        assert phone.wait_for("over").record().moves == record.moves
    assert places.keys() == {"reveal", "draw", "end"}
