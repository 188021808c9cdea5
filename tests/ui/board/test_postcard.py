"""The picture of a finished game."""

from xml.etree import ElementTree

import pytest

from ui.board.finale import Actor, Finale
from ui.board.postcard import WIDTH, postcard

FINALE = Finale("temple", (Actor("frog", "", "leap", has_won=True),), is_on_summit=True)
FORBIDDEN_IN_XML = "".join(map(chr, [*range(9), 11, 12, *range(14, 32), *range(0xD800, 0xE000), 0xFFFE, 0xFFFF]))


@pytest.mark.parametrize(
    ("name", "shown"),
    [(f"A{FORBIDDEN_IN_XML}nn", "Ann"), ("\b", ""), ("<Аня & 🐸>", "<Аня & 🐸>")],
    ids=["forbidden", "nothing else", "allowed"],
)
def test_any_name_makes_a_valid_svg(name, shown):
    drawing = postcard(FINALE, f"{name} wins!", "Title", [(name, "Award")])
    words = [text.text or "" for text in ElementTree.fromstring(drawing.encode()).iterfind(".//{*}text")]
    assert words == [f"{shown} wins!", shown, "Award", "Title"]


@pytest.mark.parametrize("name", ["W" * 20, "漢" * 20, "🐸" * 20])
def test_a_wide_name_is_told_to_fit(name):
    drawing = postcard(FINALE, f"{name} wins!", "Title", [(name, "Award")])
    banner, label, *_ = ElementTree.fromstring(drawing.encode()).iterfind(".//{*}text")
    assert float(banner.get("textLength")) < WIDTH
    assert float(label.get("textLength")) < WIDTH / 2
