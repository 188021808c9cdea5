"""Passing the device, and undo."""

import pytest

from game.rules.cards import UNKNOWN
from game.rules.moves import NOBODY, PASS
from game.session.table.heights import heights
from game.session.table.seating import rematch
from game.session.table.session import Session
from tests.games import asking, position, record_of, recorded

EXPOSED = {"board": ["ladder c2", "ladder e2"], "deck": ["vine", "ledge", "lift"]}


def sit(start, **table):
    session = Session(record_of(start, table=table))
    if session.curtain.awaits_mover:
        session.curtain.lift(session.to_act)
    return session


def play(session, *moves):
    for move in moves:
        session.play(session.read(move))


def test_the_curtain_hides_every_hand_from_set_up_on():
    session = Session(record_of({"mode": "race", "players": 2}))
    for move in ("start a1", "start c1"):
        assert session.curtain.awaits_mover is True
        assert session.curtain.shows_mover is False
        assert {card for hand in session.view().hands for card in hand} == {UNKNOWN}
        session.curtain.lift(session.to_act)
        play(session, move)
    assert session.curtain.awaits_mover


@pytest.mark.parametrize("held", ["charm", "ladder"])
def test_an_interrupt_goes_over_and_back_whatever_the_victim_holds(held):
    session = sit(position("c2 slip", f"e3 {held}", **EXPOSED), **asking())
    play(session, "play slip p2")
    assert session.curtain.awaits_mover is True
    assert session.to_act == 1
    assert session.legal_moves() == [PASS]
    session.curtain.lift(1)
    play(session, "pass")
    assert session.curtain.awaits_mover is True
    assert session.to_act == 0
    session.curtain.lift(0)
    assert not session.can_undo


def test_a_card_that_was_played_out_of_turn_stays_played():
    session = sit(position("c2 slip", "e3 charm", **EXPOSED), **asking())
    play(session, "play slip p2")
    session.curtain.lift(1)
    play(session, "play charm")
    assert session.curtain.awaits_mover is True
    assert session.to_act == 0
    assert not session.can_undo


@pytest.mark.parametrize(("held", "question"), [("charm", "interrupt"), ("ladder", "action")])
def test_open_hands_ask_only_those_who_can_answer(held, question):
    session = sit(position("c2 slip", f"e3 {held}", **EXPOSED), open_hands=True)
    play(session, "play slip p2")
    assert session.curtain.awaits_mover is False
    assert session.view().question == question


def test_one_person_meets_no_curtain_and_never_sees_the_bots_hand():
    session = sit(position("c2 ladder", "e3 slip", **EXPOSED), players=[{}, {"bot": "easy"}])
    play(session, "end", "play slip p1")
    assert session.curtain.awaits_mover is False
    assert session.seats.pending_bot == "easy"
    assert session.curtain.viewer == 0
    assert session.record.moves[-1] == "pass"
    assert not session.can_undo


def test_handing_a_seat_to_a_bot_does_not_show_the_next_hand():
    session = sit(position("c2 ladder", "e3 slip", **EXPOSED))
    session.hand_over(0, "normal")
    assert session.curtain.viewer == NOBODY
    assert session.seats.pending_bot == "normal"
    play(session, "end")
    assert session.curtain.awaits_mover


def test_a_lone_answer_is_given_but_never_end():
    session = Session(record_of({"mode": "race", "players": 2}, "start f1"))
    assert session.record.moves == ("start f1", "start g1")
    session = sit(position("a1", "g1", actions=1))
    play(session, "step b1")
    assert session.record.moves == ("step b1",)
    assert session.view().turn == 0


@pytest.mark.parametrize(
    ("mode", "moves"),
    [("race", ["draw"]), ("race", ["play thief p2", "pass"]), ("coop", ["end"])],
)
def test_undo_never_passes_what_was_revealed(mode, moves):
    traps = {"traps": ["termites"]} if mode == "coop" else {}
    first = "c2 thief" if mode == "race" else "c2"
    session = sit(position(first, "e3 ladder", mode=mode, **EXPOSED, **traps), open_hands=True)
    play(session, "step c3", moves[0])
    assert session.record.moves[1:] == tuple(moves)
    assert not session.can_undo
    assert not Session(session.record).can_undo


def test_undo_and_redo_within_a_turn():
    session = sit(position("c2 ladder", "e3", **EXPOSED))
    play(session, "draw", "step c3", "play ledge c4")
    session.undo()
    session.undo()
    assert session.record.moves == ("draw",)
    assert not session.can_undo
    session.redo()
    assert session.record.moves == ("draw", "step c3")
    assert session.can_redo
    play(session, "play ledge d3")
    assert not session.can_redo


def test_an_ended_turn_comes_back_behind_its_curtain_until_the_next_player_looks():
    session = sit(position("c2 ladder", "e3 vine", **EXPOSED))
    play(session, "end")
    session.undo()
    assert session.curtain.awaits_mover is True
    assert session.to_act == 0
    session.curtain.lift(0)
    play(session, "end")
    session.curtain.lift(1)
    assert not session.can_undo


def test_anybody_may_look_at_their_own_hand_but_not_move():
    session = Session(record_of(position("c2 ladder", "e3 vine", **EXPOSED)))
    session.curtain.lift(1)
    assert [[card.id for card in hand] for hand in session.view().hands] == [["?"], ["vine"]]
    assert session.legal_moves() == []


def test_a_rematch_moves_the_first_turn_on_and_keeps_the_tally():
    record, states = recorded("race", 3, number=1)
    again = rematch(Session(record), seed=5).record
    assert [player.climber for player in again.table.players] == ["frog", "jaguar", "parrot"]
    assert [player.wins for player in again.table.players] == [seat == states[-1].result for seat in (1, 2, 0)]
    assert again.moves == ()
    assert again.table.games_played == 1


def test_heights_by_round():
    start = position("c10", "e1", board=["vine c10"])
    session = Session(record_of(start, "step c11", "end", "end", "step c12"))
    assert heights(session) == {0: (10, 1), 1: (11, 1), 2: (12, 1)}


def test_redo_outlasts_a_curtain():
    session = sit(position("c2 ladder", "e3 vine", **EXPOSED))
    play(session, "end")
    session.undo()
    session.curtain.lift(0)
    session.redo()
    assert session.record.moves == ("end",)
