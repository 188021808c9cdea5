"""The front door, and setting up a game."""

import pytest

from game.session.table.seating import SWITCHES, field_name
from ui.core.common import Back
from ui.core.routes import ToStart
from ui.features.start.commands import NewGame, SetUp


@pytest.mark.parametrize("switch", SWITCHES)
@pytest.mark.parametrize("mode", ["race", "coop"])
def test_each_switch_changes_a_new_game_of_its_modes(stage, monkeypatch, switch, mode):
    monkeypatch.setattr("ui.features.start.screen.fresh_seed", lambda: 1)
    records = []
    for on in ({}, {field_name(switch): "on"}):
        stage.page.fields |= {"mode": mode, **on}
        records.append(stage.do(ToStart(), NewGame()).session.record._replace(id="").to_data())
    assert (records[0] != records[1]) == (mode in SWITCHES[switch])
    assert stage.app.context.say(f"page.{switch}")
    assert stage.app.context.say(f"page.{switch}_note")


def test_the_set_up_is_behind_the_front_door(stage):
    shown = [stage.do(command).scene.is_setting_up for command in (ToStart(), SetUp(), Back())]
    assert shown == [False, True, False]
