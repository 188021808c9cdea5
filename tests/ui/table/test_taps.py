"""What a tap, a drag and a key mean, for each question."""

import pytest

from game.rules.grid import NOWHERE, each_cell
from game.rules.legal import legal_moves
from game.rules.refusals import Refusal
from game.rules.view import view_of
from game.session.table.draft import Draft
from game.session.table.session import Session
from tests.games import FROZEN, JUNGLE, TABLES, decisions, position, recorded, with_asking
from tests.sweeps import sweep
from ui.core.common import Redo, Undo
from ui.core.keys import Key, shortcut
from ui.core.routes import SitDown
from ui.table.commands import DragCard, DropCard, KeyCard, PointAt, PutBack, StepThrough, TapCell
from ui.table.keys import command_for

TWO_RIVALS = position("c3 slip thief trouble club", "d3 ladder", "d3 ladder", board=["ladder c2", "ladder d2"])
ONE_RIVAL = position("c3 slip club", "d3", "a1", board=["ladder c2", "ladder d2"])


@pytest.mark.parametrize(("mode", "players"), TABLES)
@pytest.mark.parametrize(("level", "deck"), [("normal", JUNGLE), sweep("random", FROZEN)], ids=["normal", "random"])
def test_whole_games_are_played_by_what_the_scene_offers(moving, mode, players, level, deck):
    record = with_asking(recorded(mode, players, level, deck)[0])
    moving.do(SitDown(Session(record._replace(moves=()))))
    for _, move in decisions(record):
        moving.make(move).wait()
    assert moving.scene.name == "over"
    assert moving.moves == record.moves


@pytest.mark.parametrize(("mode", "players"), TABLES)
def test_a_step_or_a_card_laid_which_a_quick_second_tap_can_make_can_be_undone(mode, players):
    record, states = recorded(mode, players, "random")
    checked = 0
    for made in range(0, min(len(record.moves), 150), 5):
        session = Session(record._replace(moves=record.moves[:made]))
        if session.moves_made != made or states[made].question != "action":
            continue
        for move in [move for move in legal_moves(states[made]) if move.verb == "step" or move.card.cells][::9]:
            session.curtain.lift(session.to_act)
            session.play(move)
            if session.result is not None:
                break
            assert session.can_undo, move
            session.undo()
            checked += 1
    assert checked > 5


@pytest.mark.parametrize(
    ("card", "button"), [("slip", "Trip {}"), ("thief", "Steal from {}"), ("trouble", "Slow {} down")]
)
def test_a_cell_with_two_rivals_asks_whom(stage, card, button):
    stage.open(TWO_RIVALS).tap(card, "d3")
    assert stage.words == "Who? Tap a name below."
    assert stage.moves == ()
    assert stage.buttons[:-1] == [button.format("Frog"), button.format("Jaguar")]
    assert stage.tap(button.format("Jaguar")).moves == (f"play {card} p3", "pass")


def test_a_rival_tapped_with_a_club_asks_which_way(stage):
    stage.open(ONE_RIVAL).tap("club", "d3")
    assert stage.words[:9] == "Which way"
    assert stage.buttons[:-1] == ["Push Frog left", "Push Frog right"]
    assert stage.tap("e3").moves == ("play club p2 right",)


def test_a_rivals_name_is_a_target_too(stage):
    assert stage.open(TWO_RIVALS).tap("slip").tap_seat(2).moves == ("play slip p3", "pass")


@pytest.mark.parametrize("card", ["slip", "thief", "trouble", "club"])
def test_a_miss_never_says_that_the_card_has_no_use(stage, card):
    assert "cannot be used there" in stage.open(TWO_RIVALS).tap(card, "f8").words


@pytest.mark.parametrize(("cell", "way"), [("e5", "left"), ("g6", "right"), ("f7", "up"), ("f4", "down")])
def test_a_golem_is_steered_by_tapping_the_cliff(stage, cell, way):
    stage.open(position("c1", "a1", board=["golem f5 p2"]), "end")
    assert stage.tap(cell).moves == ("end", f"steer {way}")


