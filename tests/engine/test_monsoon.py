"""The monsoon deck, and the rules that it brought: D39 to D47."""

import pytest

from game import Game, IllegalMove, load_deck
from game.bots.redealing import redeal
from game.bots.search.blocking import about_to_win
from game.decks.cliffs import OFFERED_CLIFFS, on_cliff
from game.formats.position import read_position, write_position
from game.formats.reading import checked_deck, read_record
from game.rules.deal import deal
from game.rules.grid import each_cell
from game.rules.state import Ruleset
from game.rules.view import view_of
from game.session.modes.expedition import climbs
from game.tools.lab.obvious import is_refused_for_length
from game.tools.lab.playing import states_of
from tests.engine.test_playouts import check_game
from tests.games import TABLES, played, position, state_of
from tests.sweeps import sweep

MONSOON = load_deck("monsoon")
# The cases have cards of their own, on a bare cliff with one shelf, so that each shows one rule.
CARDS = {
    "ladder": {"kind": "path", "shape": ["#", "#"], "leg_up": 1, "trims": True},
    "vine": {"kind": "path", "shape": ["#", "#", "#"], "leg_up": 2, "pulled_up": True, "trims": True},
    "ledge": {"kind": "path", "shape": ["#"]},
    "hoist": {"kind": "path", "shape": [".^", ">^"], "cost": 0, "trims": True},
    "swing": {"kind": "path", "shape": ["..^", ">>^"], "leg_up": 1, "pulled_up": True, "trims": True},
    "bees": {"kind": "hazard", "shape": ["#"], "cost": 0, "moves": "hunts", "steps": 3},
    "fireball": {"kind": "hazard", "shape": ["#"], "moves": "down", "steps": 1, "late": True},
    "machete": {"kind": "event", "effect": "machete", "reach": 3},
    "club": {"kind": "event", "effect": "club", "reach": 3},
    "slip": {"kind": "event", "effect": "slip", "trap": True},
    "helping-hand": {"kind": "event", "effect": "helping-hand", "reach": 4},
    "high-five": {"kind": "event", "effect": "high-five", "cost": 0, "reach": 2},
}
CASES = checked_deck(
    {
        "cliff": ["......."] * 8 + ["......#", ".......", ".......", "_______"],
        "second_wind": 3,
        "rain": 1,
        "handholds": True,
        "cards": {id: {"count": 4, **card} for id, card in CARDS.items()},
    }
)


def outcome(start, moves=""):
    """The position after the moves, as it would be written."""
    return write_position(state_of(start, *filter(None, moves.split(", ")), deck=CASES))


def cells(written):
    return [player["at"] for player in written["players"]]


def team(*players, **fields):
    return position(*players, mode="coop", **{"deck": ["ledge"] * 6, **fields})


@pytest.mark.parametrize(
    ("climber", "board", "move", "at", "piece"),
    [
        ("g2 ladder", ["ledge g2"], "play ladder g3", "g3", "ladder g3 1"),
        ("c1 vine", ["ledge c4"], "play vine c2", "c3", "vine c2 2"),
        ("c1 vine", ["ledge c3"], "play vine c2", "c2", "vine c2 1"),
        ("c1 ladder", [], "play ladder e12", "c1", "ladder e12 1"),
        ("c1 hoist", ["ledge d3"], "play hoist c2", "c1", "hoist c2 1"),
        ("c1 swing", [], "play swing c2", "e3", "swing c2"),
        ("e1 swing", [], "play swing c2", "e3", "swing c2"),
    ],
)
def test_a_path_is_cut_to_fit_and_its_leg_up_goes_on_into_a_ride(climber, board, move, at, piece):
    written = outcome(position(climber, "a1", board=board), move)
    assert cells(written)[0] == at
    assert written["board"][-1] == piece
    assert write_position(read_position(written, CASES, 0)) == written


def test_a_swing_that_is_ridden_through_is_pulled_up():
    written = outcome(position("c1 swing hoist", "a1"), "play hoist e4, play swing c2")
    assert cells(written)[0] == "f5"
    assert written["board"] == ["hoist e4"]


