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


def test_a_threat_is_a_tint_and_a_badge_which_stay_while_a_card_is_chosen(stage):
    marks = stage.open(UNDER_BOULDER).scene.marks
    assert plain(marks.badges) == "2"
    assert len(set(re.findall(r"M(\d+ \d+)h", marks.tint))) == 6
    assert marks.forecast == ""
    for tapped in ("ladder", "boulder"):
        assert (stage.tap(tapped).scene.marks.tint, stage.scene.marks.badges) == (marks.tint, marks.badges)
    assert stage.tap("Put the card back", "c7").scene.marks.forecast


def test_a_tap_on_a_large_card_only_closes_it(stage):
    assert stage.open_fault("tap-through").reveal().do(HoldCard("slip")).scene.large_card
    assert stage.do(TapElsewhere()).scene.large_card is None
    assert stage.moves == ()


def test_the_biggest_leap_is_nobodys_who_was_outdone(stage):
    given = awards(stage.open_fault("not-the-biggest-leap").session)
    assert [feat for feat in given if feat.kind == "leap" and feat.size < 4] == []


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Ann", "Ann"),
        ("A" * 30, "A" * 21 + "…"),
        ("🐸" * 12, "🐸" * 8 + "…"),
        ("A" * 18 + "🇳🇴🇸🇪", "A" * 18 + "🇳🇴…"),
        ("A" * 18 + "👩‍👩‍👧‍👦" * 2, "A" * 18 + "👩‍👩‍👧‍👦…"),
        ("A" * 20 + "e\u0301" * 3, "A" * 20 + "e\u0301…"),
    ],
)
def test_a_long_name_is_cut_between_whole_symbols(stage, name, shown):
    stage.open(position("a1", "b1"), table={"players": [{"name": name}, {}]})
    assert stage.model.wording.names[0] == shown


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
    assert "This is your last turn!" in stage.words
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
            assert size >= max(row(state.at[seat]) for state in states)


def test_the_ending_names_the_winners_leap(stage):
    stage.open(position("c9 lift", "a1", board=["ledge c9", "ledge c12"]), "play lift c10", "step c10")
    assert "Biggest leap: 3 rows" in plain(stage.scene.dock.chart)
