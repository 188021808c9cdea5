"""What only a browser can show of the daily climb, the puzzles, the review and the editor."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from game.formats.reading import read_deck
from game.session.modes.puzzles import puzzles
from tests.browser.scenes import BLUNDERED
from tests.browser.test_saves import downloaded
from tests.games import decisions, position


@pytest.mark.sweep
def test_the_daily_climb_goes_by_the_local_date(device, host):
    def climb(zone, hour):
        player = device(timezone_id=zone)
        player.page.clock.set_system_time(datetime(2027, 3, 1, hour, tzinfo=UTC))
        player.visit(f"{host.url()}#daily", "table").type("start c1")
        record = player.record()
        return record.daily, record.seed

    east, west = climb("Pacific/Auckland", 0), climb("America/Los_Angeles", 23)
    assert east == west
    assert east[0] == "2027-03-01"


def test_a_puzzle_is_solved_by_tapping_with_a_hint_from_the_worker(phone):
    puzzle = next(iter(puzzles().values()))
    phone.start_worker().from_menu("#puzzles")
    phone.tap("#sheet .main")
    assert phone.ask_worker("solve", puzzle.record.to_json(), "summit")[0] == puzzle.solution
    for state, move in decisions(puzzle.record._replace(moves=tuple(puzzle.solution))):
        phone.make(move, state)
    phone.sees("#prompt", "Solved!")
    phone.page.wait_for_function(
        "() => document.querySelector('#climbers .figure').getBoundingClientRect().top"
        "> document.querySelector('#goal').getBoundingClientRect().bottom"
    )


def test_a_review_is_worked_out_in_the_worker_and_its_chart_is_tapped(phone):
    phone.start_worker().open({"position": BLUNDERED[0], "moves": BLUNDERED[1:]}).press("look-back")
    phone.sees("#chart", "The best moment")
    phone.press("show-lesson")
    phone.sees("#chart", "A better plan")
    phone.press("show-chart")
    phone.tap("#chart .mark")
    phone.sees("#winding-note", "%")


def test_a_best_moment_with_a_draw_is_replayed_though_a_look_back_shows_no_deck(phone):
    start = position("c9 vine", "a1", board=["ladder c8"], deck=["lift"] * 4)
    phone.open({"position": start, "deck": "monsoon", "moves": ["draw", "play lift d9", "play lift d11", "step d9"]})
    phone.with_motion().press("look-back")
    phone.page.wait_for_selector("#effects .flying", state="attached")
    phone.page.wait_for_selector("#climbers .figure.ride", state="attached")


def test_a_deck_is_typed_painted_tried_and_saved_on_a_phone(phone):
    phone.start_worker().from_menu("#own-decks")
    phone.press("new-deck", "monsoon")
    phone.press("add-card")
    phone.page.fill("#edit-name", "")
    phone.page.keyboard.type("Мост 2")
    phone.page.select_option("#edit-kind", "obstacle")  # The field that still has the focus is rebuilt.
    phone.press("paint", "2 2")
    phone.tap("#editor-foot .main")
    card = read_deck(downloaded(phone, "download-deck")).data["cards"]["мост-2"]
    assert card == {"kind": "obstacle", "count": 4, "shape": ["#.", "##"], "name": "Мост 2"}
    phone.press("open-tryout")
    phone.press("start-tryout")
    phone.sees("#editor-results", "Player 1 wins")
    phone.press("leave-page")
    phone.press("leave-page")
    phone.wait_for("start").from_menu("#own-decks")
    phone.press("edit-deck")
    phone.sees("#editor-form", "Мост 2")


def test_the_daily_climb_opens_from_its_address(phone):
    phone.page.evaluate("() => { location.hash = '#daily' }")
    phone.sees("#large-card", "★★★ in")
    phone.tap("[data-cell=c1]")
    assert phone.record().moves == ("start c1",)
    assert bool(phone.record().daily)


def test_undo_scrolls_to_its_field_and_a_files_name_keeps_its_vowels(phone):
    phone.from_menu("#own-decks")
    phone.press("new-deck", "monsoon")
    phone.page.fill("#edit-name", "सीढ़ी")
    with phone.page.expect_download() as download:
        phone.press("download-deck")
    assert download.value.suggested_filename == "सीढ़ी.toml"
    phone.press("open-card", 2)
    phone.page.select_option("#edit-only", "race")
    changed = phone.page.input_value("#edit-name")
    phone.press("leave-page")
    phone.press("open-card", 0)
    phone.tap('#editor-head [data-action="undo"]')
    phone.sees("#editor-head", changed)
    expect(phone.page.locator("#edit-only")).to_be_in_viewport(ratio=1)
