"""Files as people type them."""

import json

import pytest

from game import BadFile, Game, load_deck
from game.formats.problems import Problem
from game.formats.reading import read_anything, read_deck
from game.formats.record import Record
from game.formats.typos import Typo
from game.rules.deck import Deck
from game.rules.flaws import Flaw, flaws
from tests.games import FIXTURES, FROZEN, JUNGLE

TYPED = FIXTURES / "typed"
DECK = (TYPED / "trailing-comma.toml").read_text(encoding="utf-8").replace(", }", " }")
RECORD = json.dumps({"setup": {"mode": "race", "players": 2, "reshuffle": True}, "moves": ["start a1"]}, indent=1)


def refusal(content):
    with pytest.raises(BadFile) as caught:
        read_anything(content)
    return caught.value


@pytest.mark.parametrize("name", ["card-on-two-lines", "trailing-comma"])
def test_toml_1_1_is_read(name):
    assert load_deck(TYPED / f"{name}.toml").data == read_deck(DECK).data


def test_spaces_in_a_shape_are_its_gaps():
    assert load_deck(TYPED / "spaces-in-shape.toml").data["cards"]["zigzag"]["shape"] == ["##.", ".##"]


@pytest.mark.parametrize(
    ("name", "line", "quoted", "mend"),
    [
        ("curly-quotes", 1, "name = “Ours”", "type straight ones"),
        ("capital-true", 9, "trap = True", "write true in small letters"),
        ("russian-id", 5, "лестница  =", 'write "лестница"'),
    ],
)
def test_a_typo_is_told_with_its_line_and_its_mend(name, line, quoted, mend):
    message = str(refusal((TYPED / f"{name}.toml").read_bytes()))
    assert [part for part in (f"line {line},", quoted, mend) if part not in message] == []


@pytest.mark.parametrize(
    ("text", "old", "new", "line", "typo"),
    [
        (DECK, '"Zigzag"', "«Зигзаг»", 6, Typo.CURLY_QUOTES),
        (DECK, '"Zigzag"', '"Zigzag”', 6, Typo.CURLY_QUOTES),
        (DECK, '"Zigzag"', '"Zigzag', 6, Typo.OPEN_QUOTE),
        (DECK, '"Zigzag"', "Zigzag", 6, Typo.NEEDS_QUOTES),
        (DECK, '"Zigzag"', r'"Zig\zag"', 6, Typo.BACKSLASH),
        (DECK, '["#", "#"]', "[#, #]", 5, Typo.BARE_SHAPE),
        (DECK, '["#", "#"]', '["#" "#"]', 5, Typo.MISSING_COMMA),
        (DECK, "count = 20,", "count = 20", 5, Typo.MISSING_COMMA),
        (DECK, "count = 20,", "count = 20,,", 5, Typo.EXTRA_COMMA),
        (DECK, "count = 20,", "count = ,", 5, Typo.MISSING_VALUE),
        (DECK, "count = 20,", "count: 20,", 5, Typo.MISSING_EQUALS),
        (DECK, "steps = 2 }", "steps = 2", 8, Typo.MISSING_BRACKET),
        (DECK, "hoist ", "ladder", 7, Typo.TWICE),
        (DECK, "hoist ", "big hoist", 7, Typo.ID_NEEDS_QUOTES),
        (RECORD, '"race"', "“race”", 3, Typo.CURLY_QUOTES),
        (RECORD, '"race",', '"race"', 3, Typo.MISSING_COMMA),
        (RECORD, "{", "// ours\n{", 1, Typo.UNEXPECTED),
        (RECORD, "true", "True", 5, Typo.CAPITAL_FLAG),
        (RECORD, '"start a1"', '"start a1",', 8, Typo.EXTRA_COMMA),
    ],
    ids=lambda value: value.name if isinstance(value, Typo) else "",
)
def test_each_kind_of_typo_is_known(text, old, new, line, typo):
    error = refusal(text.replace(old, new, 1))
    assert (error.cause, error.line[0]) == (typo, line)


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (b"", Problem.EMPTY_FILE),
        (b"\xef\xbb\xbf \r\n", Problem.EMPTY_FILE),
        (b"\xff\xd8\xff\xe0\x00\x10JFIF", Problem.IS_PICTURE),
        (rb"{\rtf1\ansi name = 1}", Problem.IS_RICH_TEXT),
        (b"%PDF-1.7", Problem.IS_DOCUMENT),
        (b"<!DOCTYPE html><html>", Problem.IS_WEB_PAGE),
        (b"Dear Ann, see you on Sunday.", Problem.IS_NOTHING_KNOWN),
    ],
)
def test_the_wrong_file_is_called_what_it_is(content, problem):
    assert refusal(content).cause is problem


def test_a_record_that_is_cut_off_anywhere_is_called_so():
    assert {refusal(RECORD[:length]).cause for length in range(2, len(RECORD))} == {Problem.CUT_OFF}


def test_a_file_is_opened_as_what_it_is():
    assert [type(read_anything(text)) for text in (DECK, json.dumps(JUNGLE.data), RECORD)] == [Deck, Deck, Record]


def test_russian_look_alike_letters_are_read_in_a_move():
    assert Game.from_record((TYPED / "cyrillic-cell.json").read_bytes()).view("p1")["players"][0]["at"] == "c1"


def test_a_first_release_link_in_markdown_opens():
    text = (TYPED / "link-in-brackets.txt").read_text(encoding="utf-8")
    bare = text[text.index("(") + 1 : text.index(")")]
    assert Game.from_record(text).to_record() == Game.from_record(bare).to_record()


def test_a_dos_end_mark_is_nothing():
    assert read_deck(DECK + "\x1a").data == read_deck(DECK).data


@pytest.mark.parametrize(
    ("deck", "found"),
    [
        (JUNGLE, set()),
        (FROZEN, set()),
        (load_deck(TYPED / "too-wide.toml"), {Flaw.FITS_NOWHERE}),
        (read_deck(DECK.replace("count = 20", "count = 2")), {Flaw.FEW_FOR_RACE, Flaw.FEW_FOR_COOP}),
        (read_deck(DECK.replace("rows = 9", "rows = 60")), {Flaw.NO_WAY_IN_RACE, Flaw.NO_WAY_IN_COOP}),
        (read_deck(DECK.replace("cost = 2", "cost = 3")), {Flaw.TOO_COSTLY}),
        (read_deck(DECK.replace("columns = 6", "columns = 3")), {Flaw.NARROW}),
    ],
)
def test_what_is_unwise_in_a_deck(deck, found):
    assert {flaw.cause for flaw in flaws(deck)} == found
