"""What a hint says that its plan gains is checked by playing the plan in the engine."""

import json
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
from game.rules.turns import is_last_turn
from game.rules.view import view_of
from tests.games import FIXTURES, FROZEN, JUNGLE, TABLES, played, position, recorded, state_of

OPINIONS = {Reason.LOOKS_BEST, Reason.NO_BETTER, Reason.NEEDED_LEAST}


def outcomes(state, moves, happened=()):
    """Yield the state and the events for each way that the moves can turn out, if nobody interrupts."""
    if moves and moves[0] in legal_moves(state):
        answers, rest = moves[:1], moves[1:]
    elif state.question in ("interrupt", "stop"):
        answers, rest = [PASS] if state.question == "interrupt" else legal_moves(state), moves
    else:
        if not moves:
            yield state, list(happened)
        return
    for move in answers:
        later = list(happened)
        yield from outcomes(after(state, move, later), rest, later)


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


def is_true(gain, first, before, result, happened):
    seat, other, grid = before.to_act, gain.seat, before.cliff.grid
    fallen = {event.seat for event in happened if isinstance(event, events.Fell)}
    is_own_doing = before.question in ("action", "steer")
    match gain.reason:
        case Reason.TO_SUMMIT:
            return result.is_home(seat)
        case Reason.STOPS_WIN:
            return walks_home(before, other) and not walks_home(result, other)
        case Reason.TO_SAFETY if before.question == "interrupt":
            return seat not in fallen
        case Reason.TO_SAFETY:
            calm = result.copy()
            for hazard in calm.cliff.marked_by(seat):  # Nobody steers a hazard at themselves.
                if hazard.card.moves == "steered":
                    calm.cliff = calm.cliff.removing(hazard)
            return may_fall(before, seat) and not may_fall(calm, seat)
        case Reason.CLIMBS:
            row = grid.row(result.at[seat])
            return (row + 1, row - grid.row(before.at[seat])) == (gain.row, gain.rows) and gain.rows > 0
        case Reason.KNOCKS_DOWN:
            return is_own_doing and other in fallen and grid.row(result.at[other]) < grid.row(before.at[other])
        case Reason.THREATENS:
            alone = result.copy()
            for hazard in result.cliff.marked[:-1]:
                alone.cliff = alone.cliff.removing(hazard)
            return may_fall(alone, other)
        case Reason.SHORTENS:
            return result.at[seat] != before.at[seat] or result.cliff is not before.cliff
        case Reason.HINDERS | Reason.HELPS:
            is_teammate = before.ruleset.mode == "coop"
            return other != seat and result.cliff is not before.cliff and is_teammate == (gain.reason is Reason.HELPS)
        case Reason.STEALS:
            return is_own_doing and len(result.hands[other]) < len(before.hands[other])
        case Reason.TROUBLES:
            return is_own_doing and result.troubled[other] and not before.troubled[other]
        case Reason.WARDS_OFF:
            return before.question == "interrupt" and isinstance(happened[1], events.Removed | events.Handled)
        case Reason.MORE_CARDS:
            return any(isinstance(it, events.Drew) or getattr(it, "how", "") == "fetched" for it in happened)
        case Reason.KEEPS_CARDS:
            could_play = any(move.card is not NO_CARD for move in legal_moves(before))
            return first == END and could_play and not is_last_turn(before)
        case Reason.WAITS:
            return first == END and not is_last_turn(before)
        case Reason.STAYS_IN_DANGER:
            return first == END and may_fall(before, seat)
        case Reason.TAKES_HIT:
            return first == PASS
        case Reason.TAKES_GEM:
            return any(isinstance(it, events.PickedUp) and it.prize == "gem" for it in happened)
        case Reason.LEAVES_GEM:
            return result.result is not None and bool(result.gems_for(seat))
    return gain.reason in OPINIONS


