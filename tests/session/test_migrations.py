"""What earlier formats stored is brought up to date in one step."""

import json

import pytest

from game.decks import NEW_GAME_DECK
from game.session.editor.workshop import Workshop
from game.session.modes import daily
from game.session.modes.expedition import regions
from game.session.modes.journey import Journey
from game.session.storage import own_decks
from game.session.storage.backups import Restore
from game.session.storage.migrations import migrate
from game.session.storage.results import tallies
from game.session.storage.saves import find_save, saves
from game.session.storage.store import MemoryStore
from tests.games import FIXTURES

FIRST_FORMAT = json.loads((FIXTURES / "storage-1.json").read_bytes())
FIRST_FORMAT["game:old"] = (FIXTURES / "format-1" / "solo.save").read_text(encoding="utf-8")
SECOND_FORMAT = json.loads((FIXTURES / "backup-1.json").read_bytes())["stored"]


def migrated(**changes):
    store = MemoryStore(FIRST_FORMAT | changes)
    migrate(store)
    return store


def added_by(stored, store):
    theirs = MemoryStore(stored)
    migrate(theirs)
    restore = Restore(theirs, store)
    list(restore.steps())
    return restore.games, restore.decks, restore.others


def test_a_game_keeps_its_record_and_gains_its_id_its_mover_and_its_result():
    store = migrated()
    finished, unfinished = find_save(store, "game:old"), find_save(store, "game:3c5f6282cc1f")
    assert finished.id == "28ffc011"
    assert finished.result == "won"
    assert unfinished.to_act == 0
    for save in (finished, unfinished):
        assert save.is_intact
        assert (save.record_text) == (FIRST_FORMAT[save.key].partition("\n")[2])
    assert [(player.name, rows[0].wins) for player, rows in tallies(store).items()] == [("Маша", 1)]


def test_a_result_that_a_later_release_has_counted_is_not_counted_again():
    counted = {key: text for key, text in migrated().items() if key.startswith("result:")}
    assert tallies(migrated(**counted)) == tallies(migrated())


def test_the_one_deck_gets_a_key_and_keeps_its_place_and_its_undo():
    data = json.loads(FIRST_FORMAT["deck"])
    store = migrated(**{"undo-deck": json.dumps(["deck", data, [data | {"name": "Before"}]])})
    [key] = own_decks.own_decks(store)
    assert store[key] == FIRST_FORMAT["deck"]
    assert own_decks.chosen(store) == key
    assert "deck" not in store
    assert Workshop(store, key, data).can_undo
    assert own_decks.chosen(migrated(**{"chosen-deck": "starter"})) == NEW_GAME_DECK


def test_a_second_migration_changes_nothing():
    store = migrated()
    once = dict(store)
    migrate(store)
    assert store == once


def test_a_damaged_save_is_left_as_it_is():
    assert migrated(**{"game:junk": "%%%"})["game:junk"] == "%%%"


def test_a_backup_of_old_data_is_migrated_and_matches_what_the_device_has():
    store = MemoryStore()
    assert added_by(FIRST_FORMAT, store)[:2] == (2, 1)
    assert len(saves(store)) == 2
    assert own_decks.chosen(store)[:5] == "deck:"
    assert len(tallies(store)) == 1
    for device in (store, migrated()):
        assert added_by(FIRST_FORMAT, device) == (0, 0, 0)


def test_the_second_formats_progress_becomes_facts_and_is_not_counted_again_by_its_backup():
    store = MemoryStore(SECOND_FORMAT)
    migrate(store)
    assert {key.partition(":")[0] for key in SECOND_FORMAT} - {key.partition(":")[0] for key in store} == {
        "daily",
        "lessons",
        "puzzles",
    }
    assert [attempt.stars for attempt in daily.attempts(store).values()] == [3]
    assert sum(tally.wins for rows in tallies(store).values() for tally in rows) == 2
    assert added_by(SECOND_FORMAT, store) == (0, 0, 0)


@pytest.mark.parametrize(("had_hint", "attempts"), [(False, 0), (True, 1)])
def test_a_climb_that_was_only_looked_at_is_no_longer_an_attempt(had_hint, attempts):
    store = migrated(**{"daily:2026-12-20": json.dumps({"game": "a", "is_on_the_day": True, "had_hint": had_hint})})
    assert len(daily.attempts(store)) == attempts


def test_whoever_had_finished_the_lessons_has_won_the_first_region():
    journey = Journey(migrated(lessons="paths cards conveyors hazards interrupts traps"))
    assert [journey.stars(climb) for climb in regions()["foothills"]] == [["top"]] * 8
    assert journey.hats() == ["foothills"]
    assert journey.next_climb().region == "river"
