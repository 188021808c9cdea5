"""How a game is acted out: the climbers' poses, its sounds, and its last scene."""

import re

import pytest

from game.rules.events import Fell, HazardMoved, Went
from game.session.table.session import Session
from tests.games import MONSOON, position, recorded
from ui.board.sounds import sound_of
from ui.table.commands import GiveUp, TypeMove


def actors(stage):
    """The face of each climber in the last scene, by their animal."""
    return dict(re.findall(r'#skull-(\w+)"></use><use href="#face-(\w+)', stage.scene.finale))


def test_a_climber_stands_grips_or_fears_what_is_coming(stage):
    stage.open(position("a1", "c2", "f3", board=["ladder c2", "ladder f2", "boulder f5 p1"]), deck=MONSOON)
    assert stage.scene.board.poses == ("stand", "hold", "afraid")


def test_a_fall_leaves_its_victim_dazed_and_its_striker_gloating_until_they_step(stage):
    stage.open(position("a1 slip", "e5", board=["ladder e5"]), "play slip p2", deck=MONSOON)
    assert stage.scene.board.poses == ("gloat", "dazed")
    assert stage.do(TypeMove("step b1")).wait().scene.board.poses == ("stand", "dazed")


def test_a_winner_cheers_on_the_summit_and_the_others_wave(stage):
    stage.open(position("c11", "a1", board=["ladder c11"]), "step c12", deck=MONSOON)
    assert actors(stage) == {"parrot": "joy", "frog": "glad"}
    assert "#chest-gold" in stage.scene.finale


def test_a_lost_team_sits_by_a_fire(stage):
    stage.open(position("c1", "a1", mode="coop", last_turns=0), "end", deck=MONSOON)
    assert actors(stage) == {"parrot": "sad", "frog": "sad"}
    assert "#campfire" in stage.scene.finale
    assert "#chest-gold" not in stage.scene.finale


def test_a_game_that_is_given_up_before_anybody_starts_has_a_last_scene(stage):
    stage.open({"mode": "race", "players": 2}, deck=MONSOON).do(GiveUp(0)).wait()
    assert actors(stage) == {"parrot": "sad", "frog": "joy"}


@pytest.mark.parametrize("mode", ["race", "coop"])
def test_every_motion_has_a_sound_and_a_fall_has_a_buzz(mode):
    record, states = recorded(mode, 3, deck=MONSOON)
    session, grid = Session(record), states[0].cliff.grid
    motions = [it for made in range(len(record.moves)) for it in session.events(made, 0)]
    motions = [it for it in motions if isinstance(it, Went | Fell | HazardMoved)]
    assert motions
    for event in motions:
        sound = sound_of(event, grid, ("parrot", "frog", "goat"), 0)
        assert sound.notes
        assert sound.buzz or not isinstance(event, Fell)


def test_each_ride_of_a_chain_sounds_higher():
    grid = MONSOON.grid("race", 2)
    pitches = [sound_of(Went(0, "ride", (10, 11)), grid, ("frog",), chain).notes[1].first for chain in range(4)]
    assert pitches == sorted(set(pitches))
