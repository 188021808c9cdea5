"""The rule for stray taps. `tests/browser/test_stray_taps.py` tries it with a real finger."""

import pytest

from ui.commands.editor import Nudge
from ui.commands.general import CloseDialog, ShowMenu
from ui.commands.table import PressMove, Reveal, ShowSeat, TapCard, TapCell, Undo
from ui.stray_taps import StrayTaps

CELL = TapCell(0, "finger")


def after(command):
    rule = StrayTaps()
    rule.note_tap(100, 100, 0, command)
    return rule


@pytest.mark.parametrize("last", [CloseDialog(), TapCard("machete"), PressMove("end"), CELL], ids=repr)
@pytest.mark.parametrize("kind", [PressMove, Reveal, TapCell])
def test_a_weighty_control_under_the_last_tap_rests_for_over_a_second_and_one_elsewhere_not_at_all(last, kind):
    assert after(last).rests_until(kind, is_under_last_tap=True) > 1000
    assert after(last).rests_until(kind, is_under_last_tap=False) < 0


def test_a_light_control_rests_only_for_a_quick_double_tap():
    assert 300 < after(ShowMenu()).rests_until(CloseDialog, is_under_last_tap=True) < 600


def test_a_button_that_counts_is_meant_twice_but_not_when_it_comes_under_the_finger():
    assert after(Nudge("count", 1)).rests_until(Nudge, is_under_last_tap=True) == 0
    assert after(CloseDialog()).rests_until(Undo, is_under_last_tap=True) > 300


def test_a_cell_is_tapped_again_to_lay_a_card_but_not_through_a_closing_sheet():
    assert after(CELL).rests_until(TapCell, True, "lays") == 0
    assert 300 < after(CELL).rests_until(TapCell, True, "steps") < 600
    for second_tap in ("lays", "steps"):
        assert after(CloseDialog()).rests_until(TapCell, True, second_tap) > 1000


def test_after_a_change_that_nobody_asked_for_weighty_controls_rest_everywhere():
    rule = after(CELL)
    rule.note_change(5000)
    assert rule.rests_until(PressMove, is_under_last_tap=False) > 5500
    assert max(rule.rests_until(kind, is_under_last_tap=False) for kind in (ShowSeat, Undo)) < 0
    rule.note_key()
    assert rule.rests_until(PressMove, is_under_last_tap=False) < 0


def test_a_wobble_is_the_same_spot_and_the_next_cell_is_not():
    assert [after(CELL).is_near_last_tap(100 + away, 95) for away in (0, 10, 28)] == [True, True, False]
