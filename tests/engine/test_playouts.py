"""Seeded games, with every invariant checked after every move."""

from collections import Counter

import pytest

from game.api import report
from game.decks import shipped_deck
from game.formats.position import write_position
from game.formats.reading import read_record
from game.rules.agenda import Fall
from game.rules.cards import UNKNOWN
from game.rules.events import Laid, Removed
from game.rules.legal import legal_moves
from game.rules.notation import read_move, write_move
from game.rules.state import HAND_LIMIT, MARKERS
from game.rules.view import view_of
from tests.games import FROZEN, JUNGLE, TABLES, played, recorded


def all_cards(state):
    data = write_position(state)
    piles = [data[name] for name in ("deck", "discard", "traps", "trap_discard")]
    piles += [player["hand"] for player in data["players"]] + [[piece.split()[0] for piece in data["board"]]]
    return Counter(card for pile in piles for card in pile if card != "handhold")  # It comes from no pile.


def squares(piece, grid):
    """The piece's columns and rows, worked out from its shape alone, without the engine's masks."""
    return {(grid.column(piece.corner) + x, grid.row(piece.corner) + y) for x, y in piece.card.shape}


def check_laying(before, events):
    grid = before.cliff.grid
    laid = next((event.piece for event in events[:2] if isinstance(event, Laid)), None)
    if (
        laid
        and before.question == "action"
        and before.actions >= laid.card.cost
        and laid.card in before.hands[before.turn]
    ):
        cells = squares(laid, grid)
        assert all(0 <= x < grid.columns and 0 < y < grid.rows for x, y in cells)
        assert not any(cells & squares(piece, grid) for piece in before.cliff.pieces)
        if before.ruleset.mode == "race":
            stood_on = {(grid.column(cell), grid.row(cell)) for cell in before.at}
            wrecked = [event.piece for event in events if isinstance(event, Removed) and event.why == "wrecked"]
            assert not any(stood_on & squares(piece, grid) for piece in (laid, *wrecked))


def check_board(state):
    cliff, grid = state.cliff, state.cliff.grid
    built = Counter(square for piece in cliff.fixtures for square in squares(piece, grid))
    assert all(count == 1 and y > 0 for (_, y), count in built.items())
    falling = [task.seat for task in state.agenda if isinstance(task, Fall)]
    for seat, cell in enumerate(state.at):
        assert len(cliff.marked_by(seat)) <= MARKERS[state.ruleset.mode]
        if state.question not in ("start", "over") and state.is_exposed(seat) and seat not in falling:
            assert cliff.walkable >> cell & 1
        if state.ruleset.mode == "race" and seat != state.turn:
            assert len(state.hands[seat]) <= HAND_LIMIT


def check_views(state):
    for seat in range(state.ruleset.players):
        view = view_of(state, seat)
        hidden = [hand for other, hand in enumerate(view.hands) if other != seat and state.ruleset.mode == "race"]
        assert {card for pile in (view.deck, view.traps, *hidden) for card in pile} <= {UNKNOWN}
        assert view.rng == 0
        assert view.hands[seat] == state.hands[seat]
    if state.result is None:
        assert legal_moves(view_of(state, state.to_act)) == legal_moves(state)


def check_game(record, states):
    before, cards = states[0], all_cards(states[0])
    for move, events, state in record.replay(before):
        moves = legal_moves(state)
        assert read_move(write_move(move, state.cliff.grid), before) == move
        assert len(set(moves)) == len(moves)
        assert bool(moves) == (state.result is None)
        assert all_cards(state) == cards
        check_laying(before, events)
        check_board(state)
        check_views(state)
        before = state
    assert before.result is not None
    assert before.round <= record.deck.rounds
    assert report(read_record(record.to_json()).last_state()) == report(states[-1])


@pytest.mark.parametrize(("mode", "players"), TABLES)
@pytest.mark.parametrize("level", ["random", "normal"])
@pytest.mark.parametrize("deck", [FROZEN, JUNGLE], ids=["frozen", "jungle"])
def test_invariants_in_a_recorded_game(mode, players, level, deck):
    check_game(*recorded(mode, players, level, deck))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_invariants_in_a_recorded_race_with_no_reshuffle(players):
    check_game(*recorded("race", players, "random", reshuffle=False))


@pytest.mark.sweep
@pytest.mark.parametrize(("mode", "players"), TABLES)
@pytest.mark.parametrize(
    ("level", "deck", "reshuffle"),
    [
        ("random", FROZEN, True),
        ("random", shipped_deck("starter"), False),
        ("normal", shipped_deck("starter"), True),
        ("random", JUNGLE, True),
        ("easy", JUNGLE, True),
    ],
    ids=["random", "no reshuffle", "normal", "jungle at random", "jungle"],
)
def test_invariants(mode, players, level, deck, reshuffle):
    for seed in range(3):
        check_game(*played(mode, players, seed, level, deck, reshuffle=reshuffle))
