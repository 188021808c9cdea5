"""Turns that end by themselves, and head starts."""

import pytest

from game.session.table.seating import field_name
from game.session.table.session import Session
from tests.games import position
from ui.core.common import Redo, Undo
from ui.features.start.commands import NewGame
from ui.table.commands import AskHint, TypeMove

AUTO_END = {"auto_end": True}
ONE_ACTION = position("c1 ladder", "e1", actions=1, deck=["vine"] * 4)


def test_start_cells_are_tapped_without_lifting_the_curtain(stage):
    stage.do(NewGame())
    for cell in ("b1", "c1"):
        assert stage.scene.name == "curtain"
        assert stage.hand == []
        assert cell in stage.targets
        stage.tap(cell)
    assert stage.moves == ("start b1", "start c1")
    assert stage.scene.name == "curtain"
    assert stage.targets == []


def test_a_spent_turn_ends_by_itself_and_one_undo_takes_back_its_last_move_too(stage):
    stage.open(ONE_ACTION, table=AUTO_END).tap("b1")
    assert stage.words == "Nothing more to do. Your turn is over."
    assert Undo in stage.scene.tools
    assert stage.wait().moves == ("step b1", "end")
    assert stage.scene.name == "curtain"
    assert Session(stage.session.record).record.moves == stage.moves
    assert stage.do(Undo()).reveal().wait().moves == ()
    assert stage.do(Redo()).wait().moves == ("step b1", "end")


def test_a_turn_does_not_end_before_its_undo_or_over_cards_just_drawn(stage):
    assert stage.open(ONE_ACTION, table=AUTO_END).tap("b1").do(Undo()).wait().moves == ()
    assert stage.tap("Draw cards").wait().moves == ("draw",)


def test_a_turn_ends_by_itself_though_a_hint_is_asked_for_meanwhile(stage):
    assert stage.open(ONE_ACTION, table=AUTO_END).tap("b1").do(AskHint()).wait().moves == ("step b1", "end")


def test_a_head_start_follows_its_player_and_lasts_its_turns(stage):
    stage.page.fields |= {"first": "2", "head-start-1": "2", field_name("open_hands"): "on"}
    stage.do(NewGame()).tap("a1", "g1")
    actions = []
    for _ in range(6):
        actions.append(stage.session.view().actions)
        stage.do(TypeMove("end"))
    assert actions == [2, 3, 2, 3, 2, 2]


def test_the_pace_scales_a_robots_whole_turn(device):
    def seconds(pace):
        stage = device(is_still=False)
        stage.page.chosen_pace, stage.device.now = pace, lambda: 0
        stage.open(position("a1", "c2", board=["vine c2"], turn="p2"), table={"players": [{}, {"bot": "normal"}]})
        return stage.wait().device.slept

    assert seconds(0.5) == pytest.approx(seconds(1) / 2)
    assert seconds(1) > 1
