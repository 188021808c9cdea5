"""Passing the device, and undo."""

import pytest

from game import IllegalMove
from game.rules.cards import UNKNOWN
from game.rules.moves import NOBODY
from game.table.lessons import LESSONS, LessonSitting
from game.table.review import heights
from game.table.seating import rematch
from game.table.sitting import Sitting
from tests.games import played, position, record_of

EXPOSED = {"board": ["ladder c2", "ladder e2"], "deck": ["vine", "ledge", "lift"]}


def sit(start, **table):
    sitting = Sitting(record_of(start, table=table))
    if sitting.screen == "curtain":
        sitting.reveal(sitting.state.to_act)
    return sitting


def play(sitting, *moves):
    for move in moves:
        sitting.play(sitting.read(move))
        sitting.move_on()


def test_the_curtain_hides_every_hand_from_set_up_on():
    sitting = Sitting(record_of({"mode": "race", "players": 2}))
    for move in ("start a1", "start c1"):
        assert (sitting.screen, sitting.moves()) == ("curtain", [])
        assert {card for hand in sitting.view().hands for card in hand} == {UNKNOWN}
        sitting.reveal(sitting.state.to_act)
        play(sitting, move)
    assert sitting.screen == "curtain"


@pytest.mark.parametrize("held", ["charm", "ladder"])
def test_an_interrupt_goes_over_and_back_whatever_the_victim_holds(held):
    sitting = sit(position("c2 slip", f"e3 {held}", **EXPOSED))
    play(sitting, "play slip p2")
    assert (sitting.screen, sitting.state.to_act, sitting.may_take_blow) == ("curtain", 1, False)
    sitting.reveal(1)
    play(sitting, "pass")
    assert (sitting.screen, sitting.state.to_act, sitting.can_undo) == ("curtain", 0, False)


@pytest.mark.parametrize(("held", "question"), [("charm", "interrupt"), ("ladder", "action")])
def test_open_hands_ask_only_those_who_can_answer(held, question):
    sitting = sit(position("c2 slip", f"e3 {held}", **EXPOSED), open_hands=True)
    play(sitting, "play slip p2")
    assert (sitting.screen, sitting.state.question) == ("table", question)


def test_one_person_meets_no_curtain_and_never_sees_the_bots_hand():
    sitting = sit(position("c2 ladder", "e3 slip", **EXPOSED), players=[{}, {"bot": "easy"}])
    play(sitting, "end", "play slip p1")
    assert (sitting.screen, sitting.pending_bot, sitting.viewer) == ("table", "easy", 0)
    assert sitting.record.moves[-1] == "pass"
    assert not sitting.can_undo


def test_handing_a_seat_to_a_bot_does_not_show_the_next_hand():
    sitting = sit(position("c2 ladder", "e3 slip", **EXPOSED))
    sitting.hand_over(0, "normal")
    assert (sitting.viewer, sitting.pending_bot) == (NOBODY, "normal")
    play(sitting, "end")
    assert sitting.screen == "curtain"


def test_a_lone_answer_is_given_but_never_end():
    sitting = Sitting(record_of({"mode": "race", "players": 2}, "start f1"))
    assert sitting.record.moves == ("start f1", "start g1")
    sitting = sit(position("a1", "g1", actions=1))
    play(sitting, "step b1")
    assert (sitting.record.moves, sitting.state.turn) == (("step b1",), 0)


@pytest.mark.parametrize(
    ("mode", "moves"),
    [("race", ["draw"]), ("race", ["play thief p2", "pass"]), ("coop", ["end"])],
)
def test_undo_never_passes_what_was_revealed(mode, moves):
    traps = {"traps": ["termites"]} if mode == "coop" else {}
    sitting = sit(
        position("c2" + " thief" * (mode == "race"), "e3 ladder", mode=mode, **EXPOSED, **traps), open_hands=True
    )
    play(sitting, "step c3", moves[0])
    assert sitting.record.moves[1:] == tuple(moves)
    assert not sitting.can_undo
    assert not Sitting(sitting.record).can_undo


def test_undo_and_redo_within_a_turn():
    sitting = sit(position("c2 ladder", "e3", **EXPOSED))
    play(sitting, "draw", "step c3", "play ledge c4")
    sitting.undo()
    sitting.undo()
    assert (sitting.record.moves, sitting.can_undo) == (("draw",), False)
    sitting.redo()
    assert (sitting.record.moves, sitting.can_redo) == (("draw", "step c3"), True)
    play(sitting, "play ledge d3")
    assert not sitting.can_redo


def test_an_ended_turn_comes_back_behind_its_curtain_until_the_next_player_looks():
    sitting = sit(position("c2 ladder", "e3 vine", **EXPOSED))
    play(sitting, "end")
    sitting.undo()
    assert (sitting.screen, sitting.state.to_act) == ("curtain", 0)
    sitting.reveal(0)
    play(sitting, "end")
    sitting.reveal(1)
    assert not sitting.can_undo


def test_anybody_may_look_at_their_own_hand_but_not_move():
    sitting = Sitting(record_of(position("c2 ladder", "e3 vine", **EXPOSED)))
    sitting.reveal(1)
    assert ([[card.id for card in hand] for hand in sitting.view().hands], sitting.moves()) == ([["?"], ["vine"]], [])


def test_a_rematch_moves_the_first_turn_on_and_keeps_the_tally():
    record, states = played("race", 3, 1)
    again = rematch(record, states[-1].result, seed=5)
    assert [player.climber for player in again.table.players] == ["frog", "jaguar", "parrot"]
    assert [player.wins for player in again.table.players] == [seat == states[-1].result for seat in (1, 2, 0)]
    assert (again.moves, again.table.games_played) == ((), 1)


def test_heights_by_round():
    start = position("c10", "e1", board=["vine c10"])
    sitting = Sitting(record_of(start, "step c11", "end", "end", "step c12"))
    assert heights(sitting) == {0: (10, 1), 1: (11, 1), 2: (12, 1)}


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_keeps_to_its_script_and_ends(name):
    lesson = LessonSitting(name)
    while not lesson.is_finished:
        for other in set(lesson.moves()) - {lesson.next_move()}:
            with pytest.raises(IllegalMove):
                lesson.play(other)
        lesson.play(lesson.next_move())
    assert ", ".join(lesson.record.moves) == LESSONS[name].script
