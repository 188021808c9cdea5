"""The rule for stray taps. `tests/browser/test_stray_taps.py` tries it with a real finger."""

import pytest

from ui.core.common import CloseDialog, ShowMenu, Undo
from ui.core.stray_taps import Control, StrayTaps
from ui.features.editor.commands import Nudge
from ui.table.commands import PlaceCard, PressMove, Reveal, TapCard, TapCell

DRAW, CELL, PLACE = Control("draw", PressMove), Control("c2", TapCell), Control("c2", PlaceCard)
CLOSE = Control("close", CloseDialog)


def after(control):
    rule = StrayTaps()
    rule.note_tap(100, 100, 0, control)
    return rule


@pytest.mark.parametrize("last", [CLOSE, Control("machete", TapCard), DRAW, CELL], ids=repr)
@pytest.mark.parametrize("kind", [PressMove, Reveal, TapCell, PlaceCard])
def test_a_risky_control_that_comes_under_the_finger_rests_for_over_a_second_and_one_elsewhere_not_at_all(last, kind):
    assert after(last).rests_until(Control("another", kind), is_under_last_tap=True) > 1000
    assert after(last).rests_until(Control("another", kind), is_under_last_tap=False) < 0


@pytest.mark.parametrize("control", [DRAW, CELL, CLOSE], ids=repr)
def test_the_same_button_means_it_after_half_a_second(control):
    assert after(control).rests_until(control, is_under_last_tap=True) == 500


def test_a_light_control_rests_only_for_a_quick_double_tap():
    assert after(Control("menu", ShowMenu)).rests_until(CLOSE, is_under_last_tap=True) == 500


def test_a_button_that_counts_is_meant_twice_but_not_when_it_comes_under_the_finger():
    more = Control("more", Nudge)
    assert after(more).rests_until(more, is_under_last_tap=True) < 0
    assert after(CLOSE).rests_until(Control("undo", Undo), is_under_last_tap=True) == 500


def test_a_cell_is_tapped_again_at_once_to_lay_a_card_and_after_half_a_second_to_step_onto_it():
    assert after(PLACE).rests_until(PLACE, is_under_last_tap=True) < 0
    assert after(PLACE).rests_until(CELL, is_under_last_tap=True) == 500


def test_after_a_change_that_nobody_asked_for_risky_controls_rest_everywhere():
    rule = after(CELL)
    rule.note_change(5000)
    assert rule.rests_until(DRAW, is_under_last_tap=False) > 6000
    assert rule.rests_until(Control("undo", Undo), is_under_last_tap=False) < 0
    rule.note_key()
    assert rule.rests_until(DRAW, is_under_last_tap=False) < 0


def test_a_wobble_is_the_same_spot_and_the_next_cell_is_not():
    assert [after(CELL).is_near_last_tap(100 + away, 95) for away in (0, 10, 28)] == [True, True, False]
