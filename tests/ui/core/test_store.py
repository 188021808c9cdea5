"""What the page keeps, and what it says of that, with a database that is slow, fails or is full."""

import json
from datetime import date, timedelta

import pytest

from game.formats.backup import Backup
from game.session.modes import daily
from game.session.modes.daily_deals import climb_of
from game.session.modes.expedition import climbs
from game.session.storage.backups import backup_of
from game.session.storage.device_store import Entry
from game.session.storage.own_decks import own_decks
from game.session.storage.progress import finished
from game.session.storage.results import outcomes, tallies
from game.session.storage.saves import checksum, saves
from tests.browser.scenes import SIMPLE
from tests.games import FIXTURES, JUNGLE, position, record_of
from tests.session.disks import Disk, Journal, size, store_on
from tests.ui.features.daily.test_daily import climb
from tests.ui.features.history.test_record import lived_in, win
from ui.core.common import CloseDialog
from ui.core.routes import OpenLink, OpenSave, ShowCalendar, ShowDecks, ToStart
from ui.features.daily.commands import PlayDaily
from ui.features.editor.commands import AddCard, NewDeck
from ui.features.expedition.commands import PlayClimb
from ui.features.history.commands import BackUp, CopyBackup, DeleteSave, ShowRecord, ShowSaves
from ui.table.commands import GiveUp, Share, StepThrough, TypeMove

OTHER_DEALS = (FIXTURES / "other-deals.backup.json").read_bytes()


@pytest.fixture
def disk():
    return Disk()


@pytest.fixture
def journal():
    return Journal()


@pytest.fixture
def visit(device, disk, journal):
    """Opens the page again on the one device. The database has been read unless `reads` is false."""

    def start(reads=True):
        stage = device(store=store_on(disk, journal))
        return stage.sync() if reads else stage

    return start


def moves_saved(stage):
    return sorted(save.moves for save in saves(stage.store))


def test_an_old_link_that_is_opened_before_the_database_is_read_overwrites_nothing(visit):
    visit().open_fault("later").sync()
    assert moves_saved(visit(reads=False).open_fault("earlier").sync()) == [4]
    assert moves_saved(visit()) == [4]


def test_what_is_played_while_the_database_cannot_be_read_is_added_on_a_later_visit(visit, disk, journal):
    visit().open_fault("later").sync()
    disk.is_unreadable = True
    blind = visit().open_fault("earlier").do(TypeMove("draw")).sync()
    assert "cannot be read" in blind.page.warning
    assert moves_saved(visit()) == [2]
    disk.is_unreadable = False
    assert moves_saved(visit()) == [2, 4]
    assert journal.kept == {}


def test_the_page_says_when_the_database_has_come(visit):
    stage = visit(reads=False)
    assert "cannot be read" in stage.page.warning
    assert stage.sync().page.warning == ""
    assert stage.page.notice == "Your saved games are back."


@pytest.mark.parametrize("command", [BackUp(), CopyBackup()], ids=repr)
def test_no_backup_is_made_before_the_database_is_read(visit, command):
    stage = visit(reads=False).do(command).wait()
    assert "a backup would miss some" in stage.sheet
    assert stage.device.downloads + stage.device.sent == []


def test_a_failed_write_is_told_on_any_screen_and_so_is_its_recovery(visit, disk, journal):
    disk.room, journal.is_full = 0, True
    stage = visit().do(NewDeck(""), AddCard()).sync()
    assert "not being saved" in stage.page.warning
    disk.room = float("inf")
    assert stage.sync().page.warning == ""
    assert stage.page.notice == "Your games are being saved again."
    assert len(own_decks(visit().store)) == 1


def test_a_write_that_the_database_never_confirmed_is_kept_by_the_journal(visit):
    visit().open(SIMPLE, id="ours").do(TypeMove("draw"))
    assert moves_saved(visit()) == [1]


