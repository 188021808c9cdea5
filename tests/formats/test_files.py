"""Files and links as people bring them."""

import json
import re
import statistics
import zlib
from base64 import urlsafe_b64encode
from urllib.parse import quote

import pytest

from game import BadFile, Game, GameError
from game.decks import shipped_deck
from game.formats import limits, link
from game.formats.reading import read_deck, read_record
from tests.games import FIXTURES, FROZEN, JUNGLE, position, recorded

DECK_TEXT = (FIXTURES / "starter.toml").read_text(encoding="utf-8")
RECORD = recorded("race", 2, number=1)[0].to_data() | {"table": {"players": [{"name": "Маша"}, {"name": "李 <b>"}]}}
CLEAN = Game.from_record(RECORD).to_record()
SAVINGS = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "Notepad's UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "big-endian UTF-16": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "copied from a chat": lambda text: f"```\n{text}\n```\n".encode(),
    "tabs": lambda text: text.replace("\n", "\n\t").encode(),
    "pasted from the web": lambda text: text.replace("\n", "\n\u00a0\u00a0").encode(),
}


@pytest.mark.parametrize("saved", SAVINGS.values(), ids=SAVINGS)
def test_however_a_file_is_saved(saved):
    assert Game.from_record(saved(json.dumps(RECORD, ensure_ascii=False, indent=2))).to_record() == CLEAN
    assert read_deck(saved(DECK_TEXT)).data == FROZEN.data


def test_moves_in_capitals_with_stray_spaces():
    shouted = RECORD | {"moves": [f" {move.upper().replace(' ', '   ')}\t" for move in RECORD["moves"]]}
    assert Game.from_record(shouted).view("p1") == Game.from_record(RECORD).view("p1")


@pytest.mark.parametrize(
    "sent",
    [
        lambda url: url,
        lambda url: f"Look! <{url}>.",
        lambda url: f"[our game]({url})",
        lambda url: f"({url}), and it is your move",
        lambda url: re.sub("(.{60})", r"\1\r\n> ", url),
        lambda url: re.sub("(.{60})", r"\1%0A", url),
        lambda url: f"https://example.test/out?to={quote(quote(url, safe=''))}",
    ],
)
def test_however_a_link_is_sent(sent):
    url = f"https://example.test/game/#{link.pack(json.dumps(RECORD))}"
    assert Game.from_record(sent(url)).to_record() == CLEAN


def test_a_link_cut_short_is_refused():
    with pytest.raises(BadFile, match="cut off"):
        read_record("#" + link.pack(json.dumps(RECORD))[:-30])


@pytest.mark.parametrize(("mode", "players"), [("race", 2), ("race", 4), ("coop", 4)])
def test_a_typical_link_is_short(mode, players):
    records = [recorded(mode, players, deck=shipped_deck("starter"), number=number)[0] for number in range(5)]
    lengths = [len(link.pack(record.to_json())) for record in records]
    assert statistics.median(lengths) < 1900


def test_a_link_names_a_shipped_deck_and_has_no_long_run():
    records = [recorded("race", 2, deck=JUNGLE, number=number)[0]._replace(id="0123456789ab") for number in range(5)]
    for record in records:
        url = f"https://somebody.github.io/jungle-ascent/#{link.pack(record.to_short_json())}"
        assert len(url) < 700
        assert read_record(url).to_data() == record.to_data()
        assert re.fullmatch(r"[^#]+#game=2(-[\w-]{1,120})+(?<![-_])", url)


@pytest.mark.parametrize(
    ("record", "message"),
    [
        (b"", "the file is empty"),
        (b'{"moves": [,]}', "line 1, `.*`: there is a comma too many"),
        ('{"name": "Маша"}'.encode("cp1251"), "not text in UTF-8"),
        (b'{"seed": 1, "seed": 2}', '"seed" is given twice'),
        ({"moves": []}, 'either a "position" or a "setup"'),
        ({"setup": {"mode": "race", "players": 2}, "movs": []}, 'unknown field "movs".*did you mean "moves"'),
        ({"setup": {"mode": "rase", "players": 2}}, 'setup.mode: .*did you mean "race"'),
        (
            {"setup": {"mode": "race", "players": 2}, "moves": ["start a1", "end"]},
            'move 2: "end": first choose where to start',
        ),
        ({"format_version": 99, "novelty": 1}, "newer release"),
        (position("a1 lader", "b1"), r'players\[0\].hand: .*did you mean "ladder"'),
        (position("a1", "b1", turn="p3"), "not a seat"),
        (position("a1", "b1", actions=-1), "below the minimum of 0"),
        (position("a3", "b1"), "not walkable"),
        (position("a1", "b1", board=["ladder a12"]), "off the board"),
        (position("a1", "b1", board=["ladder a1"]), "on the foot"),
        (position("a1", "b1", board=["ladder a2", "ledge a3"]), "on another card"),
        (position("a1", "b1", board=["snake a2 p1", "snake c2 p1"]), "more marked hazards"),
        (position("a12", "b1", board=["ledge a12"]), "already won"),
        (position("a1 slip", mode="coop"), "is a trap in co-op"),
        (b" " * (limits.FILE_BYTES + 1), "larger than the limit"),
        (b"[" * 100_000, "nested deeper"),
        ({"setup": {"mode": "race", "players": 2}, "moves": ["end"] * (limits.MOVES + 1)}, "limit of 50000"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_record_names_the_place_and_the_cause(record, message):
    with pytest.raises(GameError, match=message):
        Game.from_record(record, deck=FROZEN)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("count = 20", "cuont = 20", 'cards.ladder: unknown field "cuont".*did you mean "count"'),
        ("count = 20", "count = 2000", "cards.ladder.count: 2000 is above the limit"),
        ("count = 20", "count = true", "not a whole number"),
        ('["#.", "##"]', '["#", "##"]', "differ in length"),
        ('["#.", "##"]', '["x"]', 'not "x"'),
        ("steps = 3 }", "steps = 999 }", "cards.boulder.steps: 999 is above the limit"),
        (', moves = "down", steps = 3', "", 'needs the field "moves"'),
        ("[cards]", "#" * limits.TOML_CHARACTERS, "limit of 400000"),
        ("columns = 7", "columns = 27", "board.columns"),
        ("[cards]", "[cards", "line 6, `.cards`: this line cannot be read"),
        ("rounds = 40", "a." * 5000 + "b = 1", "nested deeper"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_deck_names_the_place_and_the_cause(old, new, message):
    with pytest.raises(BadFile, match=message):
        read_deck(DECK_TEXT.replace(old, new, 1))


def test_a_link_that_unpacks_to_too_much_is_refused():
    bomb = urlsafe_b64encode(zlib.compress(b" " * 50_000_000)).decode()
    with pytest.raises(BadFile, match="larger than the limit"):
        read_record(f"#game={bomb}")
