from itertools import combinations
from typing import get_args

import pytest

from game.rules.agenda import Task
from game.rules.events import Event
from game.session.table.sources import Source
from ui.core.effects import Effect
from ui.table.scene import Dock


@pytest.mark.parametrize(
    "union", [Event, Task, Source, Effect, Dock], ids=["events", "tasks", "sources", "effects", "docks"]
)
def test_a_variant_is_true_and_equals_only_its_own_kind(union):
    values = [kind(*[0] * len(kind._fields)) for kind in get_args(union) if issubclass(kind, tuple)]
    assert all(values)
    assert all(value == type(value)(*value) for value in values)
    assert [pair for pair in combinations(values, 2) if pair[0] == pair[1] or not pair[0] != pair[1]] == []  # noqa: SIM202
    assert len(set(values)) == len(values)