def test_a_swing_that_is_part_of_a_ring_stays_for_the_rider_to_stop_on():
    looped = checked_deck({**CASES.data, "cliff": [".......", "..v<<..", "..v....", ".......", "_______"]})
    state = state_of(position("b1", "a1", board=["ledge b2", "swing c2"]), "step b2", "step c2", "stop d4", deck=looped)
    assert state.cliff.grid.name(state.at[0]) == "d4"
    assert len(state.cliff.fixtures) == 2
    start = position("b4", "a1", board=["ledge b4", "swing c2"])
    assert state_of(start, "step c4", "stop e3", deck=looped).cliff.walkable >> looped.grid("race", 2).cell(4, 2) & 1


def test_the_lowest_row_of_a_path_must_fit():
    with pytest.raises(IllegalMove, match="cover"):
        outcome(position("c1 swing", "a1", board=["ledge e2"]), "play swing c2")


def test_a_cut_path_wins_under_the_top_and_is_discarded_whole():
    assert state_of(position("c11 vine", "a1", board=["ledge c11"]), "play vine c12", deck=CASES).result == 0
    start = position("c1 machete", "a1", board=["ladder c2 1"])
    state = state_of(start, "play machete ladder c2", deck=CASES)
    assert CASES.cards["ladder"] in state.discard


@pytest.mark.parametrize("cliff", OFFERED_CLIFFS)
def test_the_obvious_player_is_never_refused_an_upright_path(cliff):
    ruleset = Ruleset(on_cliff(MONSOON, cliff), "race", 2)
    states = [state for seed in range(5) for state in states_of(ruleset, ("obvious",) * 2, seed)]
    assert not any(is_refused_for_length(state) for state in states if state.question == "action")


def test_the_measure_of_refused_paths_sees_the_old_decks_fault():
    start = position("c11 ladder", "a1", board=["ledge c11"])
    assert is_refused_for_length(state_of(start, deck=load_deck("jungle")))


def test_any_card_buys_a_handhold_which_goes_to_no_pile_when_it_is_left():
    start = position("c1 slip club", "a1")
    once, twice = outcome(start, "grip slip up"), outcome(start, "grip slip up, grip club up")
    assert cells(once)[0] == "c2"
    assert once["board"] == ["handhold c2"]
    assert once["actions"] == 1
    assert cells(twice)[0] == "c3"
    assert twice["board"] == ["handhold c3"]
    assert twice["discard"] == ["club", "slip"]
    assert write_position(read_position(once, CASES, 0)) == once


@pytest.mark.parametrize(
    ("fields", "deck", "words"),
    [
        ({"board": ["bees c2 p2"]}, CASES, "empty square above"),
        ({"board": ["ledge c2"]}, CASES, "empty square above"),
        ({"actions": 0}, CASES, "no actions"),
        ({}, load_deck("canopy"), "no handholds"),
    ],
)
def test_a_handhold_needs_an_action_room_and_a_deck_that_has_them(fields, deck, words):
    with pytest.raises(IllegalMove, match=words):
        state_of(position("c1 slip", "a1", **fields), "grip slip up", deck=deck)


def test_a_handhold_goes_sideways_only_under_something():
    assert cells(outcome(position("c2 slip", "a1", board=["ledge c2", "bees c3 p2"]), "grip slip left"))[0] == "b2"
    with pytest.raises(IllegalMove, match="if that one is taken"):
        outcome(position("c2 slip", "a1", board=["ledge c2"]), "grip slip left")


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_bots_win_by_handholds_and_block_a_rival_who_would(level):
    def plan(*players, board):
        game = Game.from_record({"position": position(*players, board=board), "deck": CASES.data})
        while game.view("p1")["turn"] == "p1" and game.result is None:
            game.play(game.suggest(level))
        return game

    assert plan("c10 slip club", "a1", board=["ledge c10"]).result == "p1"
    blocked = plan("a1 fireball", "e10 slip club", board=["ledge e10"])
    assert blocked.view("p1")["board"][-1] in ("fireball e11 p1", "fireball e12 p1")


