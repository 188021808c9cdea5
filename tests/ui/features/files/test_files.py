"""Opening files."""

import asyncio
import json

from game.formats import link
from game.session.storage.saves import saves
from tests.browser.player import with_deck
from tests.browser.scenes import ONE_STEP_LEFT, SIMPLE
from ui.core.routes import OpenFile, OpenLink
from ui.features.start.commands import NewGame


def file_of(record, arrival=None):
    async def read():
        if arrival:
            await arrival.wait()
        return json.dumps(with_deck(record)).encode()

    return OpenFile("game.json", read)


def test_a_file_that_opens_late_does_not_replace_a_game_begun_meanwhile(stage):
    arrival = asyncio.Event()
    stage.do(file_of(SIMPLE, arrival)).tick()
    begun = stage.do(NewGame()).app.screen
    arrival.set()
    stage.wait().tick()
    assert stage.app.screen == begun
    assert len(saves(stage.store)) == 1
    assert stage.page.notices == [
        "Your file or link had not opened yet. To see it, open it again from the start screen."
    ]


def test_of_two_things_opened_the_later_counts(stage):
    arrival = asyncio.Event()
    stage.do(file_of(SIMPLE, arrival), OpenLink(f"#{link.pack(json.dumps(with_deck(ONE_STEP_LEFT)))}")).wait()
    arrival.set()
    stage.tick()
    assert stage.scene.board.at[0] == stage.cell("c11")
    assert stage.page.notices == []


def test_a_bad_move_in_a_file_is_named_and_the_game_before_it_offered(stage):
    stage.do(file_of({"position": SIMPLE, "moves": ["draw", "step a9"]})).wait()
    assert "game.json: move 2" in stage.page.dialog.body
    assert stage.press("Play on").moves == ("draw",)
