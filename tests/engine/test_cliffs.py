"""Terrain (D35), and the shipped cliffs."""

import hashlib
import json

import pytest

from game import CLIFFS, BadFile, Game, IllegalMove, load_deck
from game.decks.cliffs import TERRAINS, on_cliff
from game.formats import link
from game.formats.deck_file import deck_toml
from game.formats.reading import read_deck
from game.rules.flaws import Flaw, flaws
from tests.engine.test_playouts import check_game
from tests.games import JUNGLE, TABLES, played, position
from tests.sweeps import sweep

CANOPY = load_deck("canopy")
RELEASED = {
    "terraces gorge waterfall ruin chimney overhang knoll bare": "4e723df0a03f4f38",
    "temple fork cascade spire gusts caves hill": "41b010d5483092ba",
}
PAINTED = [
    ".......",
    ".......",
    ".#.^.v.",
    ".X.^.v.",
    "##.^.v#",
    ".......",
    "_______",
]
CARDS = {field: value for field, value in JUNGLE.data.items() if field != "board"}


def painted_game(start, *moves, lines=PAINTED):
    return Game.from_record({"position": start, "moves": list(moves), "deck": CARDS | {"cliff": lines}})


def where(game):
    return game.view("p1")["players"][0]["at"]


@pytest.mark.parametrize(
    ("start", "moves", "cell"),
    [
        (position("a3", "g1"), ["step b3"], "b3"),
        (position("d2", "g1", board=["ledge d2"]), ["step d3"], "d5"),
        (position("e5", "g1", board=["ledge e5"]), ["step f5"], "f3"),
        (position("b5", "g1 slip", turn="p2"), ["play slip p1"], "b3"),
        (position("d6", "g1 slip", board=["ledge d6"], turn="p2"), ["play slip p1"], "d6"),
        (position("a3", "g1", board=["fireball a4 p2"]), ["end"], "a1"),
    ],
    ids=["a shelf", "an updraught", "a waterfall", "a fall past rock", "a fall into wind", "a hazard over a shelf"],
)
def test_terrain_is_stood_on_ridden_and_fallen_onto_like_cards(start, moves, cell):
    assert where(painted_game(start, *moves)) == cell


def test_nothing_destroys_terrain():
    game = painted_game(position("c3 machete", "g1", board=["ledge c3", "termites a6 p2"]))
    assert [move for move in game.legal_moves() if "machete" in move] == []
    for _ in range(4):
        game.play("end")
    assert game.view("p1")["board"] == ["ledge c3"]
    assert "step b3" in game.legal_moves()


@pytest.mark.parametrize("move", ["play ledge a3", "play ledge b4", "play ledge d4", "play eagle-left f2"])
def test_nothing_is_laid_on_terrain(move):
    with pytest.raises(IllegalMove, match="cannot go on rock"):
        painted_game(position("a1 ledge eagle-left", "g1")).play(move)
    with pytest.raises(IllegalMove, match="cannot stand there"):
        painted_game(position("b3", "g1")).play("step b4")


def test_a_trap_goes_above_the_terrain_that_is_in_its_way():
    game = painted_game(position("b3", mode="coop", deck=["vine"], traps=["fireball"]), "end")
    assert game.view("p1")["board"] == ["fireball b6 p1"]


def test_a_new_game_has_the_pages_deck_and_cliff_and_a_record_means_what_it_meant():
    record = Game.new(seed=1).to_record()
    assert record["deck"]["name"] == "Monsoon"
    assert (record["cliff"]) == ("temple")
    old = Game.from_record({"setup": {"mode": "race", "players": 3}, "seed": 1})
    assert old.to_record()["deck"]["name"] == "Starter"
    assert set("".join(old.cliff)) == {".", "_"}
    assert Game.new("race", 3, seed=1, deck="starter").view("p1") == old.view("p1")
    del record["cliff"]
    assert Game.from_record(record).cliff == Game.new(cliff="bare").cliff != Game.new().cliff


@pytest.mark.parametrize("players", [2, 3, 4])
def test_everybody_has_two_actions_in_a_new_game(players):
    game = Game.new("race", players, seed=1)
    for _ in range(players):
        game.play(game.legal_moves()[0])
    for _ in range(players):
        assert game.view("p1")["actions"] == 2
        game.play("end")