def test_a_banana_on_the_way_is_an_action_and_a_chest_is_a_draw():
    start = position("c1 swing", "a1", prizes=["banana d2", "chest e3", "banana a5"], deck=["ledge"] * 3)
    written = outcome(start, "play swing c2")
    assert written["actions"] == 2
    assert written["players"][0]["hand"] == ["ledge", "ledge"]
    assert written["prizes"] == ["banana a5"]


def test_a_prize_that_one_falls_on_waits_for_ones_turn():
    start = position("c1 slip", "e5", board=["ledge e5", "ledge e4"], prizes=["banana e4"])
    assert outcome(start, "play slip p2")["prizes"] == ["banana e4"]
    assert outcome(start, "play slip p2, end")["actions"] == 3


def test_in_a_race_gems_are_for_the_first_seat_alone():
    start = position("c1", "d1", board=["ledge c2", "ledge d2"], prizes=["gem c2", "gem d2"])
    assert outcome(start, "step c2, end, step d2")["prizes"] == ["gem d2"]


def test_a_climb_that_was_saved_without_its_gems_gets_them():
    record = climbs()["first-gem"].record(read_record({"setup": {"mode": "coop", "players": 1}}).table)
    old = record.to_data() | {"format_version": 3}
    old["position"] = {key: it for key, it in old["position"].items() if key != "prizes"}
    assert read_record(old).first_state().prizes == record.first_state().prizes is not None


@pytest.mark.parametrize("cliff", [cliff for cliff in OFFERED_CLIFFS if cliff != "bare"])
def test_prizes_are_hung_afresh_and_never_out_of_reach(cliff):
    states = [deal(Ruleset(on_cliff(MONSOON, cliff), "race", 2), seed) for seed in range(20)]
    assert len({state.prizes for state in states}) > 10
    for state in states:
        grid = state.cliff.grid
        assert state.prizes.cells & (grid.rock | grid.rock >> grid.stride | grid.summit | grid.foot) == 0
        assert len({grid.row(cell) for cell in each_cell(state.prizes.cells)}) == state.prizes.cells.bit_count() > 1


def test_the_later_seats_get_a_banana_above_their_start():
    game = Game.new("race", 4, seed=1)
    for column in "acdf":
        game.play(f"start {column}1")
    assert [prize for prize in game.view("p1")["prizes"] if prize.endswith("3")] == ["banana d3", "banana f3"]


@pytest.mark.parametrize("mode", ["race", "coop"])
def test_the_bare_cliff_is_the_plain_game(mode):
    state = deal(Ruleset(on_cliff(MONSOON, "bare"), mode, 2), 1)
    deck = state.ruleset.deck
    assert state.prizes is None
    assert deck.second_wind == 0
    assert deck.rain == 0
    assert not deck.has_handholds


@pytest.mark.parametrize(("cell", "actions"), [("e3", 2), ("e4", 3), ("e6", 3), ("e7", 4)])
def test_a_second_wind_is_an_action_for_every_three_rows_lost(cell, actions):
    start = position("a1 slip", cell, board=[f"ledge {cell}"])
    assert outcome(start, "play slip p2, end")["actions"] == actions
    assert outcome(start, "play slip p2, end, end, end")["actions"] == 2


def test_a_fall_by_ones_own_hazard_gives_its_second_wind_at_once():
    start = position("c4", "a1", board=["ledge c4", "fireball c5 p1"], turn="p2")
    assert outcome(start, "end")["actions"] == 3


def test_a_hunter_closes_the_longer_gap_first_and_passes_over_its_owner():
    start = position("c4", "f6", board=["ledge c4", "ledge f6", "bees b3 p1"], turn="p2")
    assert outcome(start, "end")["board"][-1] == "bees d4 p1"


def test_a_hunter_strikes_once_and_leaves_if_nobody_is_exposed():
    written = outcome(position("a1", "e5", board=["ledge e5", "ledge e4", "bees e6 p1"], turn="p2"), "end")
    assert cells(written) == ["a1", "e4"]
    assert written["discard"] == ["bees"]
    assert outcome(position("c4", "e1", board=["ledge c4", "bees e6 p1"], turn="p2"), "end")["discard"] == ["bees"]


