"""The jungle deck, and the traits that it brought: D30 to D32."""

import hashlib
import json

import pytest

from game import BadFile, IllegalMove
from game.api import report
from game.decks import NAMED_DECKS, shipped_deck
from game.formats.reading import read_deck
from game.rules.events import Removed
from tests.games import JUNGLE, position, recorded, state_of

RELEASED = {
    "monsoon": "1bde5f5d384cd1a4",
    "canopy": "57caae7e18801819",
    "jungle": "3265c13544f54349",
    "starter": "d2f600d0024bf4d5",
}


@pytest.mark.parametrize("name", NAMED_DECKS)
def test_a_released_deck_never_changes(name):
    data = json.dumps(shipped_deck(name).data, sort_keys=True)
    assert hashlib.sha256(data.encode()).hexdigest()[:16] == RELEASED[name]
    assert read_deck(data).data == shipped_deck(name).data


@pytest.mark.parametrize("name", ["canopy", "jungle"])
def test_co_op_takes_out_and_adds_the_cards_that_the_rulebook_names(name):
    race, coop = ({card.id for card in shipped_deck(name).copies(mode)} for mode in ("race", "coop"))
    assert race - coop == {"golem", "wild-growth", "offering-place", "club", "thief"}
    assert coop - race == {"backpack", "look-out"}


@pytest.mark.parametrize("players", [1, 2])
def test_a_trap_destroys_nothing_before_its_owner_has_had_a_turn(players):
    for number in range(10):
        record, states = recorded("coop", players, deck=JUNGLE, number=number)
        for before, (_, events, _) in zip(states, record.replay(states[0]), strict=False):
            if any(isinstance(event, Removed) and event.why == "wrecked" for event in events):
                assert any(trap.card.wrecks for trap in before.cliff.marked_by(before.turn))
    assert not [card for card in JUNGLE.cards.values() if card.wrecks == "beside"]


@pytest.mark.parametrize(
    ("climbers", "board", "moves", "at", "left"),
    [
        (["c1 ladder", "a1"], [], "play ladder c2", "c2", "ladder c2"),
        (["c1 ladder", "a1"], [], "play ladder d2", "c1", "ladder d2"),
        (["c1 ladder", "a1"], [], "play ladder c3", "c1", "ladder c3"),
        (["c1 vine", "a1"], [], "play vine c2", "c3", "vine c2"),
        (["c1 stairs-left", "a1"], [], "play stairs-left b2", "c2", "stairs-left b2"),
        (["c4 vine", "a1"], ["ledge c4"], "play vine d4", "c4", "ledge c4, vine d4"),
        (["c2", "a1"], ["rope c2"], "step c3", "c3", "rope c2"),
        (["c3", "a1"], ["rope c2", "ledge c4"], "step c4", "c4", "ledge c4"),
        (["c2", "a1"], ["rope c2"], "step c1", "c1", ""),
        (["c3 dodge", "a1"], ["rope c2", "ledge d3"], "play dodge d3", "d3", "ledge d3"),
        (["c3 ladder", "a1"], ["rope c2"], "play ladder c4", "c4", "ladder c4"),
        (["c3", "c2"], ["rope c2", "ledge c4"], "step c4", "c4", "rope c2, ledge c4"),
        (["c3", "a1"], ["rope c2", "belt-left d3"], "step d3", "c3", "rope c2, belt-left d3"),
        (["c2", "a1 slip"], ["rope c2"], "end, play slip p1", "c1", "rope c2"),
        (["c4", "a1 slip"], ["ledge c4", "rope c2"], "end, play slip p1", "c3", "ledge c4, rope c2"),
    ],
)
def test_leg_ups_and_ropes(climbers, board, moves, at, left):
    found = report(state_of(position(*climbers, board=board), *moves.split(", "), deck=JUNGLE))
    assert found["players"][0]["at"] == at
    assert ", ".join(found["board"]) == left


@pytest.mark.parametrize("move", ["play boulder a9", "play trouble p2"])
def test_a_card_from_behind_needs_somebody_higher(move):
    board = ["ladder c2", "ladder e2"]
    assert state_of(position("e2 boulder trouble", "c3", board=board), move, deck=JUNGLE).actions == 2
    for level_or_ahead in (["c2 boulder trouble", "e2"], ["c3 boulder trouble", "e2"]):
        with pytest.raises(IllegalMove, match="only when somebody is higher"):
            state_of(position(*level_or_ahead, board=board), move, deck=JUNGLE)


def test_a_leg_up_takes_no_action_and_can_win():
    assert state_of(position("c1 vine", "a1"), "play vine c2", deck=JUNGLE).actions == 1
    flat = read_deck(
        'board = { columns = 2, rows = 2 }\n[cards]\nplank = { kind = "path", count = 9, shape = ["#"], leg_up = 3 }'
    )
    assert state_of(position("a1 plank", "b1"), "play plank a2", deck=flat).result == 0


@pytest.mark.parametrize(
    ("card", "words"),
    [
        ('kind = "path", shape = ["^"], late = true', 'kind "path" cannot have the field "late"'),
        ('kind = "obstacle", shape = ["#"], trims = true', 'kind "obstacle" cannot have the field "trims"'),
        ('kind = "obstacle", shape = ["#"], leg_up = 1', 'kind "obstacle" cannot have the field "leg_up"'),
        ('kind = "interrupt", effect = "charm", from_behind = true', 'cannot have the field "from_behind"'),
        ('kind = "path", shape = ["#"], leg_up = true', "true is not a whole number"),
    ],
)
def test_a_trait_where_it_means_nothing_is_refused(card, words):
    with pytest.raises(BadFile, match=words):
        read_deck(f"board = {{ columns = 5, rows = 5 }}\n[cards]\nodd = {{ count = 9, {card} }}")


def test_a_rope_that_a_ride_only_ends_on_stays_even_on_the_summit():
    peg = {"kind": "path", "count": 1, "shape": ["#"], "pulled_up": True}
    cards = {**JUNGLE.data["cards"], "peg": peg}
    deck = read_deck(json.dumps({"board": {"columns": 5, "rows": 4}, "cards": cards}))
    state = state_of(position("c1", "a1", mode="coop", board=["lift c2", "peg c4"]), "step c2", deck=deck)
    assert state.is_home(0)
    assert [piece.card.id for piece in state.cliff.fixtures] == ["lift", "peg"]
