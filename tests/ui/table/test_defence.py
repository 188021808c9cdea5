"""The standing choice at one device: a victim is defended, or takes the hit, and the device stays where it is."""

import pytest

from tests.browser.scenes import ambush
from tests.games import MONSOON, position
from tests.ui.table.test_secrets import on_show
from ui.core.common import Undo
from ui.features.start.commands import NewGame
from ui.table.commands import ChooseDefence, HoldCard, ShowLog, TypeMove


def under_boulder(held, *board):
    """Parrot's Boulder comes at Frog when Frog's turn ends."""
    return position("a1 lift", f"e5 {held}", board=["ledge e5", "boulder e6 p1", *board], turn="p2")


@pytest.mark.parametrize(("choice", "answer"), [("defends", "play charm"), ("keeps-cards", "pass")])
def test_the_attackers_turn_goes_on_with_no_curtain(moving, choice, answer):
    moving.open(ambush(), table={"players": [{}, {"if_attacked": choice}]}).do(TypeMove("play slip p2"))
    assert moving.moves == ("play slip p2", answer)
    assert not moving.model.is_watching
    assert moving.wait().hand == ["ladder"]
    assert moving.do(Undo()).moves == ("play slip p2", answer)


@pytest.mark.parametrize(
    ("choice", "hands"), [("keeps-cards", ["charm", "vine"]), ("defends", ["dodge", "vine"])], ids=["kept", "useless"]
)
def test_nothing_is_learnt_of_a_card_that_is_not_played(device, choice, hands):
    def seen(held):
        stage = device(is_still=False).open(ambush(held), table={"players": [{}, {"if_attacked": choice}]})
        return [on_show(stage.do(TypeMove("play slip p2"))), on_show(stage.wait().do(ShowLog()))]

    assert seen(hands[0]) == seen(hands[1])


def test_no_card_is_spent_on_a_blow_that_does_no_harm(stage):
    stage.open(position("a1 slip", "e3 charm", board=["lift e2"])).do(TypeMove("play slip p2"))
    assert stage.moves == ("play slip p2", "pass")


@pytest.mark.parametrize(
    ("held", "board", "answer"),
    [
        ("dodge charm", ["ledge d5"], "play dodge d5"),
        ("dodge charm", ["ledge f5"], "play charm"),  # The Boulder is two squares wide.
        ("dodge", ["ledge f5"], "pass"),
    ],
)
def test_the_defence_that_is_played(stage, held, board, answer):
    assert stage.open(under_boulder(held, *board)).do(TypeMove("end")).moves == ("end", answer)


@pytest.mark.parametrize(
    "pick", [lambda stage: stage.tap("d5", by="finger"), lambda stage: stage.do(TypeMove("play dodge d5"))]
)
def test_among_several_safe_squares_the_owner_of_a_dodge_picks_on_the_open_screen(stage, pick):
    start = position("a1", "e5 dodge vine", board=["ladder d4", "ladder e4", "ladder f4", "fireball e7 p1"], turn="p2")
    stage.open(start, deck=MONSOON).do(TypeMove("end"))
    assert stage.words.startswith("Frog dodges!")
    assert (stage.targets, stage.hand, stage.buttons) == (["d5", "f5"], [], [])
    assert "Vine" not in on_show(stage)
    assert pick(stage).moves == ("end", "play dodge d5")
    assert stage.words.startswith("Pass to Parrot")


def test_a_game_that_is_opened_at_a_blow_goes_on(stage):
    assert stage.open(ambush(), "play slip p2", reveal=False).wait().moves == ("play slip p2", "play charm")


def test_the_victim_reads_that_they_were_defended(stage):
    stage.open(ambush()).do(TypeMove("play slip p2"), TypeMove("end")).reveal()
    assert "Frog blocks Slip." in stage.scene.dock.news


def test_only_the_holder_changes_their_standing_choice(stage):
    assert "Ask me" not in stage.open(ambush()).tap_seat(1).sheet
    assert stage.do(ChooseDefence(1, "keeps-cards"), TypeMove("seat p2 keeps-cards")).moves == ()
    assert stage.tap_seat(0).press("Ask me").moves == ("seat p1 asks",)
    assert stage.hand == ["ladder", "slip"]


def test_the_set_up_gives_everybody_one_standing_choice(stage):
    stage.page.fields["if-attacked"] = "asks"
    assert [it.if_attacked for it in stage.do(NewGame()).session.table.players] == ["asks", "asks"]


def test_a_defence_in_the_hand_says_that_it_plays_itself(stage):
    assert "springs out by itself" in stage.open(position("a1 charm", "b1")).do(HoldCard("charm")).scene.large_card.html


def test_a_dodge_that_saves_nothing_is_not_spent_or_marked(stage):
    assert stage.open_fault("wasted-dodge").moves == ("end", "pass")
    stage.open(under_boulder("dodge", "ledge f5"), "end", table={"open_hands": True})
    assert stage.words.endswith("A dodge would not save you.")
    assert stage.targets == []
    assert "would not save you" in stage.tap("f5", by="finger").words
    assert stage.tap("f5", by="finger").moves == ("end", "play dodge f5")


def test_a_golem_is_steered_with_the_curtain_down(stage):
    stage.open(position("c1", "a1 vine", board=["golem f5 p2"]), "end", reveal=False)
    assert stage.hand == []
    assert stage.tap("Go left").moves == ("end", "steer left")