def check_gains(games, every):
    """Check the gains of a bot's plan, and of a move picked at random, since they must be true of any moves.

    Return the number of positions, and the reasons that were given.
    """
    chance, given, positions = random.Random(0), set(), 0
    for number, (_, states) in enumerate(games):
        for made, state in enumerate(states[:-1]):
            view, calm = view_of(state, state.to_act), state.copy()
            calm.traps = calm.trap_discard = ()  # No gain speaks for the next trap.
            hints = [explained(view, (chance.choice(legal_moves(state)),))]
            if made % every == 0:
                hints.append(hint(view, 0, "normal"))
            positions += 1
            for moves, gains in hints:
                ends = list(outcomes(calm, [move for move in moves if move != END]))
                for gain in gains:
                    given.add(gain.reason)
                    assert any(is_true(gain, moves[0], calm, *end) for end in ends), (
                        f"{gain}: game {number}, move {made}"
                    )
    return positions, given


def last_steps_with_gems():
    """Only the expedition has gems. Each comes several times, so that the random move is sometimes the step."""
    starts = [position("c11", mode="coop", board=["ladder c11"], prizes=[f"gem {gem}"]) for gem in ("c12", "a5")]
    return [(None, [state_of(start), None]) for start in starts for _ in range(9)]


def test_every_gain_is_true_in_recorded_games():
    games = [recorded(mode, players, deck=deck) for mode, players in TABLES for deck in (FROZEN, JUNGLE)]
    about_to_lose = state_of(position("a1 trouble", "c10", board=["vine c10"], actions=0))
    games.append((None, [about_to_lose, None]))  # No recorded game has a win that can be stopped.
    assert check_gains(games + last_steps_with_gems(), every=2)[1] == set(Reason)


def test_taking_a_hit_from_a_thief_is_not_said_to_keep_cards():
    robbed = state_of(position("a1 thief", "c1 ladder charm"), "play thief p2")
    assert explained(view_of(robbed, 1), (PASS,)).gains[0].reason is Reason.TAKES_HIT


@pytest.mark.sweep
def test_gains_are_true_in_thousands_of_positions():
    tables = enumerate(TABLES * 4)
    games = (played(mode, players, seed, "normal", JUNGLE if seed % 2 else FROZEN) for seed, (mode, players) in tables)
    positions, given = check_gains([*games, *last_steps_with_gems()], every=1)
    assert positions > 2000
    assert given == set(Reason)


def test_a_dodge_takes_no_credit_for_what_the_hazard_does():
    state = Game.from_record((FIXTURES / "bots" / "false-hint.json").read_bytes())._state
    view = view_of(state, state.to_act)
    reasons = {gain.reason for move in legal_moves(state) for gain in explained(view, (move,)).gains}
    assert Reason.TO_SAFETY in reasons
    assert Reason.KNOCKS_DOWN not in reasons


def test_hints_that_are_followed_through_a_turn_lay_one_hazard_at_most():
    game = Game.from_record(json.loads((FIXTURES / "faults" / "hint-wastes-hazards.json").read_bytes()))
    seat, laid = game.to_act, []
    while game.to_act == seat:
        game.play(move := game.suggest())
        laid += [word for word in move.split()[1:2] if move.startswith("play") and game.cards[word]["kind"] == "hazard"]
    assert len(laid) <= 1


@pytest.mark.parametrize(
    ("start", "moves", "reason"),
    [
        (position("c10 lift", "a1", board=["ledge c10"]), "play lift c11, step c11", Reason.TO_SUMMIT),
        (position("a1 trouble", "c10", board=["vine c10"], actions=0), "play trouble p2, end", Reason.STOPS_WIN),
        (position("c2", "a1", board=["vine c2"]), "step c3, step c4, end", Reason.CLIMBS),
        (position("c2", "a1", board=["ledge c2"], actions=0), "end", Reason.WAITS),
    ],
)
def test_a_hint_has_the_whole_turn(start, moves, reason):
    state = state_of(start)
    advice = hint(view_of(state, 0), 0)
    assert ", ".join(write_move(move, state.cliff.grid) for move in advice.moves) == moves
    assert advice.gains[0].reason is reason
