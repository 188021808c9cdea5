import copy
import doctest
import json
import os
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

from game import BadArgument, BadFile, Game, GameError, IllegalMove, UnreadableMove, load_deck
from game.formats.models import CardModel
from tests.games import FROZEN, position, recorded

ROOT = Path(__file__).parents[2]


def test_the_examples_in_the_docs_run():
    outcome = doctest.testfile(str(ROOT / "docs" / "api.md"), module_relative=False, optionflags=doctest.ELLIPSIS)
    assert outcome.attempted > 0
    assert outcome.failed == 0


@pytest.mark.parametrize(
    ("move", "kind", "why"),
    [
        ("step c3", IllegalMove, "one square up, down, left or right"),
        ("step c2", IllegalMove, "cannot stand there"),
        ("play ladder c1", IllegalMove, "cannot go on the ground"),
        ("play ladder c12", IllegalMove, "whole card must be on the cliff"),
        ("play ladder e3", IllegalMove, "would cover a card or a hazard"),
        ("play fireball d2", IllegalMove, "a card that somebody stands on"),
        ("play vine c2", IllegalMove, "have no vine"),
        ("play charm", IllegalMove, "until there is an attack"),
        ("pass", IllegalMove, "now you can step"),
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


@pytest.mark.parametrize(
    ("deck", "actions"), [("starter", [2, 2, 3, 2, 2, 2]), (None, [2] * 6), (FROZEN, [2] * 6), ("jungle", [2] * 6)]
)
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


def test_a_deck_is_named_or_given_by_its_path(tmp_path, monkeypatch):
    def name(**deck):
        return Game.new(**deck).to_record()["deck"]["name"]

    monkeypatch.chdir(tmp_path)
    own = Path("own.toml")
    own.write_text((ROOT / "game" / "decks" / "jungle.toml").read_text(encoding="utf-8").replace('"Jungle"', '"Own"'))
    decks = [None, "starter", "jungle", "Jungle", load_deck("jungle"), own, "own.toml"]
    assert [name(deck=deck) for deck in decks] == ["Monsoon", "Starter"] + ["Jungle"] * 3 + ["Own"] * 2
    with pytest.raises(BadFile, match='did you mean "jungle"'):
        name(deck="jungel")
    own.rename("jungle")  # A program that had a file of this name keeps getting it.
    assert name(deck="jungle") == "Own"


@pytest.mark.parametrize(
    "duplicate", [Game.copy, copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
@pytest.mark.parametrize("mode", ["race", "coop"])
def test_a_copy_made_at_any_question_goes_its_own_way(duplicate, mode):
    record, states = recorded(mode, 3, number=4)
    whole = Game(record)
    for made in {state.question: made for made, state in enumerate(states[:-1])}.values():
        game = Game(record._replace(moves=record.moves[:made]))
        before = (game.to_record(), game.view("p1"))
        twin = duplicate(game)
        for move in record.moves[made:]:
            twin.play(move)
        assert twin.to_record() == whole.to_record()
        assert twin.view("p2") == whole.view("p2")
        assert (game.to_record(), game.view("p1")) == before


def test_a_redeal_keeps_what_the_seat_knows_and_nothing_else():
    games = [Game.from_record({"position": position("a1 ladder", f"b1 {card} {card}", deck=[card] * 9), "seed": seed})
             for card, seed in [("charm", 1), ("slip", 2)]]  # fmt: skip
    worlds = [game.redeal("p1", seed=7) for game in games]
    assert worlds[0].view("p1") == games[0].view("p1")
    assert worlds[0].view("p2") == worlds[1].view("p2")
    assert worlds[1].view("p2") != games[0].redeal("p1", seed=8).view("p2")
    world = pickle.loads(pickle.dumps(worlds[0]))
    world.play("draw")
    assert "?" not in world.view("p1")["players"][0]["hand"]
    with pytest.raises(GameError, match="re-dealt game has no record"):
        world.to_record()


def test_the_question_the_cards_and_a_suggestion():
    game = Game.new("race", 2, seed=2, deck="jungle")
    questions = set()
    while game.result is None:
        questions.add(game.question)
        game.play(game.suggest("normal", seed=1))
    assert {"start", "action", "interrupt"} <= questions
    assert game.question is None
    with pytest.raises(IllegalMove, match="over"):
        game.suggest("normal", seed=1)
    rope = game.cards["rope"]
    assert rope["kind"] == "path"
    assert rope["cost"] == 0
    assert rope["shape"] == ["#", "#"]
    assert rope["pulled_up"] is True
    rope["shape"].clear()
    assert game.cards["rope"]["shape"] == ["#", "#"]


@pytest.mark.parametrize(
    ("call", "kind", "words"),
    [
        (lambda game: game.play(5), BadArgument, "move must be text.*not the int 5"),
        (lambda game: game.play(None), BadArgument, "move must be text.*not None"),
        (lambda game: game.view(0), BadArgument, "seat must be text"),
        (lambda game: game.redeal("p3"), UnreadableMove, '"p3" is not a seat'),
        (lambda game: game.redeal("p1", seed=1.5), BadArgument, "seed must be a whole number"),
        (lambda game: game.suggest("exprt"), BadArgument, 'level must be one of.*did you mean "expert"'),
        (lambda game: game.suggest(3), BadArgument, "level must be text"),
        (lambda game: game.suggest("easy", seed="1"), BadArgument, "seed must be a whole number"),
        (lambda game: Game.new(deck={"cards": {}}), BadArgument, "deck must be a deck's name"),
        (lambda game: Game.new("rase"), BadFile, 'mode: .*did you mean "race"'),
        (lambda game: Game.new(players=[2]), BadFile, "players: .* is not a whole number"),
        (lambda game: Game.new(seed=object()), BadFile, "seed: .* is not a whole number"),
        (lambda game: Game.from_record(Path("game.json")), BadArgument, "record must be a dict"),
        (lambda game: Game("race", 2), BadArgument, "Game.new"),
        (lambda game: Game.from_record(__file__), BadFile, "pass its content"),
        (lambda game: load_deck(None), BadArgument, "path must be"),
    ],
)
def test_a_wrong_argument_is_named(call, kind, words):
    with pytest.raises(kind, match=words) as refused:
        call(Game.new(seed=0))
    assert repr(refused.value) == f"{kind.__name__}({str(refused.value)!r})"


def test_cards_have_every_field_of_a_deck_file():
    assert Game.new("race", 2).cards["termites"].keys() == CardModel.model_fields.keys()
