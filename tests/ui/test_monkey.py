"""A seeded monkey presses whatever is on offer, on every screen, while time passes by fits and starts."""

import html
import json
import random
import re

import pytest

from game.decks import NEW_GAME_DECK
from game.decks.cliffs import OFFERED_CLIFFS
from game.formats.record import TABLE_OPTIONS
from game.rules.grid import each_cell
from game.rules.moves import NOBODY
from game.session.modes.expedition import climbs
from game.session.modes.puzzles import puzzles
from game.session.storage.saves import find_save
from game.session.table.seating import field_name
from tests.games import JUNGLE, recorded
from tests.sweeps import sweep
from tests.ui.stage import PAGE
from ui.core.commands import read_command
from ui.core.common import Back, CloseDialog, Speak, StoreChanged, TabHidden
from ui.core.routes import ToMap, ToStart
from ui.core.sheets import Sheet
from ui.features.daily.commands import PlayDaily
from ui.features.editor.commands import NewDeck
from ui.features.editor.scene import EditorScene
from ui.features.expedition.commands import PlayClimb
from ui.features.expedition.scene import MapScene
from ui.features.puzzles.commands import PlayPuzzle
from ui.features.start.commands import NewGame
from ui.features.start.scene import StartScene
from ui.table.commands import PointAt, Reveal, TapCell, TapElsewhere, TypeMove
from ui.table.scene import Controls, TableScene
from ui.table.screen import TableScreen

STEPS = 250


def commands_in(markup):
    named = re.findall(r'<button [^>]*data-action="([\w-]+)"(?: data-value="([^"]*)")?', markup)
    return [read_command(action, html.unescape(value)) for action, value in named]


def fixed_buttons(id):
    """Those that the page always has in the section or dialog with this id."""
    return commands_in(re.search(rf'(?s)id="{id}".*?\n {{0,2}}</(section|dialog)>', PAGE)[0])


def on_offer(stage, dice):
    """Groups of commands. A group is chosen first, so that the many cells do not crowd out the few buttons."""
    scene, dialog = stage.scene, stage.page.dialog
    if dialog:
        # At the table, the styles hide what the features add to the menu.
        at_door = [] if isinstance(stage.app.screen, TableScreen) else commands_in(stage.page.menu)
        return [
            commands_in(dialog.body) if isinstance(dialog, Sheet) else fixed_buttons("menu") + at_door,
            [CloseDialog()],
        ]
    if isinstance(scene, StartScene):
        return [fixed_buttons("start") + commands_in(scene.own_deck + scene.offer)]
    if isinstance(scene, MapScene):
        return [commands_in(part) for part in scene]
    if isinstance(scene, EditorScene):
        return [commands_in(part) for part in scene.parts]
    if hasattr(scene, "html"):
        return [commands_in(scene.html)]
    dock, anywhere = scene.dock, dice.choice(list(each_cell(scene.board.cliff.grid.board)))
    nodes = [node.attributes for node in (*scene.seats, *getattr(dock, "hand", ())) if node.tag == "button"]
    buttons = [button.command for button in (*dock.buttons, getattr(dock, "slider", None)) if button]
    cells = [TapCell(cell, dice.choice(["finger", "pointer"])) for cell in scene.marks.classes]
    return [
        *[buttons, cells] * 3,
        [read_command(it["data-action"], it["data-value"]) for it in nodes],
        fixed_buttons("game") + commands_in(scene.piles + getattr(dock, "chart", "")),
        [TapCell(anywhere, "finger"), PointAt(anywhere, anywhere), TapElsewhere(), TypeMove("end"), TypeMove("?")],
    ]


def set_up_anyhow(stage, dice):
    mode = dice.choice(["race", "race", "coop"])
    stage.page.fields |= {"mode": mode, "players": dice.choice("234"), "cliff": dice.choice(OFFERED_CLIFFS)}
    stage.page.fields |= {f"bot-{seat}": dice.choice(["", "", "", "robot", "away"]) for seat in (2, 3, 4)}
    stage.page.fields |= {field_name(option): "on" for option in TABLE_OPTIONS if dice.random() < 0.4}
    stage.do(NewGame())


def open_near_the_end(stage, dice):
    record, _ = recorded("race", 2, deck=JUNGLE)
    stage.bring(record._replace(moves=record.moves[: len(record.moves) - dice.randrange(2)]).to_json())


