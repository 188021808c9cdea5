"""Giving up (D34, D37) and handing a seat over (D38)."""

import random

import pytest

from game import Game, IllegalMove
from game.session.storage.results import note_results, outcomes
from game.session.storage.store import MemoryStore
from game.session.table.seating import giving_up, rematch
from game.session.table.session import Session
from tests.games import position, record_of, state_of

NEAR_THE_TOP = position("c11 ladder", "e11", "g1", board=["ladder c11", "ladder e11", "boulder a7 p1"])


def test_resign_still_ends_a_race_of_three():
    assert state_of(NEAR_THE_TOP, "resign p1").result == 1


def test_a_leaver_is_off_the_cliff_with_their_cards_and_their_turns_are_skipped():
    state = state_of(NEAR_THE_TOP, "leave p1", "end", "end")
    assert state.result is None
    assert state.turn == 1
    assert state.round == 2
    assert not state.is_exposed(0)
    assert sorted(card.id for card in state.discard) == ["boulder", "ladder"]


def test_the_last_who_stays_wins():
    assert state_of(NEAR_THE_TOP, "leave p1", "leave p2").result == 2


def test_nobody_gives_up_twice():
    with pytest.raises(IllegalMove, match="has given up"):
        state_of(NEAR_THE_TOP, "leave p1", "resign p1")


def test_a_hand_over_changes_nothing_on_the_cliff():
    game = Game.new("race", 2, seed=1)
    before = game.view("p1")
    game.play("seat p2 expert")
    assert game.view("p1") == before
    assert Session(record_of({"mode": "race", "players": 2}, "seat p2 expert")).table.players[1].bot == "expert"


@pytest.mark.parametrize("seed", range(30))
def test_whoever_leaves_at_any_moment_is_never_asked_again_and_never_wins(seed):
    dice, game = random.Random(seed), Game.new("race", 4, seed=seed, deck="canopy", cliff="knoll")
    for _ in range(dice.choice([0, 2, dice.randrange(200)])):
        if not game.result:
            game.play(dice.choice(game.legal_moves()))
    leaver = game.to_act
    if leaver:
        game.play(f"leave {leaver}")
        assert game.chances(game.to_act or leaver)[leaver] == 0
        while not game.result:
            assert game.to_act != leaver
            game.play(dice.choice(game.legal_moves()))
        assert game.result != leaver
    assert Game.from_record(game.to_record()).result == game.result


def test_a_position_keeps_its_leavers():
    game = Game.from_record(record_of(NEAR_THE_TOP, "leave p1").to_data())
    assert state_of(NEAR_THE_TOP | {"leavers": game.view("p2")["leavers"]}).to_act == 1


def test_whoever_gives_up_near_the_top_has_lost_and_is_back_in_the_rematch():
    session, store = Session(record_of(NEAR_THE_TOP, id="ours")), MemoryStore()
    session.play(giving_up(session, 0))
    session.play(session.read("step e12"))
    note_results(store, session, now=1)
    assert {it.climber: it.has_won for it in outcomes(store)} == {"parrot": False, "frog": True, "jaguar": False}
    assert rematch(session, seed=1).seats.people == [0, 1, 2]