def test_in_a_team_a_hunter_goes_for_its_owner_too():
    assert cells(outcome(team("c4", board=["ledge c4", "bees e5 p1"]), "end")) == ["c1"]


def test_reach_is_counted_in_steps():
    start = position("c1 machete club", "d3", board=["ledge d3", "ledge c4", "ledge d4"])
    assert "ledge c4" not in outcome(start, "play machete ledge c4")["board"]
    assert cells(outcome(start, "play club p2 right"))[1] == "e1"
    with pytest.raises(IllegalMove):
        outcome(start, "play machete ledge d4")


def test_a_helping_hand_pulls_a_lower_teammate_up_and_even_home():
    start = team("c12 helping-hand", "d9 helping-hand", board=["ledge c12", "ledge d9"])
    assert state_of(start, "play helping-hand p2", deck=CASES).result == "won"
    with pytest.raises(IllegalMove, match="lower than you"):
        outcome(start, "end, play helping-hand p1")


def test_a_high_five_needs_a_teammate_near():
    assert outcome(team("c1 high-five", "e1"), "play high-five")["actions"] == 4
    with pytest.raises(IllegalMove, match="needs a friend"):
        outcome(team("c1 high-five", "f1"), "play high-five")


def test_co_op_takes_out_the_cards_that_the_rulebook_names_and_teamwork_needs_a_team():
    race, alone, pair = ({it.id for it in MONSOON.copies(*table)} for table in (("race", 2), ("coop", 1), ("coop", 2)))
    assert race - alone == {"golem", "wild-growth", "offering-place", "club", "thief"}
    assert alone - race == {"backpack", "look-out", "lift", "crane"}
    assert pair - alone == {"helping-hand", "high-five"}


def test_rain_takes_a_card_after_each_round_of_a_team_and_then_starts_the_last_turns():
    start = team("a1", "b1", deck=["vine", "ledge"])
    assert outcome(start, "end")["discard"] == []
    assert outcome(start, "end, end")["discard"] == ["vine"]
    assert [state_of(start, *["end"] * turns, deck=CASES).result for turns in (5, 6)] == [None, "lost"]
    assert outcome(position("a1", "b1", deck=["vine"]), "end, end")["deck"] == ["vine"]


@pytest.mark.parametrize("seed", range(3))
def test_late_traps_come_last_in_the_deal_in_a_reshuffle_and_in_a_bots_guess(seed):
    dealt = deal(Ruleset(CASES, "coop", 2), seed)
    reshuffled = state_of(team("a1", trap_discard=["fireball", "slip"] * 3), "end", deck=CASES, seed=seed)
    for state in (dealt, reshuffled, redeal(view_of(dealt, 0), seed)[0]):
        order = [card.late for card in state.traps]
        assert order == sorted(order)
        assert set(order) == {False, True}


def test_the_deck_has_no_more_kinds_than_the_one_before_and_few_ladders():
    assert len(MONSOON.cards) <= len(load_deck("canopy").cards)
    assert MONSOON.cards["ladder"].count * 5 <= len(MONSOON.copies("race"))


@pytest.mark.parametrize(("mode", "players"), [*TABLES[::4], *(sweep(*table) for table in TABLES[1:4] + TABLES[5:])])
@pytest.mark.parametrize("cliff", OFFERED_CLIFFS)
def test_bots_play_sound_games_on_every_cliff(cliff, mode, players):
    record, states = played(mode, players, 1, "normal", MONSOON, cliff=cliff)
    check_game(record, states)
    assert states[-1].round < MONSOON.rounds


@pytest.mark.parametrize(("hand", "can_win"), [("ledge ledge", True), ("ledge", False)])
def test_a_bot_sees_that_a_rival_can_win_by_a_sideways_handhold(hand, can_win):
    under_rock = checked_deck({**CASES.data, "cliff": ["...X...", *["......."] * 4, "_______"]})
    state = state_of(position("a1", f"d5 {hand}", board=["ledge d5"]), deck=under_rock)
    assert about_to_win(state, 1) == can_win
