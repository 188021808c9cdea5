"""A deck's cliff as people type it, and fields that are typed in the wrong place."""

import json

import pytest

from game import CLIFFS, load_deck
from game.decks.cliffs import lines_on_offer
from game.formats.problems import Problem
from game.formats.reading import read_deck
from tests.formats.test_typing import TABLES, TYPED, refusal

CARDS = '[cards]\nledge = { kind = "path", count = 20, shape = ["#"] }\n'


def with_cliff(text):
    return f'cliff = """{text}"""\n{CARDS}'


def test_rows_of_spaces_are_empty_rows():
    lines = load_deck(TYPED / "cliff-blank-rows.toml").data["cliff"]
    assert lines == ["......", "......", "######", "......", "......", "______"]


@pytest.mark.parametrize(
    "typed",
    [
        "\n   \n#X \n___\n",
        "\n     \n  #X \n  ___\n  ",
        "\n...\n#X \n___",
        " \n... \n#X. \n___ \n",
        "\n\n...\n#X.\n___\n\n",
        "\n\t...\n  #X.\n___\n",
        "\n. . .\n# X .\n_ _ _\n",
        "\n. . .\n# X .\n___\n",
        "\n\u2026\n#X.\n___\n",
        *(f"\n...\n#{letter}.\n___\n" for letter in "x\u0425\u0445\u03a7\u00d7"),
    ],
    ids=ascii,
)
def test_however_a_cliff_is_typed(typed):
    assert read_deck(with_cliff(typed)).data["cliff"] == ["...", "#X.", "___"]


def test_a_ragged_line_is_quoted():
    assert refusal((TYPED / "cliff-ragged.toml").read_bytes()).line == (4, ".X..^")


@pytest.mark.parametrize(
    "written",
    [
        lambda lines: with_cliff("\n" + "\n".join(lines) + "\n"),
        lambda lines: 'cliff = [ # "ours"\n' + "".join(f"'{line}',\n" for line in lines) + f"]\n{CARDS}",
        lambda lines: json.dumps({"cliff": lines, "cards": {}}, indent=1).replace("{\n", "{", 1),
    ],
    ids=["text", "list", "JSON"],
)
@pytest.mark.parametrize(
    ("lines", "line", "problem"),
    [
        (["..", "...", "___"], 2, Problem.RAGGED_CLIFF),
        (["...", "...", "__"], 4, Problem.RAGGED_CLIFF),
        (["", "...", "...", "..", "___"], 5, Problem.RAGGED_CLIFF),
        (["...", ".o.", "___"], 3, Problem.BAD_CLIFF_MARK),
        (["...", "", "___"], 3, Problem.EMPTY_CLIFF_LINE),
        (["", "###", "___"], 2, Problem.EMPTY_CLIFF_LINE),
        (["...", "...", "#.."], 4, Problem.NO_FOOT),
    ],
)
def test_a_fault_in_a_cliff_is_told_with_its_own_line(written, lines, line, problem):
    error = refusal(written(lines))
    assert error.cause == problem
    assert error.line[0] == line


@pytest.mark.parametrize("name", CLIFFS)
def test_a_shipped_cliff_can_be_named(name):
    typed = (TYPED / "cliff-named.toml").read_text(encoding="utf-8").replace("terraces", name.title())
    assert read_deck(typed).terrain.lines == lines_on_offer(name)


def test_a_mistyped_name_of_a_cliff_is_guessed():
    assert refusal(f'cliff = "teraces"\n{CARDS}').suggestion == "terraces"


@pytest.mark.parametrize(
    "field", ["rounds = 30", 'cliff = """\n..\n__\n"""', 'cliff = "gorge"', "board = { columns = 6, rows = 9 }"]
)
@pytest.mark.parametrize("above", [CARDS, TABLES, "[board]\ncolumns = 6\n"], ids=["cards", "a card", "board"])
def test_a_field_of_the_deck_that_is_typed_below_a_heading_is_sent_to_the_top(above, field):
    error = refusal(f"{above}{field}\n")
    assert error.cause == Problem.FIELD_ASTRAY
    assert (error.line[0]) == (above.count("\n") + 1)


@pytest.mark.parametrize("id", ["cliff", "board", "name", "cards", "rounds"])
def test_a_card_may_be_called_like_a_field(id):
    assert list(read_deck(with_cliff("..\n__").replace("ledge", id)).cards) == [id]


def test_a_deck_with_a_cliff_is_told_that_its_heading_is_missing():
    assert refusal(with_cliff("..\n__").replace("[cards]\n", "")).cause is Problem.CARD_ASTRAY
