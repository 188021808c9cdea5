"""Wins and losses, the list of games, and the backup."""

import json
import re
from datetime import timedelta

import pytest

from game.session.modes import daily
from game.session.storage.own_decks import own_decks
from game.session.storage.progress import finished, tick
from game.session.storage.results import outcomes
from game.session.storage.saves import saves
from tests.browser.scenes import ONE_STEP_LEFT, SIMPLE
from tests.games import FIXTURES, JUNGLE, record_of
from tests.ui.features.daily.test_daily import climb
from tests.ui.stage import plain
from ui.core.common import SaveFile
from ui.core.routes import OpenCopied, OpenLink, OpenSave, ToStart
from ui.features.daily.commands import PlayDaily
from ui.features.history.commands import BackUp, DeleteSave, ShowRecord, ShowSaves
from ui.features.review.commands import SwitchChart
from ui.features.start.commands import AcceptKeeping, Resume
from ui.table.commands import AskToGiveUp, LookBack, StepThrough, TakeHint, TypeMove

ANN_AND_BOT = {"players": [{"name": "Ann"}, {"bot": "expert"}]}
VERSIONS = ["version 1 of 2 · 1 move", "version 2 of 2 · 1 move"]


def win(stage, id):
    stage.open(ONE_STEP_LEFT, table=ANN_AND_BOT, id=id).do(TypeMove("step c12"), ToStart())


def lived_in(stage):
    win(stage, "first")
    stage.open(SIMPLE, id="second").do(TypeMove("draw"), PlayDaily(), TypeMove("start c1"), ToStart())
    stage.bring(json.dumps(JUNGLE.data))
    tick(stage.store, "puzzles", "a")
    stage.store["settings"] = '{"language": "en", "theme": "dark"}'
    return stage


def test_a_result_is_listed_and_outlasts_its_game(stage):
    win(stage, "first")
    assert "Ann, Frog Ann wins! Race · round 9 · Expert robot" in stage.do(ShowSaves()).sheet
    assert "Ann wins!" in stage.press("Delete").sheet
    stage.press("Delete")
    win(stage, "second")
    assert "Ann Won Lost Race · Expert robot 2 0" in stage.do(ShowRecord()).sheet


def test_a_first_release_game_is_listed_with_its_result_and_counted_once(device):
    stage = device(stored={"game:old": (FIXTURES / "format-1" / "solo.save").read_text(encoding="utf-8")})
    assert "Маша Маша is at the top!" in stage.do(ShowSaves()).sheet
    assert stage.do(ShowRecord()).sheet == stage.do(ShowRecord()).sheet
    assert len([key for key in stage.store if key.startswith("result:")]) == 1


def test_carry_on_is_the_game_last_on_the_screen_whatever_the_clock_says(stage):
    stage.open(SIMPLE, "step b1", id="older")
    stage.device.now = lambda: 1e14
    stage.open(SIMPLE, "step d1", id="newer").do(ToStart())
    stage.do(OpenSave(saves(stage.store)[1].key)).wait()
    assert stage.do(ToStart(), Resume()).wait().moves == ("step b1",)


def test_a_file_of_a_later_moment_moves_the_one_save_on(stage):
    early = stage.open(SIMPLE, id="ours").downloaded(SaveFile())
    stage.do(ToStart()).bring(record_of(SIMPLE, "draw", id="ours").to_json())
    assert [save.trusted_record().moves for save in saves(stage.store)] == [("draw",)]
    assert "1 move ago" in stage.do(ToStart()).bring(early).sheet
    assert stage.moves == ("draw",)
    stage.do(ToStart()).bring(record_of(SIMPLE, "step b1", id="ours").to_json())
    assert "Both are kept" in stage.sheet
    assert re.findall(r"version \d of 2 · 1 move", stage.do(ToStart(), ShowSaves()).sheet) in (
        VERSIONS,
        VERSIONS[::-1],
    )


def test_a_backup_restores_everything(stage, device):
    other = device().bring(lived_in(stage).downloaded(BackUp()))
    assert other.store == stage.store


def test_a_backup_is_merged_and_overwrites_nothing(stage, device):
    backup, other = lived_in(stage).downloaded(BackUp()), device()
    other.open(SIMPLE, "step b1", id="second").do(PlayDaily(), TypeMove("start a1"), ToStart())
    other.bring(json.dumps({**JUNGLE.data, "name": "Theirs"}))
    tick(other.store, "puzzles", "b")
    other.store["settings"] = '{"language": "ru"}'
    before = dict(other.store)
    store = other.bring(backup).store
    assert {key for key in before if store[key] != before[key]} == {"recent", "settings"}
    assert finished(store, "puzzles") == {"a", "b"}
    assert json.loads(store["settings"]) == {"language": "ru", "theme": "dark"}
    assert len(saves(store)) == 5
    assert len(own_decks(store)) == 2
    assert len(daily.attempts(store)) == 1
    merged = dict(store)
    assert other.bring(backup).store == merged
    assert "here already" in other.sheet


@pytest.mark.parametrize("damage", [lambda text: text[:-40], lambda text: text.replace("Ann", "Anne", 1)])
def test_a_damaged_backup_changes_nothing(stage, device, damage):
    other = device().bring(damage(lived_in(stage).downloaded(BackUp())))
    assert "the backup is damaged" in other.sheet
    assert other.store == {}


