import pytest

from game.session.jobs.review import Review
from game.session.jobs.reviewing import review
from tests.games import JUNGLE, position, record_of, recorded

BOTH_NEAR = {"board": ["ledge c10", "ladder e11"]}


def reviewed(record):
    found = Review(len(record.moves))
    while not found.is_done:
        found.add(review(record.to_json(), len(found.chances)))
    return found


def test_a_win_that_was_passed_over_is_a_blunder_with_the_better_move():
    found = reviewed(record_of(position("c10 lift", "e11", **BOTH_NEAR, deck=["vine"] * 9), "end", "step e12"))
    [(made, point)] = found.turning_points.items()
    assert (made, point.kind, point.better.move, found.chances[-1]) == (0, "blunder", "play lift c11", [0, 1])


def test_a_draw_is_judged_by_what_its_player_could_know():
    """The same draw is no mistake whatever it turns up: only its luck differs."""
    kinds = []
    for top in (["lift", "lift"], ["charm", "charm"]):
        start = position("c10", "e11", **BOTH_NEAR, actions=3, deck=top + ["lift", "charm", "charm"] * 3)
        found = reviewed(record_of(start, "draw", deck=JUNGLE))
        [point], [(before, _), (after, _)] = found.turning_points.values(), found.chances
        assert abs(after - before) == pytest.approx(point.points / 100, abs=0.01)
        kinds.append(point.kind)
    assert kinds == ["good_luck", "bad_luck"]


def test_each_better_move_of_a_careless_game_is_legal_and_another():
    record, _ = recorded("race", 2, "easy", JUNGLE, number=4)
    mistakes = {made: point for made, point in reviewed(record).turning_points.items() if point.better}
    assert mistakes
    for made, point in mistakes.items():
        assert point.better.move != record.moves[made]
        record._replace(moves=(*record.moves[:made], point.better.move)).last_state()
