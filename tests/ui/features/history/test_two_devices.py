"""A restore is a union. Two devices live seeded random lives, and swap backups at any moment and in any order.

Each is a different person's, and its database is slow, fails or is full at any step.
"""

import json
import random
from datetime import timedelta

import pytest

from game.session.modes import daily
from game.session.modes.daily_deals import climb_of
from game.session.storage.backups import Restore, backup_of
from game.session.storage.facts import CLIMB_KEY, RESULT_KEY, facts
from game.session.storage.own_decks import DECK_KEY
from game.session.storage.progress import finished, tick
from game.session.storage.results import outcomes
from game.session.storage.saves import saves
from game.session.storage.store import MemoryStore
from tests.browser.scenes import ONE_STEP_LEFT
from tests.games import FROZEN
from tests.session.disks import Disk, Journal, size, store_on
from tests.sweeps import sweep
from ui.core.routes import OpenSave, ToStart
from ui.features.daily.commands import PlayDaily
from ui.features.history.commands import DeleteSave
from ui.table.commands import GiveUp, TakeHint, TypeMove


def restored(store, *backups):
    store = MemoryStore(store.texts())
    for backup in backups:
        list(Restore(MemoryStore(backup.stored), store).steps())
    return store


def progress(store, today):
    made = daily.attempts(store)
    games = {(save.id, save.trusted_record().moves) for save in saves(store)}
    return {
        "stars": {day: attempt.stars for day, attempt in made.items()},
        "streaks": daily.streaks(made, today),
        "results": sorted(outcomes(store)),
        "puzzles": finished(store, "puzzles"),
        "decks": {text for _, text in store.texts(DECK_KEY)},
        # A moment that another version has gone on from is part of that version.
        "games": {(id, moves) for id, moves in games if not any(goes_on(id, moves, other) for other in games)},
    }


def goes_on(id, moves, other):
    return other[0] == id and other[1][: len(moves)] == moves and other[1] != moves


def climb(stage, dice):
    day = stage.device.day - timedelta(dice.choice([0, 0, 1]))
    stage.do(PlayDaily(str(day)))
    line = climb_of(day).line.split(",")
    if dice.random() < 0.3:
        stage.do(TakeHint())
    until = dice.choice([0, 3, len(line)])
    while stage.session.result is None and stage.session.moves_made < until:
        stage.do(TypeMove(line[stage.session.moves_made]))
    if dice.random() < 0.2:
        stage.do(GiveUp(0))


def race(stage, dice):
    if unfinished := [save for save in saves(stage.store) if save.mode == "race" and not save.is_over]:
        stage.do(OpenSave(dice.choice(unfinished).key)).wait()
    else:
        stage.open(ONE_STEP_LEFT, id=f"{dice.getrandbits(32):x}", table={"open_hands": True})
    stage.do(dice.choice([TypeMove("step c12"), TypeMove("end"), GiveUp(0)]))


def delete(stage, dice):
    if found := sorted(saves(stage.store), key=lambda save: save.saved_at):
        stage.do(DeleteSave(0, dice.choice(found).key))


def solve(stage, dice):
    tick(stage.store, "puzzles", dice.choice("abcdef"))


def edit(stage, dice):
    stage.store.set(DECK_KEY + dice.choice("ab"), json.dumps({**FROZEN.data, "rounds": dice.randrange(10, 14)}))


class Life:
    """One person's device, from visit to visit."""

    def __init__(self, device, name):
        self._device, self._name = device, name
        self.disk, self.journal = Disk(), Journal()
        self.visit()
        self.stage.sync()

    def visit(self):
        self.stage = self._device(store=store_on(self.disk, self.journal))
        self.stage.page.fields["name-1"] = self._name

    def mend(self):
        self.disk.is_unreadable, self.disk.room = False, float("inf")
        return self.stage.sync().store

    def upset(self, dice, today):
        """The database fails or fills up, or is slow and so is never heard from. The page may be closed at any time."""
        self.disk.is_unreadable = dice.random() < 0.3
        self.disk.room = size(self.disk) if dice.random() < 0.3 else float("inf")
        if dice.random() < 0.7:
            self.stage.sync()
        if dice.random() < 0.3:
            before = self.on_a_good_day(today)
            shown = progress(self.stage.store, today)
            self.visit()
            assert_nothing_is_lost(before, self.on_a_good_day(today))
            assert_nothing_is_lost(shown, self.on_a_good_day(today))

    def on_a_good_day(self, today):
        """What a visit would find now, if the database worked."""
        journal = Journal()
        journal.kept = self.journal.entries()
        return progress(self._device(store=store_on(Disk(self.disk), journal)).sync().store, today)


@pytest.mark.parametrize("seed", [0, *map(sweep, range(1, 30))])
def test_restores_and_failures_lose_nothing_and_count_nothing_twice_in_any_order(device, monkeypatch, seed):
    dice, lives, backups = random.Random(seed), [Life(device, "Ann"), Life(device, "Tia")], []
    monkeypatch.setattr("game.formats.record.fresh_seed", lambda: dice.getrandbits(40))
    today = lives[0].stage.device.day
    for _ in range(30):
        today += timedelta(1 if dice.random() < 0.15 else 0)
        life = dice.choice(lives)
        life.upset(dice, today)
        stage, before = life.stage, life.on_a_good_day(today)
        stage.device.day = today
        deed = dice.choice([climb, climb, race, race, delete, solve, edit])
        deed(stage, dice)
        stage.do(ToStart())
        if deed not in (delete, edit):
            assert_nothing_is_lost(before, life.on_a_good_day(today))
        if stage.store.trouble != "unread":
            backups.append(backup_of(stage.store))
        if backups and dice.random() < 0.25:
            backup = dice.choice(backups)
            both = [life.on_a_good_day(today), progress(MemoryStore(backup.stored), today)]
            stage.bring(backup.to_json())
            assert ("not saved" in stage.sheet) == bool(stage.store.trouble)
            for before in both:
                assert_nothing_is_lost(before, life.on_a_good_day(today))

    backups += [backup_of(life.mend()) for life in lives]
    whole = restored(MemoryStore(), *backups)
    assert list(restored(whole, *backups).texts()) == list(whole.texts())
    for life in lives:
        assert life.journal.kept == {}
        merged = restored(life.stage.store, *dice.sample(backups * 2, len(backups) * 2))
        assert progress(merged, today) == progress(whole, today)
    ended = [save for backup in backups for save in saves(MemoryStore(backup.stored)) if save.is_over]
    ended_races = {save.id for save in ended if save.mode == "race"}
    ended_tries = {attempt.game for _, attempt in facts(whole, CLIMB_KEY, daily.Attempt()) if attempt.is_over}
    assert len(outcomes(whole)) >= 2 * len(ended_races) + len(ended_tries) > 0
    assert len(outcomes(whole)) == len({key.rpartition(":")[0] for key, _ in whole.texts(RESULT_KEY)})


def assert_nothing_is_lost(before, after):
    assert all(after["stars"][day] >= stars for day, stars in before["stars"].items())
    assert all(now >= then for now, then in zip(after["streaks"][1:], before["streaks"][1:], strict=True))
    assert len(after["results"]) >= len(before["results"])
    assert after["puzzles"] >= before["puzzles"]
    assert after["decks"] >= before["decks"]
    for id, moves in before["games"]:
        assert any(other == (id, moves) or goes_on(id, moves, other) for other in after["games"])
