"""The straight runs along which a conveyor's chevrons move."""

import pytest

from game.rules.cards import Card
from ui.board.cards import MOST_TILES, Belt, belts


@pytest.mark.parametrize(
    ("shape", "runs"),
    [
        (["^", "^", "^"], [(0, 0, 3, "up")]),
        (["v", "v"], [(0, 1, 2, "down")]),
        (["<<<"], [(0, 0, 3, "left")]),
        (["^^"], [(0, 0, 1, "up"), (1, 0, 1, "up")]),
        ([">>#>"], [(1, 0, 2, "right"), (3, 0, 1, "right")]),
        ([">v", "^<"], [(0, 0, 1, "right"), (0, 1, 1, "up"), (1, 0, 1, "down"), (1, 1, 1, "left")]),
        (["#", "#"], []),
        ([">" * (MOST_TILES + 1)], []),
    ],
)
def test_a_belt_runs_as_far_as_its_arrows_follow_each_other(shape, runs):
    card = Card("conveyor", 32, kind="path", count=1, shape=shape)
    assert sorted(belts(card)) == [Belt(*run) for run in runs]
