"""Every effect is played through the page, near to another climber and far from them. A new one needs no line here."""

from itertools import product

import pytest

from game.formats.reading import checked_deck
from game.rules.effects import EFFECTS, TRICKS
from game.tools.site.archives import WEB
from tests.games import asking, position
from ui.core.common import CloseDialog, ShowGallery
from ui.table.commands import HoldCard, PutBack, ShowDeck, ShowLog, ShowSeat, TypeMove

PROPS = {
    "ledge": {"kind": "path", "count": 9, "shape": ["#"]},
    "boulder": {"kind": "hazard", "count": 4, "shape": ["#"], "moves": "down", "steps": 2},
}
BOARD = ["ledge c4", "ledge b4", "ledge c3", "ledge c2", "ledge e6", "boulder c5 p2"]
LANGUAGES = [path.stem for path in (WEB / "texts").glob("*.json")]


def deck_with(effect, **traits):
    it = {"kind": EFFECTS[effect].kind, "count": 4, "effect": effect, **traits}
    return checked_deck({"board": {"columns": 6, "rows": 8}, "cards": {**PROPS, "it": it}})


def look_at_everything(stage):
    """Each of these draws the card, or works out what it would do."""
    for command in (ShowGallery(), ShowDeck(), ShowSeat(0), ShowLog(), CloseDialog(), HoldCard("it"), PutBack()):
        stage.do(command)
    assert "{" not in stage.words


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("effect", TRICKS)
def test_a_card_is_read_played_and_told(device, effect, language):
    stage, played = device(is_still=False, language=language), 0
    for mode, other in product(("race", "coop"), ("c3", "a1", "e6")):
        start = position("c4 it", f"{other} ledge it", mode=mode, board=BOARD, deck=["ledge"] * 6, discard=["ledge"])
        for lead_up in ([], ["end"]) if mode == "race" else ([],):  # An interrupt's moment comes as the Boulder moves.
            look_at_everything(stage.open(start, *lead_up, deck=deck_with(effect), table=asking()).wait())
            for move in [move for move in stage.session.legal_moves() if move.card.effect == effect]:
                look_at_everything(
                    stage.open(start, *lead_up, deck=deck_with(effect), table=asking()).wait().make(move).wait()
                )
                played += 1
    assert played


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("effect", [name for name, effect in EFFECTS.items() if effect.may_be_trap])
def test_a_trap_is_drawn_read_and_told(device, effect, language):
    stage = device(is_still=False, language=language)
    start = position("c4 ledge", mode="coop", board=BOARD[:-1], deck=["ledge"] * 6, traps=["it"])
    stage.open(start, deck=deck_with(effect, trap=True)).do(TypeMove("end")).wait().do(ShowGallery(), ShowDeck())
    assert "It" in stage.do(ShowLog()).sheet
