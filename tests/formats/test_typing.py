"""Files as people type them."""

import json
import re

import pytest

from game import BadFile, Game, load_deck
from game.formats import link
from game.formats.backup import Backup
from game.formats.deck_file import deck_toml
from game.formats.problems import Problem
from game.formats.reading import read_anything, read_deck
from game.formats.record import Record
from game.formats.typos import Typo
from game.rules.deck import Deck
from game.rules.flaws import Flaw, flaws
from tests.games import FIXTURES, FROZEN, JUNGLE
from tests.sweeps import sweep

TYPED = FIXTURES / "typed"
DECK = (TYPED / "trailing-comma.toml").read_text(encoding="utf-8").replace(", }", " }")
TWO_LINES = (TYPED / "card-on-two-lines.toml").read_text(encoding="utf-8")
LEDGES = (FIXTURES / "faults" / "unwinnable-coop.toml").read_text(encoding="utf-8")
ROPE = 'rope = { kind = "path", count = 1, shape = ["#", "#", "#"], pulled_up = true }\n'
RECORD = json.dumps({"setup": {"mode": "race", "players": 2, "reshuffle": True}, "moves": ["start a1"]}, indent=1)
BACKUP = Backup({"puzzles": "abc " * 100, "deck:1": json.dumps({"name": "`Наша`  #game=2-"})})
TABLES = """name = "Ours"

[board]
columns = 6
rows = 9

[cards.ladder]
kind = "path"
count = 20
shape = ["#", "#"]
"""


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
        ("capital-true", 9, "trap = True", "written in small letters"),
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
        (DECK, '"Zigzag"', '"Zigzag', 6, Typo.IN_LINE),
        (DECK, '"Zigzag"', "Zigzag", 6, Typo.IN_LINE),
        (DECK, '"Zigzag"', r'"Zig\zag"', 6, Typo.IN_LINE),
        (DECK, '["#", "#"]', "[#, #]", 5, Typo.BARE_SHAPE),
        (DECK, '["#", "#"]', '["#" "#"]', 5, Typo.MISSING_COMMA),
        (DECK, "count = 20,", "count = 20", 5, Typo.MISSING_COMMA),
        (DECK, "count = 20,", "count = 20,,", 5, Typo.EXTRA_COMMA),
        (DECK, "count = 20,", "count = ,", 5, Typo.IN_LINE),
        (DECK, "count = 20,", "count: 20,", 5, Typo.IN_LINE),
        (DECK, "steps = 2 }", "steps = 2", 8, Typo.IN_ENTRY),
        (DECK, "hoist ", "ladder", 7, Typo.TWICE),
        (DECK, "hoist ", "big hoist", 7, Typo.IN_LINE),
        (DECK, "hoist ", "सीढ़ी", 7, Typo.ID_NEEDS_QUOTES),
        (DECK, "count = 20", "count = 2O", 5, Typo.IN_LINE),
        (DECK, "trap = true", "trap = ture", 9, Typo.IN_LINE),
        (DECK, '"Ours"', "'Ours", 1, Typo.IN_ENTRY),
        (DECK, "count = 4,", "\ncount = four,\n", 7, Typo.HERE_OR_ABOVE),
        (DECK, "[cards]\n", "", 4, Problem.CARD_ASTRAY),
        (DECK, "count = 3", "cuont = 3", 8, Problem.UNKNOWN_FIELD),
        (DECK, "count = 3, ", "", 8, Problem.MISSING_FIELD),
        (DECK, "count = 3", "count = 3000", 8, Problem.TOO_BIG),
        (f"# coconut = {{ count = 1 }}\n{DECK}", "count = 3", "count = 3000", 9, Problem.TOO_BIG),
        (RECORD, '"race"', '"rase"', 3, Problem.NOT_A_CHOICE),
        (RECORD, '"race"', "“race”", 3, Typo.CURLY_QUOTES),
        (RECORD, '"race",', '"race"', 3, Typo.MISSING_COMMA),
        (RECORD, "{", "// ours\n{", 1, Typo.IN_LINE),
        (RECORD, "true", "True", 5, Typo.CAPITAL_FLAG),
        (RECORD, '"start a1"', '"start a1",', 8, Typo.EXTRA_COMMA),
    ],
    ids=lambda value: value.name if isinstance(value, Typo | Problem) else "",
)
def test_each_kind_of_typo_is_known(text, old, new, line, typo):
    error = refusal(text.replace(old, new, 1))
    assert error.cause == typo
    assert error.line[0] == line


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (b"", Problem.EMPTY_FILE),
        (b"\xef\xbb\xbf \r\n", Problem.EMPTY_FILE),
        (b"\xff\xd8\xff\xe0\x00\x10JFIF", Problem.NOT_TEXT),
        (b"%PDF-1.7\n%\xe2\xe3\xcf\xd3", Problem.NOT_TEXT),
        (b'<!DOCTYPE html>\n<html lang="en">', Problem.IS_NOTHING_KNOWN),
        (rb"{\rtf1\ansi name = 1}", Typo.IN_LINE),
        (b"Dear Ann, see you on Sunday.", Problem.IS_NOTHING_KNOWN),
    ],
)
def test_the_wrong_file_is_refused_plainly(content, problem):
    assert refusal(content).cause is problem


