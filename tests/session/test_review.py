from itertools import pairwise

import pytest

from game import Game
from game.formats.reading import read_record
from game.rules.deck import Deck
from game.session.jobs.review import Review
from game.session.jobs.reviewing import MISTAKE, SWING, points_lost_since, review
from tests.games import FIXTURES, JUNGLE, played, position, record_of, recorded
from tests.sweeps import sweep

BOTH_NEAR = {"board": ["ledge c10", "ladder e11"]}
WIN_IN_HAND = position("c10 lift", "e11", **BOTH_NEAR, deck=["vine"] * 9)


def reviewed(record, seat=0):
    found = Review(len(record.moves))
    while not found.is_done:
        found.add(review(record.to_json(), len(found.chances), seat))
    return found


def test_a_win_that_was_passed_over_is_a_blunder_with_the_better_line():
    found = reviewed(record_of(WIN_IN_HAND, "end", "step e12"))
    [(made, point)] = found.turning_points.items()
    assert made == 0
    assert point.kind == "blunder"
    assert point.before == 100
    assert point.after == 0
    assert point.better.moves == ("play lift c11", "step c11")
    assert found.chances[-1] == 0
    assert reviewed(record_of(WIN_IN_HAND, "end", "step e12"), 1).turning_points[0].kind == "rival_mistake"


@pytest.mark.parametrize(("drawn", "usual", "kind"), [("lift", "charm", "good_luck"), ("charm", "lift", "bad_luck")])
def test_a_draw_is_judged_by_what_its_player_could_know(drawn, usual, kind):
    """The draw is no mistake whatever it turns up: only its luck differs."""
    counts = {"ledge": 1, "ladder": 1, drawn: 2, usual: 40}
    cards = {id: JUNGLE.data["cards"][id] | {"count": count} for id, count in counts.items()}
    start = position("c10", "e11", **BOTH_NEAR, deck=[drawn] * 2 + [usual] * 9)
    found = reviewed(record_of(start, "draw", deck=Deck(JUNGLE.data | {"cards": cards})))
    assert [point.kind for point in found.turning_points.values()] == [kind]


def test_a_second_try_loses_only_what_its_own_moves_throw_away():
    lines = [("play lift c11", "step c11"), ("end",)]
    assert [points_lost_since(record_of(WIN_IN_HAND, *line).to_json(), 0, 0) for line in lines] == [0, 100]


def fault(name):
    return read_record((FIXTURES / "faults" / f"{name}.json").read_bytes())


@pytest.mark.parametrize(
    "game",
    [
        lambda: recorded("race", 2, "easy", JUNGLE, number=4)[0],
        lambda: recorded("coop", 1, deck=JUNGLE, number=3)[0],
        sweep(lambda: fault("mistake-that-rises")),
        sweep(lambda: fault("unmarked-swing")),
        sweep(lambda: recorded("race", 3, deck=JUNGLE)[0]),
        sweep(lambda: played("coop", 3, 2, "easy", JUNGLE)[0]),
    ],
)
def test_a_review_adds_up(game):
    record = game()
    marked = 0
    for seat in range(len(record.table.players)):
        found = reviewed(record, seat)
        line, points = found.chances, found.turning_points
        marked += len(points)
        assert {made for made, (was, now) in enumerate(pairwise(line)) if abs(now - was) > SWING} <= points.keys()
        for made, point in points.items():
            assert [point.before, point.after] == line[made : made + 2]
            assert (point.after > point.before) == (point.kind in ("good_move", "good_luck", "rival_mistake"))
            assert (point.better is not None) == (point.kind in ("mistake", "blunder"))
            then = Game(record._replace(moves=record.moves[:made]))
            name = f"p{seat + 1}"
            assert round(100 * then.chances(name)[name]) == point.before
            if point.better:
                assert point.before - point.after >= MISTAKE
                assert record.moves[made] != point.better.moves[0] == then.suggest()
    assert marked
