"""A hint's reason is checked by playing the move in the engine, and by playing without it."""

import random

import pytest

from game import Game
from game.bots.hints import explained, hint
from game.bots.reasons import Reason
from game.rules import events
from game.rules.cards import NO_CARD
from game.rules.legal import legal_moves
from game.rules.moves import END, PASS
from game.rules.notation import write_move
from game.rules.play import after
from game.rules.view import view_of
from tests.games import FIXTURES, FROZEN, JUNGLE, TABLES, played, position, recorded, state_of

UNCHECKABLE = {Reason.LOOKS_BEST, Reason.NOTHING_BETTER, Reason.NEEDED_LEAST}  # They are opinions.


def outcomes(state, move):
    """Yield the state and the events for each way that the move can turn out, if nobody interrupts."""
    waiting = [(state, move, [])]
    while waiting:
        state, move, happened = waiting.pop()
        state = after(state, move, happened := list(happened))
        if state.question in ("interrupt", "stop"):
            waiting += [
                (state, it, happened) for it in ([PASS] if state.question == "interrupt" else legal_moves(state))
            ]
        else:
            yield state, happened


def futures(state):
    """The events until each marked hazard has moved once, by every steering, if nobody does anything."""
    state = state.copy()
    state.hands, state.traps, state.trap_discard = ((),) * len(state.at), (), ()
    state.round, state.last_turns = 1, None
    waiting = [(state, [], len(state.at))]
    while waiting:
        state, happened, turns = waiting.pop()
        if state.result is not None or (state.question == "action" and not turns):
            yield happened
        else:
            for move in [END] if state.question == "action" else legal_moves(state):
                later = list(happened)
                waiting.append((after(state, move, later), later, turns - 1 if move is END else turns))


def may_fall(state, seat):
    return any(isinstance(it, events.Fell) and it.seat == seat for happened in futures(state) for it in happened)


def reaches_summit(state, seat, moves):
    """Whether brute force gets the seat home within so many moves of this turn, laying cards only where they matter."""
    if state.is_home(seat) or not moves or state.turn != seat or state.question not in ("action", "stop"):
        return state.is_home(seat)
    grid, here = state.cliff.grid, state.at[seat]
    near = grid.around(1 << here | sum(1 << cell for cell in state.cliff.arrows if cell >= here - 1))
    return any(
        reaches_summit(after(state, move), seat, moves if move.verb == "stop" else moves - 1)
        for move in legal_moves(state)
        if move.verb not in ("end", "draw") and move.card.kind not in ("hazard", "obstacle") and move.seat < 0
        if not (move.verb == "play" and move.card.cells) or move.card.cells << move.cell & near
    )


def walks_home(state, seat):
    state = state.copy()
    state.hands = ((),) * len(state.at)
    waiting = [after(state, END)]
    while waiting:
        state = waiting.pop()
        if state.result == seat or (
            state.question == "action" and state.turn == seat and reaches_summit(state, seat, 3)
        ):
            return True
        if state.result is None and (state.question != "action" or state.turn != seat):
            waiting += [after(state, move) for move in ([END] if state.question == "action" else legal_moves(state))]
    return False


