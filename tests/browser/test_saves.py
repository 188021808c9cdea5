import json
from urllib.parse import quote

import pytest

from game.formats import link
from game.formats.reading import read_record
from tests.browser.player import with_deck
from tests.browser.scenes import SIMPLE, ambush, with_questions
from tests.games import FIXTURES


def store(player, key, text):
    """As an earlier release did."""
    player.page.evaluate("([key, text]) => localStorage.setItem(startScreen.storagePrefix + key, text)", [key, text])


def downloaded(player, action, value=None):
    with player.page.expect_download() as download:
        player.press(action, value)
    return download.value.path().read_bytes()


def test_resume_carries_on_at_the_same_question_behind_the_curtain(desktop):
    desktop.open(with_questions(ambush())).type("play slip p2")
    desktop.reveal()
    desktop.page.reload()
    desktop.wait_for("start").tap("#resume")
    desktop.wait_for("curtain").sees("#curtain", "Slip is about to hit Frog")
    assert desktop.python("import sys; 'pydantic' in sys.modules") is False


@pytest.mark.sweep
def test_games_are_listed_and_deleted_after_a_confirmation(desktop):
    for name in ("Ann", "Bo"):
        desktop.open({"position": SIMPLE, "table": {"players": [{"name": name}, {}]}})
    desktop.leave()
    desktop.from_menu("#saves")
    desktop.sees(".saves li:first-child", "Bo, Frog")
    desktop.tap("[data-action=ask-to-delete]")
    assert len(desktop.saved_texts()) == 2
    desktop.press("delete-save")
    desktop.page.reload()
    desktop.wait_for("start").sees("#resume", "Ann")
    assert len(desktop.saved_texts()) == 1


def test_a_game_travels_as_a_file_and_as_a_link(desktop, phone):
    desktop.open(SIMPLE).type("draw")
    desktop.press("show-menu")
    desktop.sees("#menu", "can see everybody's cards")
    content = downloaded(desktop, "save-file")
    desktop.press("share")
    address = desktop.page.input_value("#shared-link")
    phone.choose_file(content.decode().replace("\n", "\r\n").encode("utf-16"))
    assert phone.wait_for("curtain").record().moves == ("draw",)
    phone.leave()
    base, fragment = address.split("#")
    phone.visit(f"{base}#{quote(fragment[:50] + chr(10) + fragment[50:])}", "curtain")
    assert len(phone.saved_texts()) == 1
    assert phone.record().to_data() == desktop.record().to_data()
    assert phone.page.url == address


def test_a_bad_file_is_explained(desktop):
    desktop.choose_file({"position": SIMPLE, "movs": []}, "holiday.json")
    desktop.sees("#refusal", 'holiday.json: unknown field "movs". Did you mean "moves"?')
    desktop.press("close-dialog")
    desktop.page.goto(f"{desktop.page.url}#{link.pack(json.dumps(with_deck(SIMPLE)))[:-20]}")
    desktop.sees("#refusal", "Link: the link is cut off")
    assert desktop.screen == "start"
    assert desktop.saved_texts() == []
    assert "#" not in desktop.page.url


def test_an_empty_file_is_told_and_can_be_picked_again_once_mended(desktop, tmp_path):
    path = tmp_path / "game.json"
    path.touch()
    desktop.page.set_input_files("#open-file", path)
    desktop.sees("#refusal", "the file is empty")
    desktop.press("close-dialog")
    path.write_text(json.dumps(with_deck(SIMPLE)))
    desktop.page.set_input_files("#open-file", path)
    desktop.wait_for("curtain")


def test_a_backup_brings_games_and_settings_to_another_device(desktop, phone):
    desktop.page.select_option("#start [name=language]", "ru")
    desktop.open(SIMPLE).leave()
    desktop.from_menu("#files")
    phone.choose_file(downloaded(desktop, "back-up"))
    phone.sees("#set-up", "Играть вместе")
    assert phone.saved_texts() == desktop.saved_texts()


def test_saves_that_cannot_be_opened_are_left_untouched(desktop):
    good = with_deck({"position": SIMPLE, "moves": ["draw", "step a9"]})
    texts = {"game:junk": "%%%", "game:newer": json.dumps({"format_version": 99}), "game:stuck": json.dumps(good)}
    for key, text in texts.items():
        store(desktop, key, text)
    desktop.page.reload()
    desktop.wait_for("start").without_resting().from_menu("#saves")
    desktop.press("ask-to-delete", "0 game:junk")
    assert downloaded(desktop, "download-save", "game:junk") == b"%%%"
    for key, message in [("junk", "not a game"), ("newer", "newer release"), ("stuck", "move 2")]:
        desktop.press("close-dialog")
        desktop.from_menu("#saves")
        desktop.press("open-save", f"game:{key}")
        desktop.sees("#refusal", message)
    desktop.press("accept-offer")
    desktop.wait_for("curtain").sees("#log", "Parrot draws 2 cards")
    stored = [text for _, text in desktop.saved_texts()]
    assert len(stored) == 4
    assert set(texts.values()) < set(stored)


def test_an_unexpected_error_offers_the_game(desktop):
    desktop.open(SIMPLE).patch("ui.table.setting:seats", "None")
    desktop.type("draw")
    desktop.sees("#sheet", "Something went wrong")
    assert read_record(downloaded(desktop, "save-file")).moves == desktop.record().moves == ("draw",)
    assert all("TypeError" in error for error in desktop.errors)
    desktop.undo_patches()
    desktop.errors.clear()


def test_your_own_deck_is_shown_and_played(desktop):
    card = 'zip = { kind = "path", count = 9, shape = ["..#", ">>^"], name = "Zip <line>" }'
    deck = (FIXTURES / "starter.toml").read_text(encoding="utf-8").replace("columns = 7", "columns = 5") + card
    desktop.choose_file(deck.encode("utf-8-sig"), "ours.toml", "#open-deck")
    desktop.sees(".gallery", "Zip <line>")
    desktop.press("close-dialog")
    desktop.tap("#new-game")
    assert "zip" in desktop.wait_for("curtain").record().deck.cards
    assert desktop.page.locator("[data-cell]").count() == 5 * 12


def test_a_cliff_is_chosen_by_its_picture(desktop):
    desktop.set_up().tap("[name=cliff][value=fork]")
    desktop.sees("#usual-cliffs label:has(:checked)", "Two ways round the rock")
    desktop.tap("#new-game")
    assert desktop.wait_for("curtain").record().deck.terrain.name == "fork"
    assert desktop.page.locator("#game[data-place=fork] #backdrop [fill='var(--crag)']").count() == 1


def test_the_first_releases_saves_and_settings_open(desktop):
    for name, text in json.loads((FIXTURES / "storage-1.json").read_bytes()).items():
        store(desktop, name, text)
    desktop.page.reload()
    desktop.wait_for("start").sees("#resume", "Маша")
    assert desktop.page.input_value("[name=name-1]") == "Маша"
    desktop.sees("#own-deck", "Starter")
    desktop.tap("#resume")
    desktop.wait_for("table")
