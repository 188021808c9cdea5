"""A restore is a union. Two devices live seeded random lives, and swap backups at any moment and in any order."""

import json
import random
from datetime import timedelta

import pytest

from game.session.modes import daily
from game.session.modes.daily_deals import climb_of
from game.session.storage.backups import Restore, backup_of
from game.session.storage.own_decks import DECK_KEY
from game.session.storage.progress import finished, tick
from game.session.storage.results import outcomes
from game.session.storage.saves import saves
from game.session.storage.store import MemoryStore
from tests.browser.scenes import ONE_STEP_LEFT
from tests.games import FROZEN
from tests.sweeps import sweep
from ui.commands.general import Go, OpenSave, Play
from ui.commands.start import DeleteSave
from ui.commands.table import GiveUp, TakeHint, TypeMove


def restored(store, *backups):
    store = MemoryStore(store)
    for backup in backups:
        list(Restore(backup, store).steps())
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
    stage.do(Play("daily", str(day)))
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


@pytest.mark.parametrize("seed", [0, *map(sweep, range(1, 30))])
def test_restores_lose_nothing_and_count_nothing_twice_in_any_order(device, monkeypatch, seed):
    dice, stages, backups = random.Random(seed), [device(), device()], []
    monkeypatch.setattr("game.formats.record.fresh_seed", lambda: dice.getrandbits(40))
    today = stages[0].device.day
    for _ in range(30):
        today += timedelta(1 if dice.random() < 0.15 else 0)
        stage = dice.choice(stages)
        stage.device.day = today
        dice.choice([climb, climb, race, race, delete, solve, edit])(stage, dice)
        stage.do(Go("start"))
        backups.append(backup_of(stage.store))
        if dice.random() < 0.25:
            backup = dice.choice(backups)
            both = [progress(store, today) for store in (stage.store, MemoryStore(backup.stored))]
            stage.store.update(restored(stage.store, backup))
            for before in both:
                assert_nothing_is_lost(before, progress(stage.store, today))

    whole = restored({}, *backups)
    assert restored(whole, *backups) == whole
    for stage in stages:
        merged = restored(stage.store, *dice.sample(backups * 2, len(backups) * 2))
        assert progress(merged, today) == progress(whole, today)
    ended_races = {
        save.id
        for backup in backups
        for save in saves(MemoryStore(backup.stored))
        if save.mode == "race" and save.is_over
    }
    ended_days = [attempt for attempt in daily.attempts(whole).values() if attempt.is_over]
    assert len(outcomes(whole)) == 2 * len(ended_races) + len(ended_days) > 0


def assert_nothing_is_lost(before, after):
    assert all(after["stars"][day] >= stars for day, stars in before["stars"].items())
    assert all(now >= then for now, then in zip(after["streaks"][1:], before["streaks"][1:], strict=True))
    assert len(after["results"]) >= len(before["results"])
    assert after["puzzles"] >= before["puzzles"]
    assert after["decks"] >= before["decks"]
    for id, moves in before["games"]:
        assert any(other == (id, moves) or goes_on(id, moves, other) for other in after["games"])
