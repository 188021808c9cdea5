"""What we write with a deck that we have accepted, we read."""

import json

import pytest

from game import Game
from game.formats import limits, link
from game.formats.deck_file import deck_toml
from game.formats.position import write_position
from game.formats.reading import checked_deck, read_deck, read_record

BAT, KNIFE = "b" * limits.TEXT, "Ж" * limits.TEXT
LONG_IDS = {
    "board": {"columns": limits.COLUMNS, "rows": limits.ROWS},
    "cards": {
        BAT: {"kind": "hazard", "count": 9, "shape": ["#"], "moves": "down", "steps": 1},
        KNIFE: {"kind": "event", "count": 9, "effect": "petrify"},
    },
}
START = {"mode": "race", "players": [{"at": "a1", "hand": [BAT, KNIFE]}, {"at": "b1"}]}
AWKWARD_TEXTS = ["a, " + "b." * 30, '"""', "```", "#game=2-abc", '"backup_version"', "\x00\x1a\r\u2028\ufeff", "\\"]


def game_after(*moves):
    game = Game.from_record({"position": START, "deck": LONG_IDS})
    for move in moves:
        game.play(move)
    return game


@pytest.mark.parametrize("sent", [json.dumps, lambda it: f"#{link.pack(json.dumps(it))}"], ids=["file", "link"])
def test_a_move_that_names_two_of_the_longest_ids_is_read(sent):
    record = game_after(f"play {BAT} z60", f"play {KNIFE} {BAT} z60").to_record()
    assert Game.from_record(sent(record)).to_record() == record


def test_a_position_with_the_longest_id_on_the_cliff_is_read():
    state = read_record({"position": START, "deck": LONG_IDS})._replace(moves=(f"play {BAT} z60",)).last_state()
    again = read_record({"position": write_position(state), "deck": LONG_IDS}).first_state()
    assert write_position(again)["board"] == [f"{BAT} z60 p1"]


@pytest.mark.parametrize("text", AWKWARD_TEXTS, ids=ascii)
def test_a_deck_file_is_read_whatever_its_texts_look_like(text):
    deck = checked_deck(LONG_IDS | {"name": text, "cards": {"it": LONG_IDS["cards"][BAT] | {"text": text}}})
    assert read_deck(deck_toml(deck.data)).data == deck.data


@pytest.mark.parametrize("name", [*AWKWARD_TEXTS, "🐸" * 200], ids=lambda name: ascii(name[:9]))
def test_a_record_is_read_whatever_a_player_is_called(name):
    record = read_record({"position": START, "deck": LONG_IDS})
    players = tuple(player._replace(name=name) for player in record.table.players)
    written = record._replace(table=record.table._replace(players=players)).to_json()
    assert read_record(written.encode()).table.players == players


def test_a_stored_deck_with_half_an_emoji_in_its_name_opens():
    assert read_deck(json.dumps(LONG_IDS | {"name": "Ours \ud83d"})).name == "Ours \ufffd"
