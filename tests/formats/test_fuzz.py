"""Whatever comes in, what comes out is a game or a `GameError` that can be printed."""

import contextlib
import copy
import json
import re

from hypothesis import given
from hypothesis import strategies as st

from game import Game, GameError
from game.formats import link
from game.formats.backup import Backup
from game.formats.reading import read_anything, read_deck
from game.rules.notation import VERB_WORDS
from tests.games import FIXTURES, FROZEN, JUNGLE, position, recorded

DECK = (FIXTURES / "starter.toml").read_bytes()
START = position("c3 ladder club machete", "d3 charm", board=["ladder c2", "ledge d3", "boulder c6 p2"], deck=["vine"])
RECORDS = [
    recorded("coop", 2, number=1)[0].to_data(),
    recorded("race", 2, deck=JUNGLE, number=1)[0].to_data(),
    {"position": START, "moves": ["draw"]},
]
WORDS = [*VERB_WORDS, *FROZEN.cards, "c2", "c4", "d3", "a0", "g13", "c²", "p1", "p2", "p9", "left", "up", "race"]
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.sampled_from(WORDS),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=5,
)


@contextlib.contextmanager
def played_or_refused():
    try:
        yield
    except GameError as error:
        assert str(error).encode()


def damaged(data, content):
    start = data.draw(st.integers(0, len(content)))
    return content[:start] + data.draw(st.binary(max_size=4)) + content[start + data.draw(st.integers(0, 4)) :]


@given(st.text() | st.lists(st.sampled_from(WORDS), max_size=5).map(" ".join))
def test_moves(text):
    game = Game.from_record({"position": START}, deck=FROZEN)
    legal = game.legal_moves()
    with played_or_refused():
        game.play(text)
    assert set(game.to_record()["moves"]) <= set(legal)


@given(st.data(), st.sampled_from(RECORDS), VALUES)
def test_records_with_any_value_anywhere(data, record, value):
    record = node = copy.deepcopy(record)
    while True:
        key = data.draw(st.sampled_from(list(node) if isinstance(node, dict) else range(len(node))))
        if not (isinstance(node[key], dict | list) and node[key] and data.draw(st.integers(0, 3))):
            break
        node = node[key]
    node[key], game = value, None
    with played_or_refused():
        game = Game.from_record(json.dumps(record), deck=FROZEN)
    if game:  # What the game has written itself may not be refused.
        again = Game.from_record(json.dumps(game.to_record()))
        assert again.view("p1") == game.view("p1")
        assert again.to_record() == game.to_record()


@given(st.data())
def test_damaged_deck_files(data):
    with played_or_refused():
        assert Game.new(deck=read_deck(damaged(data, DECK)), seed=0).legal_moves()


@given(st.data())
def test_a_damaged_link_never_gives_another_game(data):
    text = damaged(data, f"#{link.pack(json.dumps(RECORDS[0]))}".encode())
    with played_or_refused():
        assert Game.from_record(text).to_record()["moves"] == RECORDS[0]["moves"]


@given(st.data(), st.sampled_from([DECK.decode(), json.dumps(RECORDS[2], indent=1)]))
def test_no_typo_is_told_in_the_parsers_words(data, text):
    at, typed = data.draw(st.integers(0, len(text))), data.draw(st.text("\"'“«,=:{}[]\\#\n Tж", max_size=2))
    try:
        read_anything(text[:at] + typed + text[at + data.draw(st.integers(0, 2)) :])
    except GameError as error:
        assert not re.search(r'Invalid|Expect|Illegal|Unclosed|Unterminated|: "" does', str(error))


@given(st.data())
def test_a_damaged_backup_never_gives_another(data):
    backup = Backup({"puzzles": "abc def", "deck:1": json.dumps({"name": "Наша"})})
    with played_or_refused():
        assert read_anything(damaged(data, backup.to_json().encode())) == backup


@given(st.data())
def test_a_damaged_deck_link_never_gives_another_deck(data):
    with played_or_refused():
        assert (
            read_anything(damaged(data, f"#{link.pack(json.dumps(JUNGLE.data), 'deck')}".encode())).data == JUNGLE.data
        )
