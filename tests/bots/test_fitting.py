import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import game.bots
from game.bots.evaluation.features import MOST, NAMES
from game.bots.evaluation.network import LANE, Network
from game.bots.evaluation.trained import TrainedJudge, weights_file
from game.rules.view import view_of
from game.tools.fitting.learning import Learner
from game.tools.fitting.selfplay import Story
from tests.games import FIXTURES, JUNGLE, recorded
from tests.sweeps import sweep


def shipped_weights(deck):
    return json.loads((Path(game.bots.__file__).parent / weights_file(deck)).read_bytes())


@pytest.mark.parametrize("deck", ["jungle", "starter"])
def test_each_fitted_deck_has_a_weight_for_each_feature(deck):
    weights = shipped_weights(deck)
    assert list(weights) == [*NAMES, "bias"]
    assert np.abs(list(weights.values())).sum() * MOST < 1 << LANE - 1  # So no unit can spill into the next.


def test_the_expert_and_the_fitter_give_one_chance():
    weights = shipped_weights("jungle")
    learner = Learner(0, weights)
    for state in [state for state in recorded("race", 3, deck=JUNGLE, number=1)[1] if state.question == "action"][
        :60:5
    ]:
        view, judge = view_of(state, 0), TrainedJudge(state.ruleset, Network(weights, NAMES))
        thumbs, rows = judge.sample(view, view.actions)
        lost = Story(3, thumbs, np.ravel(rows), has_won=False, rounds=1)
        assert learner.error([lost]) ** 0.5 == pytest.approx(judge.chance(view, 0), abs=1e-4)


def test_the_fitter_learns_what_decides_a_game():
    chance = np.random.default_rng(0)
    rows = chance.integers(0, 4, (4000, 2, len(NAMES)), dtype=np.int8)
    stories = [Story(2, [0, 0], row.ravel(), bool(row[0, 5] > row[1, 5]), 1) for row in rows if row[0, 5] != row[1, 5]]
    learner = Learner(0, None)
    assert learner.error(stories[2500:]) > 0.2
    learner.learn(stories[:2500], epochs=40)
    assert learner.error(stories[2500:]) < 0.08


@pytest.mark.parametrize(
    "deck", [str(FIXTURES / "bots" / "only-ladders.toml"), sweep("jungle")], ids=["ladders", "jungle"]
)
def test_the_command_writes_weights_that_play(tmp_path, deck):
    out = tmp_path / "weights.json"
    arguments = [deck, "--players=2", "--generations=2", "--games=10", "--jobs=1", f"--out={out}"]
    as_on_windows = "import multiprocessing, runpy; multiprocessing.set_start_method('spawn'); "
    as_on_windows += "runpy.run_module('game.tools.fitting', run_name='__main__', alter_sys=True)"
    done = subprocess.run(
        [sys.executable, "-c", as_on_windows, *arguments], capture_output=True, check=True, timeout=300
    )
    assert b"generation 2" in done.stdout
    assert list(json.loads(out.read_bytes())) == [*NAMES, "bias"]
