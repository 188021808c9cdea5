from statistics import mean

import pytest

from game import Game
from game.bots.evaluation.chances import chances
from game.rules.view import view_of
from game.tools.fitting.calibration import fitted, forecasts
from tests.games import FROZEN, JUNGLE, TABLES, position, recorded


def game_at(start):
    return Game.from_record({"position": start}, deck=FROZEN)


@pytest.mark.parametrize(("mode", "players"), TABLES)
def test_chances_add_up_and_depend_on_no_hidden_card(mode, players):
    record, states = recorded(mode, players, deck=JUNGLE)
    for made in range(0, len(states), 17):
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


def check_better_than_even(made):
    error = mean((chance - has_won) ** 2 for chance, _, has_won in made)
    error_of_even_guess = mean((even - has_won) ** 2 for _, even, has_won in made)
    assert error < 0.95 * error_of_even_guess


@pytest.mark.sweep
@pytest.mark.parametrize("mode", ["race", "coop"])
def test_the_shipped_weights_beat_an_even_guess(mode):
    seeds = range(9_000_000, 9_000_021)
    check_better_than_even([forecast for seed in seeds for forecast in forecasts(JUNGLE, mode, seed)])


@pytest.mark.parametrize(("mode", "players", "games"), [("race", 2, 5), ("coop", 1, 10)])
def test_the_shipped_weights_beat_an_even_guess_in_recorded_games(mode, players, games):
    made = []
    for number in range(games):
        *states, last = recorded(mode, players, deck=JUNGLE, number=number)[1]
        made += [(chances(view_of(state, 0))[0], 0.5, last.result in (0, "won")) for state in states[::5]]
    check_better_than_even(made)


def test_the_forecasts_of_a_race_name_one_winner_at_each_moment():
    made = forecasts(JUNGLE, "race", 0)
    assert made
    for (first, even, first_won), (second, _, second_won) in zip(made[::2], made[1::2], strict=True):
        assert (first + second, even) == (pytest.approx(1), 0.5)
        assert first_won != second_won


def test_the_fit_finds_known_odds():
    three_in_four = [([{"sign": 1}, {}], int(game % 4 == 0)) for game in range(4000)]
    assert fitted(three_in_four)["sign"] == pytest.approx(1.0986, abs=0.01)