def holds(before, advice, result, happened):
    seat, other, move, grid = before.to_act, advice.seat, advice.move, before.cliff.grid
    kinds = {type(event) for event in happened}
    fallen = {event.seat for event in happened if isinstance(event, events.Fell)}
    is_own_doing = before.question in ("action", "steer")
    match advice.reason:
        case Reason.TO_SUMMIT:
            return any(reaches_summit(result, seat, moves) for moves in range(7))
        case Reason.STOPS_WIN:
            return walks_home(before, other) and not walks_home(result, other)
        case Reason.TO_SAFETY if before.question == "interrupt":
            return seat not in fallen
        case Reason.TO_SAFETY | Reason.ENDS_DANGER:
            has_moved = result.at[seat] != before.at[seat]
            calm = result.copy()
            for hazard in calm.cliff.marked_by(seat):  # Nobody steers a hazard at themselves.
                if hazard.card.moves == "steered":
                    calm.cliff = calm.cliff.removing(hazard)
            is_saved = may_fall(before, seat) and not may_fall(calm, seat)
            return is_saved and has_moved == (advice.reason is Reason.TO_SAFETY)
        case Reason.CLIMBS | Reason.HIGHER:
            return grid.name(result.at[seat]) == advice.cell and grid.row(result.at[seat]) > grid.row(before.at[seat])
        case Reason.KNOCKS_DOWN:
            return is_own_doing and other in fallen and grid.row(result.at[other]) < grid.row(before.at[other])
        case Reason.THREATENS:
            alone = result.copy()
            for hazard in result.cliff.marked[:-1]:
                alone.cliff = alone.cliff.removing(hazard)
            return move.card.kind == "hazard" and may_fall(alone, other)
        case Reason.SHORTENS:
            return result.at[seat] != before.at[seat] or result.cliff is not before.cliff
        case Reason.HINDERS | Reason.HELPS:
            is_teammate = before.ruleset.mode == "coop"
            return other != seat and result.cliff is not before.cliff and is_teammate == (advice.reason is Reason.HELPS)
        case Reason.STEALS:
            return is_own_doing and len(result.hands[other]) == len(before.hands[other]) - 1
        case Reason.TROUBLES:
            return is_own_doing and result.troubled[other] and not before.troubled[other]
        case Reason.WARDS_OFF:
            first_two = happened[:2]
            return before.question == "interrupt" and isinstance(first_two[-1], events.Removed | events.Handled)
        case Reason.MORE_CARDS:
            return events.Drew in kinds and len(result.hands[seat]) > len(before.hands[seat])
        case Reason.FETCHES:
            return result.hands[seat][-1] is move.target
        case Reason.MORE_ACTIONS:
            return result.actions == before.actions + 1
        case Reason.KEEPS_CARDS:
            return move.card is NO_CARD and before.question == "interrupt"
    return advice.reason in UNCHECKABLE


def check_reasons(games):
    """Check the reason for each move made, and for another legal move, since a reason must be true of any move.

    Return the number of positions, and the reasons that were given.
    """
    chance, given, positions = random.Random(0), set(), 0
    for number, (record, states) in enumerate(games):
        for state, (made, _, _) in zip(states, record.replay(states[0]), strict=False):
            positions += 1
            for move in {made, chance.choice(legal_moves(state))}:
                advice = explained(view_of(state, state.to_act), move)
                given.add(advice.reason)
                calm = state.copy()
                calm.traps = calm.trap_discard = ()  # No reason speaks for the next trap.
                where = f"{advice} for {write_move(move, state.cliff.grid)} in game {number}, round {state.round}"
                assert any(holds(calm, advice, *outcome) for outcome in outcomes(calm, move)), where
    return positions, given


def test_every_reason_is_true_in_recorded_games():
    games = [recorded(mode, players, deck=deck) for mode, players in TABLES for deck in (FROZEN, JUNGLE)]
    _, given = check_reasons(games)
    assert given == set(Reason)


@pytest.mark.sweep
def test_reasons_are_true_in_thousands_of_positions():
    positions, given = check_reasons(
        played(mode, players, seed, "normal", JUNGLE if seed % 2 else FROZEN)
        for seed, (mode, players) in enumerate(TABLES * 4)
    )
    assert positions > 2000
    assert given == set(Reason)


def state_in(name):
    return Game.from_record((FIXTURES / "bots" / name).read_bytes())._state


def test_a_dodge_takes_no_credit_for_what_the_hazard_does():
    state = state_in("false-hint.json")
    reasons = {explained(view_of(state, state.to_act), move).reason for move in legal_moves(state)}
    assert Reason.TO_SAFETY in reasons
    assert Reason.KNOCKS_DOWN not in reasons


def test_only_a_move_on_the_way_leads_to_the_summit():
    state = state_in("hint-summit.json")
    view, grid = view_of(state, state.to_act), state.cliff.grid
    leading = [move for move in legal_moves(state) if explained(view, move).reason is Reason.TO_SUMMIT]
    assert [write_move(move, grid) for move in leading] == ["step g10"]


@pytest.mark.parametrize(
    ("start", "move", "reason"),
    [
        (position("c11", "a1", board=["ladder c11"]), "step c12", Reason.TO_SUMMIT),
        (position("a1 trouble", "c10", board=["vine c10"], actions=0), "play trouble p2", Reason.STOPS_WIN),
        (position("c2", "a1", board=["vine c2"], actions=1), "step c3", Reason.HIGHER),
        (position("c1", "a1", board=["lift c2", "ledge c4"], actions=1), "step c2", Reason.CLIMBS),
        (position("c2", "a1", board=["ledge c2"], actions=0), "end", Reason.NOTHING_BETTER),
    ],
)
def test_hints(start, move, reason):
    state = state_of(start)
    advice = hint(view_of(state, 0), 0)
    assert (write_move(advice.move, state.cliff.grid), advice.reason) == (move, reason)
