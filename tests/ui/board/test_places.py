"""The pictures of places, rock and climbers."""

import random
import re
from typing import get_args

import pytest

from game.decks.cliffs import OFFERED_CLIFFS
from game.formats.record import CLIMBERS
from game.rules.deck import Deck
from game.session.modes.expedition import regions
from game.tools.site.archives import WEB
from tests.games import MONSOON
from tests.ui.stage import ART
from ui.board.climbers import Pose, figure
from ui.board.crags import boulders
from ui.board.finale import Actor, Finale, finale_picture
from ui.board.places import PLACES, place_name
from ui.board.rock import backdrop
from ui.board.scenery import scenery, summit

SYMBOLS = set(re.findall(r' id="([^"]+)"', ART))


def missing(*pictures):
    drawn = "".join(pictures)
    named = set(re.findall(r'(?:href="|url\()#([\w-]+)', drawn))
    assert named
    return named - SYMBOLS - set(re.findall(r' id="([^"]+)"', drawn))


def grid_of(*lines):
    return Deck({"cliff": list(lines), "cards": MONSOON.data["cards"]}).grid("race", 2)


def test_each_cliff_and_region_has_a_summit_and_colours_of_its_own():
    names = [*OFFERED_CLIFFS, *regions()]
    styles = (WEB / "ui" / "board" / "places.css").read_text(encoding="utf-8")
    stones = dict(re.findall(r'data-place="(\w+)"\] \{[^}]*--day-stone: (#\w+)', styles))
    assert len({PLACES[place_name(name)].summit for name in names}) == len(names)
    assert len({stones[place_name(name)] for name in names}) == len(names)


@pytest.mark.parametrize("place", PLACES)
def test_all_that_a_place_names_is_drawn(place):
    grid = grid_of("X.....", "..v...", ".##>>.", "X^....", "______")
    cast = tuple(Actor(climber, "river", "leap", climber == "frog") for climber in CLIMBERS[:4])
    endings = [finale_picture(Finale(place, cast, is_on_summit), "it") for is_on_summit in (True, False)]
    assert missing(scenery(grid, place), backdrop(grid, place), summit(grid, place), *endings) == set()


@pytest.mark.parametrize("climber", CLIMBERS)
def test_each_pose_is_drawn_and_differs_from_the_others(climber):
    figures = [figure(climber, pose).replace(f"figure {pose}", "") for pose in get_args(Pose)]
    assert missing(*figures) == set()
    assert len(set(figures)) == len(figures)


@pytest.mark.parametrize("seed", range(5))
def test_boulders_cover_any_rock_once_and_nothing_else(seed):
    dice = random.Random(seed)
    rock = {(column, line) for column in range(12) for line in range(20) if dice.random() < 0.6}
    covered = [(it.column + along, it.line) for it in boulders(rock) for along in range(it.length)]
    assert sorted(covered) == sorted(rock)


@pytest.mark.parametrize(("top", "place"), [("........", "160 37"), ("XXXX....", "200 37"), ("..XXXX..", "160 2")])
def test_the_landmark_stands_clear_of_rock(top, place):
    assert summit(grid_of(top, *["........"] * 3, "________"), "temple").count(f"translate({place})") == 1
