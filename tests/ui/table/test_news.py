"""What bots, traps and rivals have done stays on the screen; and what the page says is true."""

import pytest

from tests.browser.scenes import ambush
from tests.games import JUNGLE, position
from tests.ui.stage import plain
from ui.core.common import ShowGallery
from ui.table.commands import TapElsewhere, TypeMove

EXPOSED = {"board": ["ladder c2", "ladder e2"], "deck": ["vine"] * 4}


def test_a_trap_is_told_and_drawn_until_the_next_tap(stage):
    stage.open(position("c3", mode="coop", traps=["slip"], **EXPOSED)).do(TypeMove("end"))
    assert "Parrot gets a trap: Slip. Slip knocks Parrot down." in stage.scene.dock.news
    assert "track" in stage.scene.marks.traces
    stage.do(TapElsewhere())
    assert stage.scene.dock.news == ""
    assert stage.scene.marks.traces == ""


def test_a_thiefs_victim_reads_what_was_taken_and_nobody_else_does(stage):
    stage.open(position("c2 thief ladder", "e3 vine", "a1", **EXPOSED), "play thief p2", "pass", reveal=False)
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
    assert "turn!" not in stage.words
    assert "The game ends after this turn!" in stage.do(TypeMove("end")).words
    assert "The cards ran out." in stage.do(TypeMove("end")).scene.dock.result
    assert "Night" not in repr(stage.scene)
    assert "last turn" not in stage.open(position("c1", "a1", round=39, turn="p2")).words
    assert "This is your last turn!" in stage.open(position("c1", "a1", round=40)).words
    assert "game ends" in stage.open(position("c1", mode="coop", round=40, deck=["vine"] * 9)).words
    assert "Night has fallen." in stage.do(TypeMove("end")).scene.dock.result


@pytest.mark.parametrize(
    ("start", "words"),
    [
        (position("c1 ladder", "a1", deck=["vine"]), "You can play a card, step or draw."),
        (position("c1 charm", "a1"), "You can step."),
        (position("c5", "a1", board=["ledge c5"], deck=["vine"]), "You can draw."),
        (position("c5", "a1", board=["ledge c5"]), "Nothing more to do. End your turn."),
    ],
)
def test_a_prompt_offers_only_what_can_be_done(stage, start, words):
    assert stage.open(start).words == words


def test_in_co_op_a_trap_is_not_said_to_hit_a_rival_or_to_be_played(stage):
    body = stage.open(position("c1", mode="coop", deck=["vine"]), deck=JUNGLE).do(ShowGallery()).page.dialog.body
    assert "You fall until" in body
    assert [word for word in ("rival", "higher than you") if word in body] == []


def test_a_card_keeps_its_place_in_the_hand_whether_it_can_be_played_or_not(stage):
    assert stage.open(position("c1 ladder charm thief", "a1 vine", actions=0)).hand == ["ladder", "thief", "charm"]


def test_the_news_is_told_beside_what_to_do(stage):
    stage.open(
        position("c3", "e2 slip", **EXPOSED), "end", "play slip p1", "end", table={"players": [{}, {"bot": "easy"}]}
    )
    assert stage.words == "You can step or draw."
    assert plain(stage.scene.dock.news) == "Frog's Slip knocks Parrot down."


def test_a_games_first_turn_has_no_news(stage):
    stage.open({"mode": "race", "players": 2}, "start a1", "start d1")
    assert stage.words == "You can play a card, step or draw."
    assert stage.scene.dock.news == ""


def test_a_rivals_whole_turn_is_one_line(stage):
    stage.open(
        position("c1 lift", "a1", board=["ledge c2"], prizes=["banana c2"]), "step c2", "play lift c3", "step c3", "end"
    )
    assert plain(stage.scene.dock.news) == "Parrot has climbed 3 rows."


def test_a_climber_who_is_carried_back_is_not_said_to_be_knocked_down(stage):
    stage.open(position("a1 slip", "f6"), cliff="chimney").do(TypeMove("play slip p2"))
    assert stage.session.view().at[1] == stage.cell("f6")
    assert plain(stage.scene.dock.news) == "Slip does no harm: Frog is carried back up."


def test_a_step_into_a_wind_that_brings_the_climber_back_says_so(stage):
    assert "straight back here" in stage.open(position("f6", "a1"), cliff="chimney").tap("f5", by="finger").words


def test_a_team_is_told_what_a_trap_does_and_that_nobody_laid_it(stage):
    start = position("c3 charm", mode="coop", traps=["trouble", "fireball"], **EXPOSED)
    assert "It takes away one action." in stage.open(start).do(TypeMove("end")).words
    stage.do(TypeMove("pass"), TypeMove("end"))
    assert "A new trap for Parrot: Fireball." in stage.scene.dock.news
    assert "lays" not in repr(stage.scene.log)


def test_no_trap_is_placed_once_the_game_is_lost(stage):
    start = position("c3", mode="coop", board=["ladder c2"], traps=["boulder"], deck=["vine"])
    assert stage.open(start).do(TypeMove("end")).session.view().question == "trap"
    assert stage.open(start | {"deck": [], "last_turns": 0}).do(TypeMove("end")).scene.name == "over"


@pytest.mark.parametrize(("cell", "is_tie"), [("e3", True), ("e2", False)])
def test_a_tie_at_nightfall_is_explained(stage, cell, is_tie):
    stage.open(position("c3", cell, round=40, turn="p2", **EXPOSED)).do(TypeMove("end"))
    assert ("the one who plays later wins" in stage.scene.dock.result) is is_tie


def test_the_news_says_who_blocked_a_hazard(stage):
    start = position("a1", "e3 charm", board=["ladder e2", "boulder e4 p1"], turn="p2")
    stage.open(start, "end", "play charm", table={"players": [{}, {"bot": "easy"}]})
    assert "Frog blocks Boulder" in stage.scene.dock.news


@pytest.mark.parametrize(("path", "words"), [("lift", "will do no harm"), ("ladder", "It makes a climber fall")])
def test_whoever_is_asked_to_defend_is_told_if_there_is_no_need(stage, path, words):
    start = position("e3 look-out", mode="coop", board=[f"{path} e2"], traps=["slip"], deck=["vine"] * 4)
    assert words in stage.open(start, "end").words


def test_whoever_is_home_is_not_told_to_help_when_no_turn_follows(stage):
    stage.open(position("c12 ladder", "a1", mode="coop", board=["ladder c11"], last_turns=0))
    assert stage.words.startswith("The game ends after this turn!")


@pytest.mark.parametrize(("path", "gloats"), [("lift", False), ("ladder", True)])
def test_a_rival_gloats_only_over_a_true_fall(stage, path, gloats):
    table = {"players": [{}, {"bot": "normal", "character": "momo", "climber": "monkey"}]}
    stage.open(position("e3", "a1 slip", board=[f"{path} e2"], turn="p2"), "play slip p1", "end", table=table)
    assert ("Down you go" in stage.scene.dock.news) == gloats