def test_a_full_store_calls_neither_a_backup_restored_nor_a_deck_yours(visit, stage, disk, journal):
    disk.room, journal.is_full = 0, True
    full = visit()
    assert "The backup is not saved" in full.bring(lived_in(stage).downloaded(BackUp())).sheet
    assert "will be lost" in full.bring(json.dumps(JUNGLE.data)).sheet
    assert "among yours" not in full.sheet


def test_a_deletion_makes_room_for_what_was_refused(visit, disk):
    stage = visit().open(SIMPLE, "draw", id="first").sync()
    disk.room = size(disk)
    assert stage.open(SIMPLE, id="next").sync().store.trouble == "unsaved"
    assert stage.do(ToStart(), DeleteSave(0, "game:first")).sync().store.trouble == ""


def test_the_journal_keeps_only_the_settings_of_what_the_database_has(visit, stage, journal):
    visit().bring(lived_in(stage).downloaded(BackUp()))
    assert journal.kept.keys() == {"settings"}


def test_the_first_formats_stay_in_the_journal_until_the_database_has_them(visit, disk, journal):
    old = {key: Entry(0, text) for key, text in json.loads((FIXTURES / "storage-1.json").read_bytes()).items()}
    journal.kept, journal.is_full, disk.room = dict(old), True, 0
    assert len(own_decks(visit().store)) == 1
    assert journal.kept == old
    disk.room = float("inf")
    visit()
    assert journal.kept.keys() == {"settings"}
    assert len(own_decks(visit().store)) == 1


def test_the_third_formats_database_opens_whole_and_its_facts_are_made_whole(visit, disk, journal):
    stored = json.loads((FIXTURES / "backup-2.json").read_bytes())["stored"]
    disk.update({key: Entry(5, text) for key, text in stored.items()})
    journal.kept = dict(disk)
    [attempt] = daily.attempts(visit().store).values()
    assert attempt.par == climb_of(date(2026, 12, 26)).par
    assert attempt.stars == 3
    assert disk.keys() == stored.keys()


def with_entry(backup, key, text):
    return Backup({**backup.stored, key: text}).to_json()


def changed_game(backup, old, new):
    heading, _, record = backup.stored["game:first"].replace(old, new).partition("\n")
    return json.dumps(json.loads(heading) | {"checksum": checksum(record)}) + "\n" + record


BAD_ENTRIES = {
    "an unknown bot in a heading": lambda it: ("game:first", changed_game(it, '"bot": "expert"', '"bot": "wizard"')),
    "a record that is not valid": lambda it: ("game:first", changed_game(it, '"seed":', '"weed":')),
    "a record that needs tidying": lambda it: ("game:first", changed_game(it, '"mode":"race"', '"mode":"RACE"')),
    "a deck with a ragged cliff": lambda it: ("deck:bad", '{"cliff": ["..", "?", 5], "cards": {}}'),
    "a fact of the wrong type": lambda it: ("result:x:0:00", '{"has_won": "yes"}'),
    "too many stars": lambda it: ("climb:2026-12-01:00", '{"par": 5, "stars": 99999999999}'),
    "no text": lambda it: ("hat", 5),
    "an unknown key": lambda it: ("surprise", "!"),
}


@pytest.mark.parametrize("fault", BAD_ENTRIES)
def test_one_bad_entry_costs_only_itself(stage, device, fault):
    backup = backup_of(lived_in(stage).store)
    other = device().bring(with_entry(backup, *BAD_ENTRIES[fault](backup)))
    assert "1 thing in it is damaged" in other.sheet
    assert other.store.keys() == stage.store.keys()
    other.do(ShowRecord(), ShowCalendar(), ShowDecks(), ShowSaves())
    for save in saves(other.store):
        other.do(OpenSave(save.key)).wait()


def test_two_peoples_results_of_one_day_both_stand(device):
    ann, tia = device(), device()
    ann.page.fields["name-1"], tia.page.fields["name-1"] = "Ann", "Tia"
    ann.do(PlayDaily(), TypeMove("start c1"), GiveUp(0))
    climb(tia, tia.device.day).bring(ann.downloaded(BackUp()))
    record = {player.name: (tally.wins, tally.losses) for player, [tally] in tallies(tia.store).items()}
    assert record == {"Ann": (0, 1), "Tia": (1, 0)}
    assert daily.attempt_at(tia.store, tia.device.day).name == "Tia"