@pytest.mark.parametrize("cliff", CLIFFS)
@pytest.mark.parametrize("deck", ["monsoon", "starter"])
def test_any_deck_is_played_on_any_cliff_and_travels_with_it(deck, cliff):
    game = Game.new("race", 2, seed=1, deck=deck, cliff=cliff.upper())
    for _ in range(12):
        game.play(game.suggest("easy"))
    again = Game.from_record(link.pack(json.dumps(game.to_record())))
    assert (again.to_record()["cliff"]) == (cliff)
    assert again.cliff == game.cliff
    assert again.view("p1") == game.view("p1")


def test_an_unknown_cliff_is_named():
    with pytest.raises(BadFile, match=r'cliff must be one of temple, .*did you mean "gorge"'):
        Game.new(cliff="george")
    with pytest.raises(BadFile, match=r'names the cliff "moon".*update the game'):
        Game.from_record({"setup": {"mode": "race", "players": 2}, "cliff": "moon"})


@pytest.mark.parametrize("names", RELEASED)
def test_a_released_cliff_never_changes(names):
    drawn = [tuple(TERRAINS[name]) for name in names.split()]
    assert hashlib.sha256(repr(drawn).encode()).hexdigest()[:16] == RELEASED[names]
    assert set(" ".join(RELEASED).split()) == set(CLIFFS)


@pytest.mark.parametrize("cliff", CLIFFS)
def test_a_shipped_cliff_is_sound_and_fits_a_small_phone(cliff):
    deck = on_cliff(CANOPY, cliff)
    assert flaws(deck) == []
    for mode, players in TABLES:
        grid = deck.grid(mode, players)
        assert grid.columns <= 8
        assert grid.rows <= 12
        if lines := list(grid.lines):
            assert read_deck(json.dumps(CARDS | {"cliff": lines})).data["cliff"] == lines


@pytest.mark.parametrize(("mode", "players"), [("race", 2), sweep("race", 4), sweep("coop", 1), sweep("coop", 3)])
@pytest.mark.parametrize("cliff", CLIFFS)
def test_bots_find_their_way_up_every_cliff(cliff, mode, players):
    record, states = played(mode, players, 1, "normal", CANOPY, cliff=cliff)
    check_game(record, states)
    grid = states[0].cliff.grid
    assert max(grid.row(cell) for state in states for cell in state.at) >= (grid.rows - 1 if mode == "race" else 4)


@pytest.mark.parametrize(
    "typed", ['cliff = """\n  . x .\n  # V .\n  . . .\n"""', 'cliff = [".X.", "#v.", "___"]'], ids=["text", "list"]
)
def test_a_cliff_is_read_as_people_type_it_and_is_written_as_it_looks(typed):
    deck = read_deck(f'{typed}\n[cards]\nledge = {{ kind = "path", count = 20, shape = ["#"] }}')
    assert deck_toml(deck.data).startswith('cliff = """\n.X.\n#v.\n___\n"""')
    assert read_deck(deck_toml(deck.data)).data == deck.data


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"cliff": ["..", "o.", "__"]}, 'a cliff is drawn with .*, not "o"'),
        ({"cliff": ["..", ".", "__"]}, "lines differ in length"),
        ({"cliff": ["..", "#."]}, "last line is its foot"),
        ({"cliff": ["__"]}, "below the minimum of 2"),
        ({"cliff": PAINTED, "board": {"columns": 7, "rows": 7}}, 'either "board" or "cliff"'),
        ({}, 'the field "board" is missing'),
    ],
)
def test_a_bad_cliff_is_explained(fields, message):
    with pytest.raises(BadFile, match=message):
        read_deck(json.dumps(CARDS | fields))


@pytest.mark.parametrize(("wall", "is_shut"), [("XXXXXXX", True), ("XXXvXXX", True), ("XXX^XXX", False)])
def test_a_cliff_with_no_way_up_is_warned_of(wall, is_shut):
    deck = read_deck(json.dumps(CARDS | {"cliff": [".......", wall, *PAINTED[-2:]]}))
    assert (Flaw.WALLED_OFF in [flaw.cause for flaw in flaws(deck)]) == is_shut


def test_a_rope_is_pulled_up_under_a_climber_who_is_home():
    game = painted_game(position("c5", "g1", mode="coop", board=["rope c4", "rope c6"], deck=["vine"]), "step c6")
    game.play("step c7")
    assert game.view("p1")["board"] == []