@pytest.mark.parametrize("version", [1, 2])
def test_a_released_backup_and_deck_link_open_whole(stage, version):
    stage.bring((FIXTURES / f"backup-{version}.json").read_bytes())
    record, games = stage.do(ShowRecord()).sheet, stage.do(ShowSaves()).sheet
    for words in ("longest 1 · ★ 3", "Puzzles solved: 1", "Ann Won Lost Race · Expert robot 1 0"):
        assert words in record
    for words in ("Waiting for Frog", "Ann wins!", "Climb of 2026-12-26"):
        assert words in games
    stage.bring((FIXTURES / "deck-2.link").read_bytes())
    assert list(own_decks(stage.store).values()) == ["Наша"]


def test_looking_at_a_climb_is_no_attempt(stage, device):
    today = stage.device.day
    stage.device.day = today - timedelta(1)
    climb(stage, stage.device.day).device.day = today
    other = device().do(PlayDaily(), ToStart())
    assert other.store == {}
    other.bring(climb(stage, today).downloaded(BackUp()))
    assert "Days in a row: 2; longest 2 · ★ 6" in other.do(ShowRecord()).sheet
    other.do(ToStart(), *(DeleteSave(0, save.key) for save in saves(other.store)))
    assert climb(other, today).session.record.practice is True
    assert len(outcomes(other.store)) == 2


def test_a_restore_does_not_forget_a_hint(stage):
    backup = stage.do(PlayDaily(), TypeMove("start c1")).downloaded(BackUp())
    stage.do(TakeHint()).wait().bring(backup)
    assert daily.attempt_at(stage.store, stage.device.day).had_hint


def test_of_a_climb_that_is_open_in_two_tabs_only_the_first_to_move_counts(stage, device):
    second = device()
    second.device.store = stage.store
    for tab in (stage, second):
        tab.do(PlayDaily())
    for tab in (second, stage):
        tab.do(TypeMove("start c1"), AskToGiveUp()).press("Give up")
    assert daily.attempt_at(stage.store, stage.device.day).game == second.session.record.id
    assert "Only your first try counts" in stage.scene.dock.result


def test_a_game_from_a_review_is_practice_everywhere(stage):
    stage.open(ONE_STEP_LEFT, table=ANN_AND_BOT, id="ours").do(TypeMove("step c12"), StepThrough("first")).wait()
    assert "Practice" in stage.tap("Play from here").scene.piles
    assert "practice, so it does not count" in stage.do(TypeMove("step c12")).scene.dock.result
    assert [player.wins for player in stage.tap("Play again").session.table.players] == [0, 1]
    assert len(outcomes(stage.store)) == 1
    assert stage.session.record.practice is False
    assert "Race · Practice" in stage.do(ToStart(), ShowSaves()).sheet


@pytest.mark.parametrize("moves", [(), ("start a1", "start c1")])
def test_a_player_gives_up_at_any_moment_and_the_game_can_be_reviewed(stage, moves):
    stage.open({"mode": "race", "players": 2}, *moves, id="ours").do(AskToGiveUp()).press("Frog gives up")
    assert plain(stage.scene.dock.result).startswith("Parrot wins! Frog gives up.")
    assert "<svg" in stage.do(LookBack()).wait().do(SwitchChart()).scene.dock.chart


def test_games_are_listed_a_page_at_a_time_and_finished_ones_are_cleared_together(stage):
    stage.open(SIMPLE, id="open")
    for number in range(24):
        win(stage, f"game{number}")
    assert "1–20 of 25" in stage.do(ShowSaves()).sheet
    assert stage.sheet.count("Ann wins!") == 19
    assert stage.press("Older games").sheet.count("Ann wins!") == 5
    assert "Delete 24 finished games" in stage.press("Delete all finished").sheet
    stage.press("Delete").wait()
    assert [save.id for save in saves(stage.store)] == ["open"]
    assert len(outcomes(stage.store)) == 24


def test_a_long_restore_shows_its_progress(stage, device, monkeypatch):
    monkeypatch.setattr("ui.core.long_work.SLICE_MS", 3)
    other, shown = device(), []
    other.page.draw = lambda picture: shown.append(picture().dialog)
    other.bring(lived_in(stage).downloaded(BackUp()))
    shares = [float(re.search(r'value="([\d.]+)"', sheet.body)[1]) for sheet in shown[:-1] if sheet]
    assert shares == sorted(shares)
    assert len(shares) > 2
    assert other.store == stage.store


def test_progress_worth_keeping_brings_one_offer_and_the_installed_app_takes_it_over(stage, device):
    stage.device.keeps_storage = False
    offers = []
    for number in range(3):
        win(stage, f"game{number}")
        offers.append(plain(stage.scene.offer))
    assert offers == ["", "", "This browser may forget your games and stars. Keep them safe"]
    stage.do(AcceptKeeping()).press("Copy everything").wait()
    assert stage.do(ToStart()).scene.offer == ""

    app = device()
    app.device.is_installed, app.device.clipboard = True, stage.device.sent[-1]
    assert "Bring my games here" in app.do(ToStart()).scene.offer
    app.do(OpenCopied()).wait()
    assert len(saves(app.store)) == 3
    assert len(outcomes(app.store)) == 3
    assert app.scene.offer == ""


def test_where_a_file_cannot_be_saved_it_can_be_copied_and_pasted(stage, device):
    stage.open(SIMPLE, "draw", id="ours").do(SaveFile())
    stage.do(stage.page.notice_button.command).wait()
    assert device().do(OpenLink(stage.device.sent[-1])).wait().moves == ("draw",)


def test_a_save_is_deleted_only_after_a_question(stage):
    stage.open(SIMPLE).do(ToStart(), ShowSaves()).press("Delete")
    assert saves(stage.store)
    stage.press("Delete")
    assert not any(stage.store.values())
    assert stage.scene.resume == ""
