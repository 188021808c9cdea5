from statistics import mean

import pytest

from game import Game
from game.bots.chances import chances
from game.rules.view import view_of
from game.tools.fitting.calibration import forecasts
from game.tools.fitting.tables import shipped_tables
from tests.games import FROZEN, JUNGLE, TABLES, played, position, recorded
from tests.sweeps import sweep


def game_at(start):
    return Game.from_record({"position": start}, deck=FROZEN)


@pytest.mark.parametrize(("mode", "players"), TABLES)
def test_chances_add_up_and_depend_on_no_hidden_card(mode, players):
    record, states = recorded(mode, players, deck=JUNGLE)
    for made in range(0, len(states), 29):
        game = Game.from_record(record._replace(moves=record.moves[:made]).to_data())
        by_seat = game.chances("p1")
        assert list(by_seat) == [f"p{seat + 1}" for seat in range(players)]
        assert sum(by_seat.values()) == pytest.approx(1 if mode == "race" else players * by_seat["p1"])
        assert game.redeal("p1", seed=made).chances("p1") == by_seat


def test_a_win_in_hand_is_known_only_to_its_holder():
    game = game_at(position("c10 lift", "e11", board=["ledge c10", "ladder e11"], deck=["vine"] * 9))
    assert game.chances("p1")["p1"] > 0.8 > game.chances("p2")["p1"]
    for move in ("play lift c11", "step c11"):
        game.play(move)
    assert game.chances("p2") == {"p1": 1, "p2": 0}


@pytest.mark.parametrize("players", [2, sweep(4)])
def test_a_chance_stands_still_as_the_expert_ends_its_turn(players):
    record, states = played("race", players, 1, "expert", JUNGLE)
    ends = [(states[made], states[made + 1]) for made, move in enumerate(record.moves) if move == "end"]
    assert len(ends) > 5
    for before, later in ends:
        seat = before.turn
        assert chances(view_of(later, seat), seat) == chances(view_of(before, seat), seat)


def check_better_than_even(made):
    assert mean((chance - has_won) ** 2 for chance, has_won in made) < 0.95 * 0.5**2


@pytest.mark.sweep
@pytest.mark.parametrize("mode", ["race", "coop"])
def test_the_shipped_weights_beat_an_even_guess(mode):
    tables = [ruleset for ruleset in shipped_tables(mode) if ruleset.players == 2][:20]
    made = [it for seed, ruleset in enumerate(tables, 9_000_000) for it in forecasts(ruleset, "normal", seed)]
    check_better_than_even([(it.chance, it.came_true) for it in made])


@pytest.mark.parametrize(("mode", "players", "games"), [("race", 2, 5), ("coop", 1, 10)])
def test_the_shipped_weights_beat_an_even_guess_in_recorded_games(mode, players, games):
    made = []
    for number in range(games):
        *states, last = recorded(mode, players, deck=JUNGLE, number=number)[1]
        made += [(chances(view_of(state, 0), 0)[0], last.result in (0, "won")) for state in states[::5]]
    check_better_than_even(made)
