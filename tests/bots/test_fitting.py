import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import game.bots
from game import CLIFFS
from game.bots.evaluation.features import MOST, NAMES
from game.bots.evaluation.network import LANE
from game.bots.evaluation.trained import EXPERTS_EDGE, NETWORKS, TrainedJudge, network_name, weights_file
from game.rules.view import view_of
from game.tools.fitting.learning import Learner
from game.tools.fitting.selfplay import Story
from game.tools.fitting.tables import shipped_tables
from tests.games import JUNGLE, recorded
from tests.sweeps import sweep


def shipped_weights(name):
    return json.loads((Path(game.bots.__file__).parent / weights_file(name)).read_bytes())


@pytest.mark.parametrize(("name", "mode"), NETWORKS.items())
def test_each_feature_has_its_weights(name, mode):
    weights = shipped_weights(name)
    assert list(weights) == [*NAMES[mode], "bias"]
    assert np.abs(list(weights.values())).sum() * MOST < 1 << LANE - 1  # So no unit can spill into the next.


@pytest.mark.parametrize("mode", NAMES)
def test_every_shipped_deck_and_cliff_is_fitted_to_with_every_number_of_players(mode):
    tables = {(ruleset.deck, ruleset.players) for ruleset in shipped_tables(mode)}
    assert len(tables) == (len(CLIFFS) + 2) * (3 if mode == "race" else 4)


def test_the_old_decks_race_by_a_network_of_their_own():
    names = {(ruleset.deck.name, network_name(ruleset)) for ruleset in shipped_tables("race")}
    assert {deck for deck, name in names if name == "race"} == {"Monsoon"}
    assert {deck for deck, name in names if name == "untrimmed-race"} == {"Canopy", "Jungle", "Starter"}


@pytest.mark.parametrize("mode", NAMES)
def test_the_judge_and_the_fitter_give_one_chance(mode):
    states = [state for state in recorded(mode, 3, deck=JUNGLE, number=1)[1] if state.question == "action"]
    learner = Learner(NAMES[mode], 0, shipped_weights(network_name(states[0].ruleset)))
    for state in states[:60:5]:
        view, judge = view_of(state, 0), TrainedJudge(state.ruleset)
        thumbs, rows = judge.sample(view, view.actions)
        if mode == "coop":
            thumbs[0] += EXPERTS_EDGE
        lost = Story(len(thumbs), thumbs, np.ravel(rows), has_won=False, rounds=1)
        assert learner.error([lost]) ** 0.5 == pytest.approx(judge.chances(view, view.actions)[0], abs=1e-4)


def test_the_fitter_learns_what_decides_a_game():
    chance = np.random.default_rng(0)
    rows = chance.integers(0, 4, (4000, 2, len(NAMES["race"])), dtype=np.int8)
    stories = [Story(2, [0, 0], row.ravel(), bool(row[0, 5] > row[1, 5]), 1) for row in rows if row[0, 5] != row[1, 5]]
    learner = Learner(NAMES["race"], 0, {})
    assert learner.error(stories[2500:]) > 0.2
    learner.learn(stories[:2500], epochs=40)
    assert learner.error(stories[2500:]) < 0.08


@pytest.mark.parametrize("mode", ["coop", sweep("race")])
def test_the_command_writes_weights_that_play(tmp_path, mode):
    out = tmp_path / "weights.json"
    arguments = [mode, "--generations=2", "--games=10", "--jobs=1", f"--out={out}"]
    as_on_windows = "import multiprocessing, runpy; multiprocessing.set_start_method('spawn'); "
    as_on_windows += "runpy.run_module('game.tools.fitting', run_name='__main__', alter_sys=True)"
    done = subprocess.run(
        [sys.executable, "-c", as_on_windows, *arguments], capture_output=True, check=True, timeout=300
    )
    assert b"generation 2" in done.stdout
    assert list(json.loads(out.read_bytes())) == [*NAMES[mode], "bias"]
