"""Playing moves on a view, as far as they can be foreseen."""

from game.bots.distances import Distances
from game.rules.agenda import DrawTrap, EndTurn
from game.rules.cards import UNKNOWN
from game.rules.legal import legal_moves
from game.rules.moves import DRAW, END, PASS, Move, Seat
from game.rules.play import after
from game.rules.state import State, replaced


def imagine(state: State, move: Move) -> State:
    """The next action phase after the move, if nobody interrupts. Cards drawn stay unknown, and no turn ends."""
    if state.agenda:
        state = state.copy()
        state.agenda = tuple([task for task in state.agenda if not isinstance(task, DrawTrap | EndTurn)])
    result = after(state, move)
    if move is DRAW and result.discard is not state.discard:  # A view has no generator: this reshuffle is made up.
        held = state.hands[state.turn]
        drawn = len(result.hands[state.turn]) - len(held)
        result.hands = replaced(result.hands, state.turn, held + (UNKNOWN,) * drawn)
    return settled(result)


def imagine_all(state: State, moves: tuple[Move, ...]) -> State:
    for move in moves:
        state = imagine(state, move)
    return state


def settled(state: State) -> State:
    while state.question != "action" and state.question != "over":
        state = after(state, plain_answer(state))
    return state


def plain_answer(state: State) -> Move:
    """An answer that takes no thought."""
    if state.question == "interrupt":
        return PASS
    moves = legal_moves(state)
    if state.question == "stop":
        distances = Distances(state.cliff)
        return min(moves, key=lambda move: distances.of(move.cell))
    return moves[0]


def next_turn_of(state: State, seat: Seat) -> State:
    """The race at the seat's next action phase, if until then hazards move and nobody does anything."""
    state = state.copy()
    state.hands = ((),) * len(state.at)
    while True:
        state = settled(after(state, END))
        if state.turn == seat or state.result is not None:
            return state


def fingerprint(state: State) -> tuple[object, ...]:
    """Equal for two states that one turn's moves reach in different orders."""
    cliff = state.cliff
    hands = tuple([len(hand) for hand in state.hands])
    hand = tuple(sorted([card.id for card in state.hands[state.turn]]))
    arrows = frozenset(cliff.arrows.items())
    return state.at, state.actions, hand, hands, cliff.built, cliff.paths, arrows, cliff.hazards, state.troubled