def test_stars_are_scored_against_the_deal_that_was_played(stage):
    assert sum(attempt.stars for attempt in daily.attempts(stage.bring(OTHER_DEALS).store).values()) == 22


def test_stars_that_were_won_outlast_a_change_of_par(stage, monkeypatch):
    climb(stage, stage.device.day).do(ToStart())
    monkeypatch.setattr("game.session.modes.daily_deals.plain_climbs", lambda: [(1, 1)])
    assert "★ 3" in stage.do(ShowRecord()).sheet


def test_a_reloaded_tab_asks_before_it_brings_a_deleted_game_back(stage):
    address = stage.open(SIMPLE, "draw", id="ours").do(Share()).page.dialog.text
    stage.do(ToStart(), DeleteSave(0, "game:ours"), OpenLink(address, is_reload=True)).wait()
    assert "not among your games" in stage.sheet
    assert saves(stage.store) == []
    assert stage.press("Open it").wait().moves == ("draw",)


def test_a_first_try_is_not_offered_for_deleting_until_it_is_over(stage):
    stage.do(PlayDaily(), TypeMove("start c1"), ToStart(), ShowSaves()).press("Delete")
    assert "Finish it or give up" in stage.sheet
    assert stage.press("Carry on").wait().moves == ("start c1",)
    stage.do(GiveUp(0), ToStart(), ShowSaves()).press("Delete")
    assert "for good" in stage.sheet


def test_a_first_try_whose_save_is_gone_can_be_played_on(stage):
    stage.do(PlayDaily(), TypeMove("start c1"), ToStart()).do(DeleteSave(0, saves(stage.store)[0].key))
    assert daily.attempt_at(climb(stage, stage.device.day).store, stage.device.day).stars == 3


def test_practice_at_a_climb_earns_no_star(stage):
    first = next(iter(climbs().values()))
    stage.do(PlayClimb(first.id), GiveUp(0), StepThrough("first")).wait().tap("Play from here")
    assert "Practice" in stage.scene.piles
    stage.do(*map(TypeMove, first.wins[0].split(", "))).wait()
    assert "practice, so it does not count" in stage.scene.dock.result
    assert finished(stage.store, "stars") == set()


def test_only_the_days_own_deal_counts(stage):
    easy = record_of(position("c11", mode="coop", board=["ladder c11"]), daily=str(stage.device.day))
    stage.bring(easy.to_json()).do(TypeMove("step c12"))
    assert "does not count" in stage.scene.dock.result
    assert daily.attempts(stage.store) == {}
    assert outcomes(stage.store) == []


def test_a_link_to_a_day_that_has_not_come_says_so(stage):
    tomorrow = stage.device.day + timedelta(1)
    assert f"climb of {tomorrow}, and that day has not begun here" in stage.do(PlayDaily(str(tomorrow))).sheet
    assert "no real day" in stage.do(PlayDaily("2027-02-30")).sheet


@pytest.mark.parametrize("day", ["0001-01-01", "2000-01-01", "9999-12-31"])
def test_the_calendar_opens_at_any_date(stage, day):
    assert "Days in a row" in stage.do(PlayDaily(day), CloseDialog(), ShowCalendar(day)).sheet


def test_a_fact_says_whose_it_is(stage):
    stage.page.fields["name-1"] = "Ann"
    first = next(iter(climbs().values()))
    climb(stage, stage.device.day).do(PlayClimb(first.id), *map(TypeMove, first.wins[0].split(", "))).wait()
    win(stage, "race")
    facts = {key: text for key, text in stage.store.items() if key.startswith(("done:", "climb:", "result:"))}
    assert {key.partition(":")[0] for key in facts} == {"done", "climb", "result"}
    assert {json.loads(text)["name"] for text in facts.values()} == {"Ann"}
