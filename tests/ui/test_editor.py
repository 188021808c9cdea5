"""The deck editor."""

import html
import json
import random
import re

import pytest

from game import Game, load_deck
from game.formats.deck_file import deck_toml
from game.formats.reading import read_deck
from game.session.storage.own_decks import own_decks
from tests.formats.test_typing import TYPED
from tests.games import JUNGLE
from tests.sweeps import sweep
from tests.ui.stage import plain
from ui.commands.editor import (
    AddCard,
    DownloadDeck,
    LeavePage,
    OpenCard,
    OpenTryout,
    Paint,
    PlayWithDeck,
    SetField,
    ShareDeck,
    StartTryout,
    StopTryout,
)
from ui.commands.general import CloseDialog, Go, OpenLink
from ui.commands.reading import read_command
from ui.commands.start import EditDeck, NewGame
from ui.commands.table import Redo, Undo
from ui.drawing.cards import picture_of
from ui.text.cards import card_line, card_text

TYPINGS = ["", "0", "7", "99999", "Паук", "梯子 🪜", 'a "b" \\ <i>', "ladder", "\x7f\u2028", " - "]


def saved(stage):
    return read_deck(stage.downloaded(DownloadDeck()))


def test_a_card_is_painted_named_and_played(stage):
    stage.do(Go("editor", "jungle"), AddCard(), SetField("name", "Паук <b>"), SetField("kind", "hazard"), Paint(1, 2))
    stage.do(SetField("moves", "down-right"), SetField("picture", "spider"), SetField("count", "900"))
    assert "Паук &lt;b&gt;" in stage.scene.parts.preview
    assert "2 cells down and right" in stage.scene.parts.preview
    deck = saved(stage.do(LeavePage()))
    assert deck.data["cards"]["паук-b"] == {
        **{"kind": "hazard", "count": 900, "shape": ["#"], "moves": "down-right", "steps": 2},
        **{"picture": "spider", "name": "Паук <b>"},
    }
    assert stage.do(PlayWithDeck(), NewGame()).wait().session.record.deck.data == deck.data


def test_a_diagonal_hazard_moves_diagonally():
    bat = {"kind": "hazard", "count": 1, "shape": ["#"], "moves": "down-right", "steps": 2}
    start = {"mode": "race", "players": [{"at": "a1"}, {"at": "b1"}], "board": ["bat c8 p2"]}
    game = Game.from_record({"position": start, "moves": ["end"], "deck": {**JUNGLE.data, "cards": {"bat": bat}}})
    assert game.view("p1")["board"] == ["bat e6 p2"]


@pytest.mark.parametrize("seed", [0, *map(sweep, range(1, 6))])
def test_whatever_is_tapped_and_typed_the_file_reads_back_the_same(stage, seed):
    dice = random.Random(seed)
    stage.do(Go("editor", ["", "jungle", "starter"][seed % 3]), AddCard())
    workshop = stage.app.screen.workshop
    for _ in range(250):
        page = "".join(stage.scene.parts)
        if not (
            controls := re.findall(r"<(select|input|button) ([^>]*data-action[^>]*)>((?:<option.*?</option>)*)", page)
        ):
            break
        element, written, options = dice.choice(controls)
        given = {name: html.unescape(value) for name, value in re.findall(r'([\w-]+)="([^"]*)"', written)}
        held = dice.choice(re.findall('value="([^"]*)"', options) or [given.get("value", dice.choice(TYPINGS))])
        value = given.get("data-value", "")
        command = read_command(given["data-action"], value if element == "button" else f"{value} {held}")
        is_leaving = isinstance(command, LeavePage) and "add-card" in page
        if not (is_leaving or isinstance(command, PlayWithDeck | StartTryout)):
            stage.do(command, CloseDialog())
        if workshop.cards:
            assert read_deck(deck_toml(workshop.data)).data == workshop.data


def test_work_survives_a_reload_and_can_still_be_undone(stage, device):
    stage.do(Go("editor", "jungle"), OpenCard(0), SetField("count", "3"), SetField("count", "30"))
    again = device()
    again.store |= stage.store
    again.do(EditDeck(*own_decks(again.store))).wait()
    counts = [saved(again.do(*commands)).cards["ladder"].count for commands in ([], [Undo()], [Redo()])]
    assert counts == [30, JUNGLE.cards["ladder"].count, 30]


def test_a_flaw_is_told_at_once(stage):
    stage.do(Go("editor"), AddCard(), LeavePage())
    assert "too few cards to deal" in stage.scene.parts.flaws.lower()
    assert "no way to the summit" in stage.scene.parts.flaws
    assert "fits nowhere" in stage.do(SetField("rows", "2")).scene.parts.flaws
    assert "fits nowhere" in stage.do(Go("start")).bring((TYPED / "too-wide.toml").read_bytes()).sheet


def test_full_storage_is_told(stage):
    stage.store.set = lambda key, text: False
    assert "Storage is full" in stage.do(Go("editor"), AddCard()).scene.parts.flaws
    assert "Storage is full" in stage.do(Go("start")).bring(json.dumps(JUNGLE.data)).sheet


def test_a_deck_travels_as_a_link_and_is_kept_once(stage, device):
    address = stage.do(Go("editor", "jungle"), SetField("name", "Наша"), ShareDeck()).page.dialog.text
    other = device().do(OpenLink(address)).wait().do(OpenLink(address)).wait()
    assert list(own_decks(other.store).values()) == ["Наша"]
    assert saved(other.press("Edit it").wait()).data == saved(stage).data


def test_the_bots_try_a_deck_out_until_they_are_stopped(stage):
    stage.do(Go("editor", "jungle"), OpenTryout(), StartTryout())
    while "Games: 3 of" not in stage.scene.parts.results:
        stage.tick()
    results = plain(stage.do(StopTryout()).wait().scene.parts.results)
    assert re.search(r"Games: 3 of 200 .* Player 1 wins \d+% \d+–\d+%", results)


def test_a_deck_that_cannot_be_dealt_is_not_tried(stage):
    stage.do(Go("editor"), AddCard(), LeavePage(), OpenTryout(), StartTryout()).wait()
    assert "deal" in stage.scene.parts.flaws


def test_a_text_made_from_a_cards_fields_is_true(stage):
    say, cards = stage.app.context.say, load_deck(TYPED / "false-texts.toml").cards
    said = {id: f"{card_line(say, card)} {card_text(say, card)}".lower() for id, card in cards.items()}
    assert [id for id, words in said.items() if re.search(r"\b(round|ring)\b", words)] == []
    assert "free" not in said["dodge"]
    assert picture_of(cards["spider"]) == "spider"
    assert card_line(say, JUNGLE.cards["wheel"]) == "Carries round"
