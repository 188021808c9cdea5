"""What a release has stored opens in every later one. The files in `fixtures/format-N` are never edited."""

import json
from pathlib import Path

import pytest

from game.api import report
from game.formats import limits
from game.formats.reading import read_record
from game.formats.record import FORMAT_VERSION, RETIRED_OPTIONS
from game.session.storage.saves import Save
from game.tools.schemas import schemas
from tests.games import FIXTURES

DOCS = Path(__file__).parents[2] / "docs"
STORED = sorted(path for path in FIXTURES.glob("format-*/*") if not path.name.endswith(".end.json"))


def test_each_format_has_fixtures():
    assert {path.parent.name for path in STORED} == {f"format-{number + 1}" for number in range(FORMAT_VERSION)}


@pytest.mark.parametrize("path", STORED, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_stored_game_ends_as_it_did(path):
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".save":
        save = Save.read("game:1", text)
        assert save.is_over
        text = save.record_text
    record = read_record(text)
    ending = report(record.last_state()) | {"table": record.table.to_data()}
    expected = json.loads(path.with_suffix(".end.json").read_bytes())
    for option in RETIRED_OPTIONS:
        expected["table"].pop(option, None)
    for player in expected["table"]["players"]:
        if player.pop("saves_cards", False):
            player["if_attacked"] = "keeps-cards"
    assert ending == expected


def test_the_schemas_in_the_docs_are_current():
    assert {path.name: path.read_text(encoding="utf-8") for path in (DOCS / "schemas").iterdir()} == schemas()


def test_the_docs_state_each_limit():
    text = (DOCS / "records.md").read_text(encoding="utf-8")
    for name in filter(str.isupper, vars(limits)):
        assert f"| {getattr(limits, name):,} | `{name}` |" in text
