"""What a newcomer can read off the screen: cards, threats, plain words and the ending."""

import re

import pytest

from game.bots.imagining import plain_answer
from game.rules import previews
from game.rules.moves import END
from game.rules.play import after
from game.session.table.feats import awards, route_of
from game.session.table.session import Session
from tests.games import JUNGLE, TABLES, decisions, position, recorded
from tests.ui.stage import plain
from ui.table.commands import HoldCard, TapElsewhere, TypeMove

UNDER_BOULDER = position("c5 ladder thief boulder", "e7", board=["vine c2", "ledge c5", "ledge e7", "boulder c7 p2"])


def test_a_grey_card_says_what_it_does_before_why_it_cannot_be_played(stage):
    stage.open(position("c1 thief", "a1")).tap("thief")
    assert stage.words.startswith("Steal a card. Not now.")
    assert re.search("Take a card from another player.*Not now", plain(stage.scene.large_card.html))
    assert stage.do(TapElsewhere()).scene.large_card is None


def test_a_card_that_can_be_played_opens_large_when_it_is_held_and_one_on_the_cliff_when_tapped(stage):
    assert stage.open(UNDER_BOULDER).tap("ladder").scene.large_card is None
    assert 'class="diagram"' in stage.do(HoldCard("ladder")).scene.large_card.html
    assert "knocks climbers down" in stage.tap("Put the card back", "c7").scene.large_card.html


def test_a_card_is_shown_to_its_victim_only_the_first_time(stage):
    start, table = position("c3", "e2 slip", board=["ladder c2", "ladder e2"]), {"players": [{}, {"bot": "easy"}]}
    shown = [stage.open(start, "end", "play slip p1", "end", table=table).scene.large_card for _ in range(2)]
    assert "Slip" in shown[0].html
    assert shown[1] is None


def test_of_two_new_cards_the_latest_is_shown(stage):
    start = position("c3", "e2 trouble slip", board=["ladder c2", "ladder e2"])
    stage.open(start, "end", "play trouble p1", "play slip p1", "end", table={"players": [{}, {"bot": "easy"}]})
    assert "Slip" in stage.scene.large_card.html


def test_at_rest_only_the_outcome_is_shown_and_the_whole_path_on_a_tap(stage):
    marks = stage.open(UNDER_BOULDER).scene.marks
    assert plain(marks.preview) == "falls 2"
    assert marks.forecast == ""
    assert stage.tap("c7").scene.marks.forecast


@pytest.mark.parametrize("players", [2, 4])
def test_a_sure_threat_comes_true_if_everybody_only_ends_their_turn(players):
    checked = 0
    for state in recorded("race", players, deck=JUNGLE)[1]:
        is_steered = any(hazard.card.moves == "steered" for hazard in state.cliff.marked)
        if state.question != "action" or is_steered or not (threats := previews.threats(state)):
            continue
        later, turns = state, 0
        while later.result is None and (turns < players or later.question != "action"):
            turns += later.question == "action"
            later = after(later, END if later.question == "action" else plain_answer(later))
        assert {threat.seat: threat.landing for threat in threats} == {
            seat: cell for seat, cell in enumerate(later.at) if cell != state.at[seat]
        }
        checked += 1
    assert checked > 3


def test_a_second_hazard_warns_that_the_first_will_go(stage):
    stage.open(position("c1 boulder", "e7", board=["ledge e7", "snake a5 p1"])).tap("boulder")
    assert "your Snake will go away" in stage.words


def test_a_hazard_that_moves_several_cells_is_told_once_and_before_the_fall(stage):
    stage.open(UNDER_BOULDER, table={"open_hands": True}).do(TypeMove("end")).wait()
    told = [line for node in stage.scene.log if "Boulder" in (line := plain(node.html))]
    assert told == ["Frog's Boulder moves down", "Frog's Boulder knocks Parrot down to c3"]


def test_trouble_is_told_truly_to_a_player_with_a_head_start(stage):
    stage.open_fault("trouble-head-start").do(TypeMove("end")).wait()
    told = " ".join(plain(node.html) for node in stage.scene.log)
    assert "loses one action" in told
    assert "only 1 action" not in told


def test_each_player_sees_whether_they_have_a_last_turn(stage):
    stage.open(position("c1", "e1", mode="coop", deck=["vine", "lift"]), "draw", "end")
    assert "This is your last turn!" in plain(stage.scene.dock.news or stage.words)
    assert "has no turn left" in repr(stage.do(TypeMove("end"), TypeMove("draw")).scene.seats[1])


@pytest.mark.parametrize(("mode", "players"), TABLES)
def test_everybody_is_given_something_true_at_the_end(mode, players):
    record, states = recorded(mode, players, deck=JUNGLE)
    session, row = Session(record), states[0].cliff.grid.row
    given = awards(session)
    assert [feat.seat for feat in given] == list(range(players))
    for kind, seat, size in given:
        assert route_of(session, seat)[-1] == states[-1].at[seat]
        if kind == "paths":
            laid = [move for before, move in decisions(record) if before.to_act == seat and move.verb == "play"]
            assert size == sum(move.card.kind == "path" for move in laid)
        if kind == "height":
            assert size >= max(row(state.at[seat]) for state in states) + 1


def test_the_ending_names_the_winners_leap(stage):
    stage.open(position("c9 lift", "a1", board=["ledge c9", "ledge c12"]), "play lift c10", "step c10")
    assert "Biggest leap: 3 rows" in plain(stage.scene.dock.chart)
