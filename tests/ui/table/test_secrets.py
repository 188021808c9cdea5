"""No way of playing shows a hand, or tells the table what is in it."""

import re

import pytest

from game.rules.events import HazardMoved
from tests.browser.scenes import ambush
from tests.games import asking, position
from ui.core.common import CloseDialog, ShowMenu, TabHidden, Undo
from ui.table.commands import Cover, DragCard, HandOver, ShowLog, ShowSeat, TypeMove
from ui.table.scene import Curtain

BOULDER_COMES = position("c5 charm vine", "a1 lift", board=["ladder c4", "boulder c8 p2"], actions=0)


def on_show(stage):
    return re.sub(r"0x\w+|key=\d+", "", repr((stage.scene, stage.page.dialog)))


@pytest.mark.parametrize("stored", [{}, {"ask_who_can": True}, {"quick_interrupts": True}], ids=str)
def test_every_victim_with_cards_is_asked_in_the_same_way(device, stored):
    def seen_by_the_table(held):
        stage = device().open(ambush(held), table=asking(**stored)).do(TypeMove("play slip p2"))
        assert stage.scene.name == "curtain"
        assert stage.hand == []
        assert stage.buttons == ["Take the hit"]
        assert stage.words == "Frog, will you defend? Parrot's Slip is about to hit Frog. It makes a climber fall."
        seen = [on_show(stage), on_show(stage.do(TypeMove("play charm"))), on_show(stage.tap("Take the hit"))]
        assert stage.moves == ("play slip p2", "pass")
        assert stage.words[:17] == "Your turn, Parrot"
        return seen

    assert seen_by_the_table("charm") == seen_by_the_table("vine")


def test_a_victim_takes_the_device_to_defend(stage):
    stage.open(ambush(), table=asking()).do(TypeMove("play slip p2")).reveal()
    assert stage.hand == ["charm"]
    assert stage.buttons == ["Play Charm", "Take the hit"]
    assert stage.tap("Play Charm").words.startswith("Pass to Parrot")


def test_a_hit_that_was_taken_by_mistake_is_undone(stage):
    stage.open(ambush(), table=asking()).do(TypeMove("play slip p2")).tap("Take the hit").do(Undo())
    assert stage.moves == ("play slip p2",)
    assert stage.hand == []
    assert stage.buttons == ["Take the hit"]


@pytest.mark.parametrize(
    ("held", "table"), [("", {}), ("vine", {"open_hands": True})], ids=["with no cards", "with open hands"]
)
def test_nobody_is_asked_in_vain(stage, held, table):
    stage.open(ambush(held), table=table).do(TypeMove("play slip p2"))
    assert "slip" not in stage.hand
    assert stage.hand == ["ladder"]
    assert stage.session.view().question == "action"


@pytest.mark.parametrize(("held", "question"), [("charm", "interrupt"), ("vine", "action")])
def test_among_bots_a_person_is_asked_only_if_they_can_answer(stage, held, question):
    stage.open(ambush(held), "play slip p2", table={"players": [{"bot": "easy"}, {}]})
    assert stage.session.view().question == question


def test_a_bot_is_seen_to_be_asked_whatever_it_holds(device):
    def seen(held):
        return on_show(
            device().open(ambush(held), table={"players": [{}, {"bot": "easy"}]}).do(TypeMove("play slip p2"))
        )

    assert seen("charm") == seen("vine")


def test_when_a_turn_ends_the_hand_is_covered_before_a_hazard_rolls(moving):
    moving.open(BOULDER_COMES, table=asking()).tap("End turn").wait()
    scenes = [scene for event, scene in moving.page.animated if isinstance(event, HazardMoved)]
    assert scenes
    assert all(isinstance(scene.dock, Curtain) and "Vine" not in repr(scene) for scene in scenes)
    assert moving.hand == []
    assert moving.words[:24] == "Parrot, will you defend?"


@pytest.mark.parametrize("command", [ShowSeat(0), ShowLog()], ids=repr)
def test_a_sheet_that_shows_a_hand_closes_when_the_turn_ends_by_itself(moving, command):
    moving.open_fault("late-tap").reveal().tap("b1").do(command)
    assert moving.page.dialog
    assert moving.wait().scene.name == "curtain"
    assert moving.page.dialog is None


def test_the_menu_stays_open_when_the_turn_ends_by_itself(moving):
    assert moving.open_fault("late-tap").reveal().tap("b1").do(ShowMenu()).wait().page.dialog == "menu"


def test_a_hidden_tab_drops_the_curtain_in_the_middle_of_a_move(moving):
    moving.open(ambush()).wait().do(TypeMove("draw"), ShowSeat(0), TabHidden())
    assert moving.scene.name == "curtain"
    assert "Vine" not in on_show(moving)


def test_looking_out_of_turn_takes_a_tap_and_a_slide_and_says_whose_hand_it_is(stage):
    stage.open(ambush(), reveal=False).tap_seat(1)
    assert stage.hand == []
    assert "Charm" not in stage.sheet
    assert 'class="slider' in stage.page.dialog.body
    stage.press("I am Frog")
    assert stage.hand == ["charm"]
    assert stage.scene.dock.hand_label == "Frog's cards"
    assert stage.buttons == ["Hide my cards"]
    assert ">Frog<" in stage.scene.dock.holder
    assert stage.do(TypeMove("draw")).moves == ()
    assert stage.do(Cover()).scene.name == "curtain"


@pytest.mark.parametrize("player", ["away", "easy"])
def test_giving_up_ones_own_seat_does_not_show_the_other_hand(stage, player):
    stage.open_fault("own-seat-away").reveal().do(HandOver(0, player))
    assert type(stage.scene.dock) is Curtain
    assert stage.hand == []
    assert stage.wait().scene.name == "curtain"
    assert stage.scene.dock.slider.text == "I am Two"


def test_a_seat_that_goes_away_and_comes_back_leaves_the_table_as_it_was(stage):
    before = stage.open_fault("own-seat-away").session.record
    assert stage.do(HandOver(1, "away")).session.table.apart
    assert stage.do(HandOver(1, "person")).press("I am Two").session.record == before
    assert not stage.session.is_apart


def test_a_player_can_be_tapped_at_any_moment_while_bots_move(moving):
    moving.open(ambush("ladder lift"), table={"players": [{}, {"bot": "normal"}]}).do(TypeMove("end"))
    taps = 0
    while not moving.is_at_rest:
        assert moving.tap_seat(1).sheet.startswith("Frog")
        moving.do(CloseDialog()).tick()
        taps += 1
    assert taps > 5
    assert moving.moves[-1] == "end"


def test_a_seat_that_goes_to_a_bot_by_mistake_is_taken_back_with_one_tap(stage):
    stage.open(ambush()).do(HandOver(1, "easy"))
    assert stage.page.notices == ["A robot now plays for Frog."]
    assert stage.do(stage.page.notice_button.command).session.seats.people == [0, 1]


def test_a_card_that_is_dragged_as_the_curtain_falls_is_not_named(stage):
    stage.open(ambush()).do(TypeMove("end"), DragCard("ladder"))
    assert "Ladder" not in repr(stage.scene.spoken)


def test_choosing_who_plays_a_seat_already_changes_nothing(stage):
    assert stage.open(ambush()).do(TypeMove("step c3"), HandOver(0, "person")).model.can_undo
