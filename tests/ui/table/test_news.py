"""What bots, traps and rivals have done stays on the screen; and what the page says is true."""

import pytest

from tests.browser.scenes import ambush
from tests.games import JUNGLE, position
from ui.core.common import ShowGallery
from ui.table.commands import TapElsewhere, TypeMove

EXPOSED = {"board": ["ladder c2", "ladder e2"], "deck": ["vine"] * 4}


def test_a_trap_is_told_and_drawn_until_the_next_tap(stage):
    stage.open(position("c3", mode="coop", traps=["slip"], **EXPOSED)).do(TypeMove("end"))
    assert "Parrot gets a trap: Slip. Slip knocks Parrot down." in stage.scene.dock.news
    assert "#burst" in stage.scene.marks.traces
    stage.do(TapElsewhere())
    assert stage.scene.dock.news == ""
    assert stage.scene.marks.traces == ""


def test_a_thiefs_victim_reads_what_was_taken_and_nobody_else_does(stage):
    stage.open(position("c2 thief ladder", "e3 vine", "a1", **EXPOSED), "play thief p2", reveal=False).tap(
        "Take the hit"
    )
    assert "Parrot steals a card from Frog" in stage.scene.dock.note
    stage.reveal().do(TypeMove("play ladder c4"), TypeMove("step c3"), TypeMove("end"))
    assert "Vine" not in repr(stage.scene)
    assert "Parrot steals Vine from Frog" in stage.reveal().scene.dock.news
    assert "Vine" not in repr(stage.do(TypeMove("end")).reveal().scene.dock)


def test_what_a_bot_did_to_the_player_comes_before_its_later_moves(stage):
    start = position("c3", "e2 slip ladder", **EXPOSED)
    stage.open(
        start, "end", "play slip p1", "step e3", "play ladder e4", "end", table={"players": [{}, {"bot": "easy"}]}
    )
    assert "Slip knocks Parrot down" in stage.scene.dock.news


def test_a_players_own_moves_are_not_news(stage):
    stage.open(ambush()).do(TypeMove("play ladder c4"), TypeMove("draw"))
    assert stage.scene.dock.news == ""
    assert stage.scene.marks.traces == ""


def test_the_last_turn_is_announced_when_it_comes(stage):
    stage.open(position("c1", mode="coop", deck=["vine", "lift"]), "draw")
    assert "last turn" not in stage.words
    assert "This is your last turn!" in stage.do(TypeMove("end")).words
    assert "The cards ran out." in stage.do(TypeMove("end")).scene.dock.result
    assert "Night" not in repr(stage.scene)
    assert "last turn" not in stage.open(position("c1", "a1", round=39, turn="p2")).words
    assert "last turn" in stage.open(position("c1", mode="coop", round=40, deck=["vine"] * 9)).words
    assert "Night has fallen." in stage.do(TypeMove("end")).scene.dock.result


@pytest.mark.parametrize(
    ("start", "words"),
    [
        (position("c1 ladder", "a1", deck=["vine"]), "You can play a card, step to a blue square or draw cards."),
        (position("c1 charm", "a1"), "You can step to a blue square."),
        (position("c5", "a1", board=["ledge c5"], deck=["vine"]), "You can draw cards."),
        (position("c5", "a1", board=["ledge c5"]), "Nothing more to do. End your turn."),
    ],
)
def test_a_prompt_offers_only_what_can_be_done(stage, start, words):
    assert stage.open(start).words == words


def test_in_co_op_a_trap_is_not_said_to_hit_a_rival_or_to_be_played(stage):
    body = stage.open(position("c1", mode="coop", deck=["vine"]), deck=JUNGLE).do(ShowGallery()).page.dialog.body
    assert "You fall until" in body
    assert [word for word in ("rival", "higher than you") if word in body] == []


def test_the_cards_that_can_be_played_come_first(stage):
    assert stage.open(position("c1 ladder charm thief", "a1 vine", actions=0)).hand == ["thief", "ladder", "charm"]


@pytest.mark.parametrize(
    ("card", "cells"), [("ladder", ["b4", "c5", "d4"]), ("boulder", ["d4", "d5", "d6", "e4", "e5", "e6"])]
)
def test_the_places_that_matter_stand_out(stage, card, cells):
    stage.open(position("c3 ladder boulder", "e3", board=["vine c2", "ladder e2"])).tap(card)
    marks, name = stage.scene.marks.classes, stage.scene.board.cliff.grid.name
    assert sorted(name(cell) for cell, look in marks.items() if "promising" in look) == cells
