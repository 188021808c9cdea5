"""Playing moves on a view, as far as they can be foreseen."""

from typing import NamedTuple

from game.bots.evaluation.survey import surveyor_for
from game.rules.agenda import DrawTrap, EndTurn
from game.rules.cards import NO_CARD, UNKNOWN
from game.rules.events import Events
from game.rules.legal import legal_moves
from game.rules.moves import NOBODY, PASS, Move, Seat
from game.rules.play import after
from game.rules.state import State, replaced


class Step(NamedTuple):
    move: Move
    events: Events
    after: State


def after_unseen(state: State, move: Move, events: Events | None = None) -> State:
    """The state after the move, with any cards that it draws still unknown."""
    result = after(state, move, events)
    if result.rng != state.rng and result.deck is not state.deck:  # A view has no generator: the shuffle is made up.
        hand = result.hands[state.turn]
        kept = len(state.hands[state.turn]) - (move.card is not NO_CARD)
        result.hands = replaced(result.hands, state.turn, hand[:kept] + (UNKNOWN,) * (len(hand) - kept))
        result.deck = (UNKNOWN,) * len(result.deck)
    return result


def imagine(state: State, move: Move, events: Events | None = None, until_asked: Seat = NOBODY) -> State:
    """The next action phase after the move, if nobody interrupts. Cards drawn stay unknown, and no turn ends.

    It halts sooner if the seat `until_asked` must choose where to stop on a ring.
    """
    if state.agenda:
        state = state.copy()
        state.agenda = tuple([task for task in state.agenda if not isinstance(task, DrawTrap | EndTurn)])
    result = after_unseen(state, move, events)
    while result.question != "action" and result.question != "over":
        if result.question == "stop" and result.to_act == until_asked:
            break
        result = after(result, plain_answer(result), events)
    return result


def imagine_all(state: State, moves: tuple[Move, ...]) -> State:
    steps = steps_of(state, moves)
    return steps[-1].after if steps else state


def steps_of(state: State, moves: tuple[Move, ...]) -> list[Step]:
    """The moves as their player will be asked for them. A plan may leave out where to stop on a ring; these do not."""
    seat, waiting = state.to_act, list(moves)
    steps: list[Step] = []
    while state.result is None and (waiting or (steps and state.question == "stop")):
        is_answered = bool(waiting) and (state.question != "stop" or waiting[0].verb == "stop")
        move = waiting.pop(0) if is_answered else plain_answer(state)
        events: Events = []
        state = imagine(state, move, events, until_asked=seat)
        steps.append(Step(move, events, state))
    return steps


def plain_answer(state: State) -> Move:
    """A quick answer to the question: pass, stop on the cell nearest the summit, or take the first legal move."""
    if state.question == "interrupt":
        return PASS
    moves = legal_moves(state)
    if state.question == "stop":
        distances = surveyor_for(state.ruleset).survey(state.cliff).now
        return min(moves, key=lambda move: distances.of(move.cell))
    return moves[0]


def fingerprint(state: State) -> tuple[object, ...]:
    """A key that is equal for two states which one turn's moves reach in different orders."""
    cliff = state.cliff
    return (
        state.at,
        state.actions,
        state.hands,
        frozenset(cliff.fixtures),
        cliff.hazards,
        state.troubled,
        state.offered,
        state.prizes,
    )
