"""The picture of a finished game."""

from xml.etree import ElementTree

import pytest

from tests.games import FROZEN
from ui.board.postcard import postcard

FORBIDDEN_IN_XML = "".join(map(chr, [*range(9), 11, 12, *range(14, 32), *range(0xD800, 0xE000), 0xFFFE, 0xFFFF]))


@pytest.mark.parametrize(
    ("name", "shown"),
    [(f"A{FORBIDDEN_IN_XML}nn", "Ann"), ("\b", ""), ("<Аня & 🐸>", "<Аня & 🐸>")],
    ids=["forbidden", "nothing else", "allowed"],
)
def test_any_name_makes_a_valid_svg(name, shown):
    drawing = postcard(FROZEN.grid("race", 2), f"{name} wins!", "Title", [("frog", name, "Award", [])])
    words = [text.text or "" for text in ElementTree.fromstring(drawing.encode()).iterfind(".//{*}text")]
    assert words == [f"{shown} wins!", shown, "Award", "Title"]
