"""What can be tapped, and what is foretold."""

import pytest

from game.rules import previews
from game.rules.events import Fell, Went
from game.rules.legal import legal_moves
from game.rules.notation import read_move
from game.rules.view import view_of
from game.session.table.choices import choices
from tests.games import TABLES, position, recorded, state_of


@pytest.mark.parametrize(("mode", "players"), TABLES)
@pytest.mark.parametrize("level", ["random", "normal"])
def test_every_legal_move_can_be_tapped_and_previewed(mode, players, level):
    for state in recorded(mode, players, level)[1][:-1]:
        view, moves = view_of(state, state.to_act), legal_moves(state)
        offered = [choices(view, moves, card) for card in (None, *view.hands[view.to_act])]
        assert {move for it in offered for some in (*it.cells.values(), it.buttons) for move in some} == set(moves)
        for events in [previews.preview(view, move) for move in moves[::7]] + previews.hazard_moves(view):
            assert all(view.cliff.grid.holds(event.landing) for event in events if isinstance(event, Fell))


def test_a_hazard_is_foretold_as_if_nobody_had_an_answer():
    state = state_of(position("c4 charm", "g1", board=["vine c2", "boulder c6 p2"]))
    [events] = previews.hazard_moves(view_of(state, 0))
    assert [state.cliff.grid.name(event.landing) for event in events if isinstance(event, Fell)] == ["c3", "c2"]


def test_a_ride_is_foretold():
    state = state_of(position("c1", "g1", board=["lift c2", "ledge c4"]))
    _, ride = previews.preview(view_of(state, 0), read_move("step c2", state))
    assert isinstance(ride, Went)
    assert list(map(state.cliff.grid.name, ride.route)) == ["c2", "c3", "c4"]
