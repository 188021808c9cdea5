"""Wins and losses, the list of games, and the backup."""

import json

import pytest

from game.session.modes import daily
from game.session.storage.own_decks import own_decks
from game.session.storage.saves import saves
from tests.browser.scenes import ONE_STEP_LEFT, SIMPLE
from tests.games import FIXTURES, JUNGLE, record_of
from ui.commands.general import BackUp, Go, OpenSave, Play, Show
from ui.commands.start import Resume
from ui.commands.table import SaveFile, TypeMove

ANN_AND_BOT = {"players": [{"name": "Ann"}, {"bot": "expert"}]}


def win(stage, id):
    stage.open(ONE_STEP_LEFT, table=ANN_AND_BOT, id=id).do(TypeMove("step c12"), Go("start"))


def lived_in(stage):
    win(stage, "first")
    stage.open(SIMPLE, id="second").do(TypeMove("draw"), Play("daily"), Go("start")).bring(json.dumps(JUNGLE.data))
    stage.store |= {"puzzles": "a b", "settings": '{"language": "en", "theme": "dark"}'}
    return stage


def test_a_result_is_listed_and_outlasts_its_game(stage):
    win(stage, "first")
    assert "Ann, Frog Ann wins! Race · round 9 · Expert bot" in stage.do(Show("saves")).sheet
    assert "Ann wins!" in stage.press("Delete").sheet
    stage.press("Delete")
    win(stage, "second")
    assert "Ann Won Lost Race · Expert bot 2 0" in stage.do(Show("record")).sheet


def test_a_first_release_game_is_listed_with_its_result_and_counted_once(device):
    stage = device(stored={"game:old": (FIXTURES / "format-1" / "solo.save").read_text(encoding="utf-8")})
    assert "Маша Маша is home!" in stage.do(Show("saves")).sheet
    assert stage.do(Show("record")).sheet == stage.do(Show("record")).sheet
    assert len([key for key in stage.store if key.startswith("result:")]) == 1


def test_carry_on_is_the_game_last_on_the_screen_whatever_the_clock_says(stage):
    stage.open(SIMPLE, "step b1", id="older")
    stage.device.now = lambda: 1e14
    stage.open(SIMPLE, "step d1", id="newer").do(Go("start"))
    stage.do(OpenSave(saves(stage.store)[1].key)).wait()
    assert stage.do(Go("start"), Resume()).wait().moves == ("step b1",)


def test_a_file_of_a_later_moment_moves_the_one_save_on(stage):
    early = stage.open(SIMPLE, id="ours").downloaded(SaveFile())
    stage.do(Go("start")).bring(record_of(SIMPLE, "draw", id="ours").to_json())
    assert [save.trusted_record().moves for save in saves(stage.store)] == [("draw",)]
    assert "1 move ago" in stage.do(Go("start")).bring(early).sheet
    assert stage.moves == ("draw",)
    stage.do(Go("start")).bring(record_of(SIMPLE, "step b1", id="ours").to_json())
    assert "Both are kept" in stage.sheet
    assert {save.origin for save in saves(stage.store)} == {"", "link"}


def test_a_backup_restores_everything(stage, device):
    other = device().bring(lived_in(stage).downloaded(BackUp()))
    assert other.store == stage.store


def test_a_backup_is_merged_and_overwrites_nothing(stage, device):
    backup, other = lived_in(stage).downloaded(BackUp()), device()
    other.open(SIMPLE, "step b1", id="second").do(Play("daily"), Go("start"))
    other.bring(json.dumps({**JUNGLE.data, "name": "Theirs"}))
    other.store |= {"puzzles": "b c", "settings": '{"language": "ru"}'}
    before = dict(other.store)
    store = other.bring(backup).store
    assert {key for key in before if store[key] != before[key]} == {"puzzles", "settings"}
    assert (store["puzzles"], json.loads(store["settings"])) == ("a b c", {"language": "ru", "theme": "dark"})
    assert (len(saves(store)), len(own_decks(store)), len(daily.attempts(store))) == (5, 2, 1)
    merged = dict(store)
    assert (other.bring(backup).store, "here already" in other.sheet) == (merged, True)


@pytest.mark.parametrize("damage", [lambda text: text[:-40], lambda text: text.replace("Ann", "Anne", 1)])
def test_a_damaged_backup_changes_nothing(stage, device, damage):
    other = device().bring(damage(lived_in(stage).downloaded(BackUp())))
    assert ("the backup is damaged" in other.sheet, other.store) == (True, {})


def test_a_released_backup_and_deck_link_open_whole(stage):
    stage.bring((FIXTURES / "backup-1.json").read_bytes())
    record, games = stage.do(Show("record")).sheet, stage.do(Show("saves")).sheet
    for words in ("longest 1 · ★ 3", "Puzzles solved: 1", "Ann Won Lost Race · Expert bot 1 0"):
        assert words in record
    for words in ("Waiting for Frog", "Ann wins!", "Daily climb 2026-12-26"):
        assert words in games
    stage.bring((FIXTURES / "deck-2.link").read_bytes())
    assert list(own_decks(stage.store).values()) == ["Наша"]