def test_a_trap_next_to_the_climber_is_explained(stage):
    stage.open(position("c1", mode="coop", board=["boulder c2 p1"], deck=["vine"]))
    assert stage.tap("c2").words.startswith("Boulder: Goes")
    assert "You cannot stand there" in stage.open(position("c1", "a1")).tap("c2").words


def test_only_a_players_own_actions_are_open_to_a_quick_second_tap(stage):
    stage.open(position("c1 ladder slip", "e3", board=["wheel c2", "ladder e2"]))
    assert [stage.tap(*taps).scene.is_placing for taps in ([], ["ladder"], ["slip"])] == [False, True, False]
    stepping = stage.scene.occasion
    assert stage.tap("slip", "c2").scene.occasion != stepping  # On the ring, the same cell is a new control.


def test_ending_a_turn_with_actions_left_asks_first(stage):
    stage.open(position("c1", "a1", deck=["vine"] * 4)).tap("End turn")
    assert stage.buttons == ["Draw cards", "End anyway"]
    assert stage.moves == ()


def test_a_card_that_is_moved_in_from_the_edge_is_offered_though_it_misses_the_tapped_cell(stage):
    stage.open(position("a1 stairs-left", "b1")).tap("stairs-left", "g12", by="finger")
    assert stage.scene.marks.ghost.corner == stage.cell("f11")
    assert stage.scene.marks.ghost_fits is True


def test_no_tap_with_a_card_is_refused_for_a_place_where_the_card_may_lie():
    for state in recorded("race", 2, deck=JUNGLE)[1][::9]:
        draft = Draft(view_of(state, state.to_act), legal_moves(state))
        for card in {move.card for move in draft.moves if move.verb == "play" and move.card.kind == "path"}:
            for cell in each_cell(state.cliff.grid.board):
                draft.choose(card)
                draft.tap_cell(cell, was_previewed=False)
                assert getattr(draft.remark, "cause", None) is not Refusal.WRECKS_CLIMBER


@pytest.mark.parametrize(
    ("card", "under", "above", "move"),
    [
        ("slip", "d3", "d5", "play slip p2"),
        ("ladder", "a2", "a4", "play ladder a4"),
        ("ladder", "", "a2", "play ladder a2"),
        ("ladder", "f4", "f6", "play ladder f4"),  # There is no room above the finger.
    ],
)
def test_where_a_dragged_card_lands(stage, card, under, above, move):
    stage.open(position("c3 slip ladder", "d3", board=["ladder c2", "ladder d2", "vine f6"]))
    cells = stage.cell(under), stage.cell(above)
    assert stage.do(DragCard(card), PointAt(*cells), DropCard(*cells)).moves == (move,)


def test_a_card_dropped_nowhere_stays_chosen_and_one_dropped_on_a_name_hits(stage):
    stage.open(TWO_RIVALS).do(DragCard("thief"), DropCard(NOWHERE, NOWHERE))
    assert stage.moves == ()
    assert stage.words[:6] == "Thief:"
    assert stage.do(DropCard(NOWHERE, NOWHERE, 1)).moves == ("play thief p2", "pass")


def test_a_card_chosen_by_keyboard_takes_the_focus_above_the_climber(stage):
    stage.open(position("c1 ladder", "a1")).do(KeyCard("ladder"))
    assert stage.page.focused == stage.cell("c2")


@pytest.mark.parametrize(
    ("key", "focused", "command"),
    [
        (Key("z", "KeyZ", True), NOWHERE, Undo()),
        (Key("Z", "KeyZ", True), 3, Undo()),
        (Key("я", "KeyZ", True, True), NOWHERE, Redo()),
        (Key("z", "KeyY", True), NOWHERE, Undo()),
        (Key("z", "KeyZ"), NOWHERE, None),
        (Key("Escape"), 3, PutBack()),
        (Key(" "), 3, TapCell(3, "pointer")),
        (Key("Enter"), NOWHERE, None),
        (Key("Home"), NOWHERE, StepThrough("first")),
    ],
)
def test_keys(key, focused, command):
    assert (shortcut(key) or command_for(key, focused)) == command
