import inspect

import pytest

from game.rules.moves import NOBODY
from tests.ui.stand_ins import StandInBots, StandInDevice, StandInPage
from ui.core import ports
from ui.core.commands import KINDS, Command, read_command
from ui.core.common import Undo
from ui.table.commands import DropCard, HandOver, KeyCard, TapCard, TapCell


def test_fields_are_given_in_order_or_by_name_or_by_default():
    assert vars(TapCell(9, by="finger")) == {"cell": 9, "by": "finger", "was_held": False}
    assert DropCard(1, 2) == DropCard(1, 2, NOBODY)


@pytest.mark.parametrize(
    ("in_order", "by_name", "named"),
    [
        ((1,), {}, "above_finger"),
        ((1, 2), {"saet": 3}, "saet"),
        ((1, 2), {"cell": 3}, "cell"),
        ((1, 2, 3, 4), {}, "seat"),
    ],
    ids=["missing", "misspelt", "given twice", "too many"],
)
def test_a_wrong_field_is_an_error(in_order, by_name, named):
    with pytest.raises(TypeError, match=named):
        DropCard(*in_order, **by_name)


def test_a_command_never_changes():
    with pytest.raises(AttributeError, match="crad"):
        TapCard("vine").crad = "lift"


def test_commands_are_equal_only_in_kind_and_fields_alike():
    assert len({TapCard("vine"), TapCard("vine"), TapCard("lift"), KeyCard("vine"), Undo(), Undo()}) == 4
    assert TapCard("vine") != KeyCard("vine")
    assert TapCard("vine") != TapCard("lift")


@pytest.mark.parametrize("command", [Undo(), KeyCard("rope bridge"), HandOver(2, "away")], ids=repr)
def test_a_button_names_its_command(command):
    assert read_command(command.action, command.value) == command


def test_no_two_commands_have_one_name():
    def descendants(kind):
        return [it for child in kind.__subclasses__() for it in (child, *descendants(child))]

    assert set(descendants(Command)) == set(KINDS.values())


@pytest.mark.parametrize(
    ("port", "stand_in"), [(ports.Page, StandInPage), (ports.Device, StandInDevice), (ports.Bots, StandInBots)]
)
def test_a_stand_in_takes_the_calls_of_its_port_and_no_others(port, stand_in):
    def calls(kind):
        functions = [it for it in inspect.getmembers(kind, inspect.isfunction) if not it[0].startswith("_")]
        return {
            name: (list(inspect.signature(it).parameters), inspect.iscoroutinefunction(it)) for name, it in functions
        }

    assert calls(stand_in) == calls(port)
    assert not hasattr(stand_in, "__getattr__")