def with_a_mark_dropped(text):
    """Each way to drop one mark: the mark, the number of its line, and the text without it."""
    for found in re.finditer(r'[]["{},=:]', text):
        yield found[0], text.count("\n", 0, found.start()) + 1, text[: found.start()] + text[found.end() :]


@pytest.mark.parametrize("text", [DECK, TABLES, sweep(deck_toml(JUNGLE.data))], ids=["inline", "tables", "jungle"])
def test_a_mark_dropped_from_a_deck_is_told_with_its_own_line(text):
    for mark, line, typed in with_a_mark_dropped(text):
        error = refusal(typed)
        assert error.line[0] == line, typed
        assert error.line[1].strip("…") in typed.split("\n")[line - 1], typed
        assert error.cause in (Typo.IN_LINE, Typo.IN_ENTRY) or (error.cause, mark) == (Typo.MISSING_COMMA, ","), typed


@pytest.mark.parametrize(
    "text",
    [RECORD, json.dumps(json.loads(RECORD)), json.dumps(read_deck(DECK).data, indent=1), TWO_LINES],
    ids=["record", "one line", "deck", "card on two lines"],
)
def test_nothing_untrue_is_said_of_a_mark_dropped_from_a_value_of_many_lines(text):
    for mark, line, typed in with_a_mark_dropped(text):
        error = refusal(typed)
        match error.cause:
            case Problem.CUT_OFF:
                assert mark in '{}[]"', typed
            case Typo.HERE_OR_ABOVE:
                assert error.line[0] >= line, typed
            case Typo.IN_ENTRY:
                assert error.line[0] == line or (text, error.line[0], line) == (TWO_LINES, 6, 7), typed
            case Typo.MISSING_COMMA:
                assert error.line[0] == line, typed
                assert mark == ",", typed
            case _:
                assert error.cause == Typo.IN_LINE, typed
                assert error.line[0] == line, typed


def test_a_dropped_quotation_mark_that_begins_a_comment_is_blamed_on_its_own_line():
    message = str(refusal((FIXTURES / "faults" / "dropped-quote.toml").read_bytes()))
    assert message.startswith('line 6, `zigzag  = { kind = "path", count = 4, shape = [".#", ##"')


@pytest.mark.parametrize(
    "sent",
    [
        lambda text: json.dumps(dict(reversed(json.loads(text).items()))),
        lambda text: f"```json\n{text}\n```\n",
        lambda text: f"\n```JSON\r\n{text}\r\n```",
        lambda text: text.replace("\n", ""),
        lambda text: f"```json\n{text}\n```".replace("\n", " "),
        lambda text: f"`{text}`".replace("\n", ""),
        lambda text: " " * 300 + text,
        lambda text: text.encode("utf-16-le"),
    ],
)
def test_however_a_backup_is_sent(sent):
    assert read_anything(sent(BACKUP.to_json())) == BACKUP


def test_only_a_backup_may_be_larger_than_other_files():
    large = Backup({"puzzles": "a" * 2_000_000})
    assert read_anything(large.to_json()) == large
    assert refusal(json.dumps({"name": "backup_version", "cards": large.stored})).cause is Problem.TOO_LARGE


def test_a_backup_is_not_restored_when_it_is_cut_off_or_in_a_link():
    assert refusal(BACKUP.to_json()[:-9]).cause is Problem.DAMAGED_BACKUP
    assert refusal(f"#{link.pack(BACKUP.to_json())}").cause is Problem.BROKEN_LINK


def test_a_deck_is_not_taken_for_a_backup_by_its_name():
    assert read_anything(json.dumps({**JUNGLE.data, "name": "backup_version"})).name == "backup_version"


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
        (load_deck(FIXTURES / "faults" / "unwinnable-coop.toml"), {Flaw.NO_WAY_IN_COOP}),
        (read_deck(LEDGES.replace("rows = 20", "rows = 18")), {Flaw.NO_WAY_IN_HARDER_COOP}),
        (read_deck(LEDGES.replace("rows = 20", "rows = 14")), set()),
        (read_deck(LEDGES + ROPE), {Flaw.NO_WAY_IN_HARDER_COOP}),
        (read_deck(LEDGES + ROPE + 'backpack = { kind = "event", count = 2, effect = "backpack" }'), set()),
        (read_deck(DECK.replace('"charm", cost = 0', '"charm", cost = 3')), set()),
        (read_deck(DECK.replace("cost = 2", "cost = 3")), {Flaw.TOO_COSTLY}),
        (read_deck(DECK.replace("columns = 6", "columns = 3")), {Flaw.NARROW}),
    ],
)
def test_what_is_unwise_in_a_deck(deck, found):
    assert {flaw.cause for flaw in flaws(deck)} == found