WAYS_IN = {
    "new game": set_up_anyhow,
    "ending": open_near_the_end,
    "daily": lambda stage, dice: stage.do(PlayDaily()),
    "expedition": lambda stage, dice: stage.do(PlayClimb(dice.choice(list(climbs())))),
    "map": lambda stage, dice: stage.do(ToMap()),
    "puzzle": lambda stage, dice: stage.do(PlayPuzzle(dice.choice(list(puzzles())))),
    "editor": lambda stage, dice: stage.do(NewDeck(dice.choice(["", NEW_GAME_DECK, "canopy"]))),
    "start": lambda stage, dice: stage.do(ToStart()),
}


def with_quick_bots(stage):
    """The bots are not what is tested here, so the easy one stands in for the expert, and no review comes to an end."""
    real_work = stage.bots.work

    async def work(job, question):
        if job == "review":
            await stage.loop.create_future()
        return await real_work(job, json.dumps([json.loads(question)[0], "easy"]) if job == "suggest" else question)

    stage.bots.work = work
    return stage


def check_table(stage, last_revealed):
    model, scene, session = stage.model, stage.scene, stage.session
    assert scene.question is not None or not stage.is_at_rest, "the table waits for nothing"
    if session.curtain.is_used and isinstance(scene.dock, Controls) and stage.hand:
        assert session.curtain.viewer in last_revealed
        assert set(stage.hand) == {card.id for card in session.view().hands[session.curtain.viewer]}
    if session.curtain.is_down and isinstance(stage.page.dialog, Sheet):
        assert not stage.page.dialog.is_secret
    if model.slot and (stage.moves or not model.slot.is_new):
        assert tuple(json.loads(find_save(stage.store, model.slot.key).record_text)["moves"]) == stage.moves


@pytest.mark.parametrize("seed", [0, *map(sweep, range(1, 20))])
@pytest.mark.parametrize("way_in", WAYS_IN)
def test_the_monkey_breaks_nothing_sees_no_hand_and_loses_no_move(device, monkeypatch, way_in, seed):
    dice = random.Random(f"{way_in} {seed}")
    for module in ("ui.features.start.screen", "ui.table.free_play", "game.formats.record"):
        monkeypatch.setattr(f"{module}.fresh_seed", lambda: dice.getrandbits(32))
    monkeypatch.setattr("game.session.jobs.solving.HINT_EFFORT", 100)
    stage = with_quick_bots(device(is_still=seed % 2 == 1))
    screen, revealed, pressed = None, set(), set()

    def check():
        nonlocal screen, revealed
        if isinstance(stage.app.screen, TableScreen):
            if stage.app.screen is not screen or not stage.session.curtain.is_used:
                # One person alone needs no curtain, and keeps the device if a second sits down.
                screen, revealed = stage.app.screen, {stage.session.curtain.viewer} - {NOBODY}
                assert not (stage.session.curtain.is_used and revealed)
            check_table(stage, revealed)

    WAYS_IN[way_in](stage, dice)
    check()
    for _ in range(STEPS):
        if dice.random() < 0.03:
            command = dice.choice([Back(), TabHidden(), StoreChanged(), Speak(dice.choice(["en", "ru"]))])
        else:
            command = dice.choice(dice.choice([group for group in on_offer(stage, dice) if group]))
        if (
            isinstance(stage.app.screen, TableScreen)
            and isinstance(command, Reveal)
            and stage.session.curtain.can_be_lifted
        ):
            revealed = {command.seat}
        stage.do(command)
        pressed.add(type(command))
        for _ in range(dice.choice([0, 0, 2, 12])):
            stage.tick()
        check()
        if isinstance(stage.scene, StartScene) and dice.random() < 0.3:
            WAYS_IN[way_in](stage, dice)
            check()
    assert len(pressed) > 8


@pytest.mark.parametrize("lines", [1, sweep(12)])
@pytest.mark.parametrize("id", puzzles())
def test_any_line_through_a_puzzle_comes_to_a_verdict(stage, id, lines):
    dice = random.Random(f"{id} {lines}")
    for _ in range(lines):
        stage.do(PlayPuzzle(id))
        while not stage.wait().model.is_over:
            assert isinstance(stage.scene, TableScene)
            # A card has many places, and would crowd out the few moves that are aimed at the rival.
            card = dice.choice([move.card for move in {move.card: move for move in stage.model.draft.moves}.values()])
            stage.make(dice.choice([move for move in stage.model.draft.moves if move.card is card]))
        assert stage.buttons[-1] in ("Restart", "Next puzzle")
