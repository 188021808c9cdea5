"""A mode is a value, and one file is enough for a new one."""

import pytest

from game.session.modes.puzzles import puzzles
from ui.features.daily.commands import PlayDaily
from ui.features.expedition.commands import PlayClimb
from ui.features.puzzles.commands import ShowSolution
from ui.table.screen import TableScreen


@pytest.mark.parametrize("command", [PlayDaily(), PlayClimb("up-we-go"), ShowSolution(next(iter(puzzles())))])
def test_every_mode_is_played_on_the_one_table(stage, command):
    assert type(stage.do(command).app.screen) is TableScreen
