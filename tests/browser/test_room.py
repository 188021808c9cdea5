"""On every screen the whole cliff and the turn's buttons are in view, and nothing covers what a decision needs."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import SIZES, centre
from tests.games import FIXTURES, MONSOON, position, recorded, with_asking
from tests.sweeps import sweep

SMALL = [(320, 568), (568, 320), (412, 400)]
OTHERS = [*SIZES, (1180, 820), (507, 768)]
IN_THE_WAY = """() => {
  const box = (it) => it.getBoundingClientRect();
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const all = (selector) => Array.from(document.querySelectorAll(selector))
    .filter((it) => box(it).width && getComputedStyle(it).visibility === "visible");
  const isInView = ({ top, left, bottom, right }) =>
    top > -1 && left > -1 && bottom < innerHeight + 1 && right < innerWidth + 1;
  const climbers = all("#climbers > .sprite").map(box);
  const found = [];
  for (const it of all("[data-cell].target, [data-cell].promising, #ghost .face, #climbers > .sprite")) {
    const name = it.dataset.cell || it.parentNode.id;
    const hasClimber = climbers.some((climber) => overlap(box(it), climber));
    const covers = all("#large-card > *, #tools button, #piles > *, .chip, #goal, #dock, .held-up");
    for (const cover of hasClimber ? covers : [...covers, ...all("#badges .threat")]) {
      if (overlap(box(it), box(cover))) found.push(`${cover.id || cover.classList} covers ${name}`);
    }
    if (!isInView(box(it))) found.push(`${name} is off the screen`);
  }
  for (const button of all("#options > button")) {
    if (!isInView(box(button))) found.push(`${button.innerText} is off the screen`);
  }
  return found;
}"""


def fault(name):
    return (FIXTURES / "faults" / f"{name}.json").read_bytes()


@pytest.mark.parametrize(("mode", "players"), [("coop", 3), sweep("race", 4)])
@pytest.mark.parametrize("size", [*SMALL, *map(sweep, OTHERS)], ids=str)
def test_nothing_covers_a_climber_or_a_square_that_can_be_chosen(phone, size, mode, players):
    record, states = recorded(mode, players, deck=MONSOON)
    busy = [made for made, state in enumerate(states[:-1]) if state.cliff.marked]
    phone.resize(*size)
    for made in busy[:: len(busy) // 5]:
        phone.open(with_asking(record)._replace(moves=record.moves[:made]).to_data()).wait_until_asked()
        assert phone.page.evaluate(IN_THE_WAY) == [], made
        if phone.page.locator("#hand .card:not(.idle)").count():
            phone.tap("#hand .card:not(.idle)")
            assert phone.wait_until_asked().page.evaluate(IN_THE_WAY) == [], made


def test_a_tap_on_a_large_card_closes_it_and_plays_nothing(phone):
    phone.resize(390, 844).choose_file(fault("tap-through"))
    phone.reveal()
    card, victim = centre(phone.page.locator("#hand [data-value=slip]")), centre(phone.cell("e11"))
    phone.touch([card], before_lifting=lambda: phone.page.wait_for_selector("#large-card .large-card"))
    assert phone.page.evaluate("([x, y]) => Boolean(document.elementFromPoint(x, y).closest('#large-card'))", victim)
    phone.touch([victim])
    phone.page.wait_for_selector("#large-card .large-card", state="detached")
    assert phone.record().moves == ()


@pytest.mark.parametrize("size", [*SMALL, (844, 390)], ids=str)
def test_all_of_a_large_card_can_be_read(phone, size):
    phone.resize(*size).open(position("a1 thief", "b1")).tap("#hand .card")
    card, dock = (phone.page.locator(it).bounding_box() for it in ("#large-card .large-card", "#dock"))
    assert min(card["x"], card["y"]) >= 0
    assert card["x"] + card["width"] <= dock["x"] + 1 or card["y"] + card["height"] <= dock["y"] + 1


def test_where_the_page_scrolls_a_swipe_from_a_card_scrolls_it_and_lays_nothing(phone):
    phone.resize(360, 400).open(position("c1 ladder", "a1"))
    card = phone.page.locator("#hand .card")
    card.scroll_into_view_if_needed()
    x, y = centre(card)
    phone.touch(*[[(x, y - up)] for up in range(0, 200, 20)])
    assert phone.record().moves == ()


@pytest.mark.parametrize("name", ["🐸" * 12, "ДЕДУШКА МИХАИЛ ШИШКИН ШИШКИН"])
def test_pass_to_stays_on_the_curtain_whatever_the_name(phone, name):
    start = {"position": position("a1", "b1"), "table": {"players": [{"name": name}, {}]}}
    phone.resize(320, 568).open(start, reveal=False)
    heading, curtain = (phone.page.locator(it).bounding_box() for it in ("#curtain-words h2", "#curtain"))
    assert heading["y"] >= curtain["y"]


@pytest.mark.parametrize("size", [(1180, 820), (820, 1180)], ids=str)
@pytest.mark.parametrize("mode", ["race", "coop"])
def test_a_players_chip_is_no_taller_than_what_is_in_it(phone, size, mode):
    phone.resize(*size).open(position("a1 vine", "b1 vine", "c1 vine", mode=mode, deck=["vine"]))
    spare = """(chips) => chips.map((chip) => chip.getBoundingClientRect().bottom
      - Math.max(...Array.from(chip.children, (it) => it.getBoundingClientRect().bottom)))"""
    assert max(phone.page.locator(".chip").evaluate_all(spare)) < 14


def test_more_choices_open_in_sight(phone):
    phone.set_up().tap('label:has([name=players][value="4"])')
    phone.tap("#more summary")
    expect(phone.page.locator("[name=first]")).to_be_in_viewport(ratio=1)
