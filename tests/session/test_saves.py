import pytest

from game.session.storage.saves import Save, saves
from game.session.storage.slot import Slot
from game.session.storage.store import MemoryStore
from game.session.table.session import Session
from tests.games import record_of

SETUP = {"mode": "race", "players": 2}


def save(slot, *moves, now=1):
    slot.save(Session(record_of(SETUP, *moves)), now)


def test_two_tabs_never_overwrite_each_other():
    store = MemoryStore()
    save(Slot.new(store, "ours"))
    first, second = (Slot(store, saves(store)[0]) for _ in range(2))
    save(first, "start a1", now=2)
    save(second, "start b1", now=3)
    save(first, "start a1", "start c1", now=4)
    assert {it.trusted_record().moves for it in saves(store)} == {("start a1", "start c1"), ("start b1",)}


@pytest.mark.parametrize("junk", [" ", "null\n{}", '{"players": 3}\n', '{"players": [{"name": 5}]}', "[" * 9999, "\0"])
def test_a_damaged_save_harms_no_other(junk):
    store = MemoryStore({"game:bad": junk})
    save(Slot.new(store, "ours"))
    assert [it.is_intact for it in saves(store)] == [True, False]


@pytest.mark.parametrize("damage", ['"climber": "yeti"', '"climber": "frog", "name": 5'])
def test_a_save_with_unreadable_players_is_listed_as_damaged(damage):
    store = MemoryStore()
    save(Slot.new(store, "ours"), "start a1")
    damaged = Save.read("game:1", saves(store)[0].text.replace('"climber": "frog"', damage))
    assert damaged.mode == ""
    assert damaged.table.players == ()
    assert damaged.record_text == saves(store)[0].record_text


def test_an_edited_save_is_not_trusted():
    store = MemoryStore()
    save(Slot.new(store, "ours"), "start a1")
    edited = Save.read("game:1", saves(store)[0].text.replace("a1", "b1"))
    assert edited.trusted_record() is None
    assert "start b1" in edited.record_text
