import doctest
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game import BadFile, Game, IllegalMove, UnreadableMove
from tests.games import FROZEN, position

ROOT = Path(__file__).parents[2]


def test_the_examples_in_the_docs_run():
    outcome = doctest.testfile(str(ROOT / "docs" / "api.md"), module_relative=False, optionflags=doctest.ELLIPSIS)
    assert outcome.attempted > 0
    assert outcome.failed == 0


@pytest.mark.parametrize(
    ("move", "kind", "why"),
    [
        ("step c3", IllegalMove, "one cell up, down, left or right"),
        ("step c2", IllegalMove, "onto the foot or an uncovered path"),
        ("play ladder c1", IllegalMove, "may not lie on the foot"),
        ("play ladder c12", IllegalMove, "wholly on the board"),
        ("play ladder e3", IllegalMove, "may not cover another card"),
        ("play fireball d2", IllegalMove, "a card that a climber stands on"),
        ("play vine c2", IllegalMove, "holds no vine"),
        ("play charm", IllegalMove, "played only when"),
        ("pass", IllegalMove, "nothing is being asked"),
        ("draw", IllegalMove, "no cards to draw"),
        ("play lader c2", UnreadableMove, 'did you mean "ladder"'),
        ("step z9", UnreadableMove, "a1 to g12"),
        ("play ladder", UnreadableMove, "play ladder c4"),
    ],
)
def test_a_bad_move_says_why_and_changes_nothing(move, kind, why):
    start = position("c1 ladder charm fireball", "e2", board=["ladder e2"])
    game = Game.from_record({"position": start}, deck=FROZEN)
    before = (game.to_record(), game.view("p1"))
    with pytest.raises(kind, match=why):
        game.play(move)
    assert (game.to_record(), game.view("p1")) == before


@pytest.mark.parametrize(("mode", "players"), [("race", 1), ("race", 5), ("coop", 0)])
def test_player_counts(mode, players):
    with pytest.raises(BadFile, match=f"players, not {players}"):
        Game.new(mode, players)


@pytest.mark.parametrize(("deck", "actions"), [(None, [2, 2, 3, 2, 2, 2]), (FROZEN, [2] * 6)])
def test_only_a_deck_that_says_so_gives_the_last_seat_a_head_start(deck, actions):
    game = Game.new("race", 3, deck=deck)
    for cell in ("a1", "b1", "c1"):
        game.play(f"start {cell}")
    for expected in actions:
        assert game.view("p1")["actions"] == expected
        game.play("end")


def test_a_view_is_the_same_whatever_is_hidden():
    games = [
        Game.from_record({"position": position("a1 ladder", f"b1 {card}", deck=[top]), "seed": seed})
        for card, top, seed in [("charm", "vine", 1), ("slip", "club", 2)]
    ]
    assert games[0].view("p1") == games[1].view("p1")
    assert games[0].view("p2") != games[1].view("p2")


def test_games_do_not_depend_on_the_hash_seed():
    command = [
        sys.executable,
        "-m",
        "game",
        "simulate",
        "--bots=normal,easy,random",
        "--games=3",
        "--details",
        "--json",
    ]
    runs = [
        subprocess.run(command, env=os.environ | {"PYTHONHASHSEED": seed}, cwd=ROOT, capture_output=True, check=True)
        for seed in ("1", "2")
    ]
    assert json.loads(runs[0].stdout)["games"] == 3
    assert runs[0].stdout == runs[1].stdout
