import contextlib
import io
import json
import re
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

from game.formats import link
from game.session.jobs.tryouts import interval
from game.tools.cli import main
from game.tools.lab.habits import HABITS
from tests.games import FIXTURES, position, recorded

DECK = ["--deck", str(FIXTURES / "starter.toml")]


@pytest.fixture
def run(capsys):
    def run(*arguments):
        status = main(list(map(str, arguments)))
        return status, capsys.readouterr()

    return run


@pytest.fixture
def puzzle(tmp_path):
    path = tmp_path / "puzzle.json"
    path.write_text(json.dumps({"position": position("c11", "a1", board=["ladder c11"]), "moves": []}))
    return path


def test_replay_goes_on_past_a_bad_record(run, puzzle, tmp_path):
    (tmp_path / "bad.json").write_text(puzzle.read_text().replace('"moves": []', '"moves": ["end", "step a5"]'))
    status, printed = run("replay", "--json", *DECK, tmp_path / "bad.json", tmp_path / "gone.json", puzzle)
    bad, gone, good = map(json.loads, printed.out.splitlines())
    assert status == 1
    assert bad == {"error": 'bad.json: move 2: "step a5": you can step only one square up, down, left or right'}
    assert gone["error"].startswith("gone.json: cannot be read")
    assert good["to_act"] == "p1"
    assert good["legal"] == ["end", "step c12"]
    assert good["result"] is None


def test_replay_draws_the_board(run, puzzle):
    assert run("replay", *DECK, puzzle)[1].out.startswith("12 . . # . . . .\n11 . . 1 . . . .\n")


def test_replay_takes_a_link(run):
    record, states = recorded("race", 2)
    printed = run("replay", "--json", f"https://example.test/#{link.pack(record.to_json())}")[1]
    assert json.loads(printed.out)["result"] == f"p{states[-1].result + 1}"


def test_hint(run, puzzle, tmp_path):
    (tmp_path / "over.json").write_text(recorded("race", 2)[0].to_json())
    status, printed = run("hint", "--json", "--level", "normal", *DECK, puzzle, tmp_path / "over.json")
    advice, over = map(json.loads, printed.out.splitlines())
    assert status == 1
    assert advice["move"] == "step c12"
    assert over == {"error": "over.json: the game is over"}


@pytest.mark.parametrize(("mode", "counts"), [("race", 2), ("coop", 1)])
def test_simulate_repeats_on_any_number_of_cores(run, tmp_path, mode, counts):
    command = [
        "simulate",
        "--mode",
        mode,
        "--bots",
        "normal,easy",
        "--games",
        6,
        "--json",
        "--report",
        tmp_path / "r.html",
    ]
    alone, shared, other = (
        json.loads(run(*command, *more)[1].out) for more in (["--jobs=1"], ["--jobs=2"], ["--seed=1"])
    )
    assert alone == shared
    assert alone["moves"] != other["moves"]
    assert alone["games"] == 6
    assert len(alone["wins"]) == counts
    report = (tmp_path / "r.html").read_text(encoding="utf-8")
    assert all(heading in report for heading in ("Wins by seat", "Game length", "Falls", "ladder"))
    assert "http" not in report


def test_simulate_refuses_a_lone_racer(run):
    status, printed = run("simulate", "--bots", "normal")
    assert status == 1
    assert (printed.err) == ("jungle-ascent: the race takes 2 to 4 players, not 1\n")


def test_wilsons_interval():
    assert interval(81, 263) == [0.2553, 0.3662]
    assert interval(0, 20) == [0, 0.1611]


def test_a_deck_is_named_and_the_default_is_the_pages(run):
    command = ("simulate", "--bots=random,random", "--games=1", "--json")
    decks = [json.loads(run(*command, *more)[1].out) for more in ([], ["--deck=jungle"], ["--cliff=Gorge"])]
    assert [(it["deck"], it["cliff"]) for it in decks] == [
        ("Monsoon", "temple"),
        ("Jungle", "bare"),
        ("Monsoon", "gorge"),
    ]


@cache
def figures_against_itself(bot):
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        main(["simulate", "--deck=jungle", "--games=2", "--jobs=1", "--details", "--json", f"--bots={bot},{bot}"])
    return json.loads(printed.getvalue())


@pytest.mark.parametrize("habit", HABITS)
def test_each_habit_plays_otherwise_than_normal(habit):
    lazy, plain = figures_against_itself(habit), figures_against_itself("normal")
    assert lazy["cards"] != plain["cards"]
    if habit in ("no-hazards", "loner"):
        assert lazy["cards"]["boulder"]["played"] == 0
        assert lazy["share_of_falls_by_hazards"] == 0


def simulate_in(folder, bots):
    command = [sys.executable, "-m", "game", "simulate", "--deck=jungle", "--games=2", "--json", "--bots", bots]
    return subprocess.run([*command, "--jobs=2"], cwd=folder, capture_output=True, text=True, check=False)


def test_the_manuals_bot_beats_a_random_one(tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "bots.md").read_text(encoding="utf-8")
    code = re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1]
    assert len(code.splitlines()) <= 20
    (tmp_path / "mybot.py").write_text(code, encoding="utf-8")
    assert json.loads(simulate_in(tmp_path, "mybot:choose,random").stdout)["wins"] == [2, 0]


@pytest.mark.parametrize(
    ("bot", "words"),
    [
        ("gone:choose", "No module named 'gone'"),
        ("Mine:missing", "has no attribute 'missing'"),
        ("Mine:NUMBER", "is not a function"),
        ("Mine:silent", "returned None, not a move as text"),
        ("Mine:cheat", 'played "step a9": first choose where to start'),
    ],
)
def test_a_faulty_bot_is_named(tmp_path, bot, words):
    (tmp_path / "Mine.py").write_text("NUMBER = 1\ndef silent(game): pass\ndef cheat(game): return 'step a9'\n")
    done = simulate_in(tmp_path, f"{bot},random")
    assert done.returncode == 1
    assert (done.stderr.count("\n")) == (1)
    assert f'the bot "{bot}"' in done.stderr
    assert words in done.stderr


def test_a_bot_that_ends_its_process_ends_the_trial(tmp_path):
    (tmp_path / "Mine.py").write_text("import os\ndef vanish(game): os._exit(1)\n")
    done = simulate_in(tmp_path, "Mine:vanish,random")
    assert done.returncode == 1
    assert (done.stderr.count("\n")) == (1)
    assert "a process died in mid-game" in done.stderr
