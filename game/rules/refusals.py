"""Why a move is not legal. `legal` decides that it is not; this only finds the words."""

from enum import Enum

from game.errors import IllegalMove
from game.rules.cards import NO_CARD, Card
from game.rules.effects import TRICKS
from game.rules.effects.offering import on_offering_place
from game.rules.grid import cells_of
from game.rules.legal import legal_moves
from game.rules.moves import TABLE_VERBS, Move, Verb
from game.rules.notation import read_move
from game.rules.state import Question, State


class Refusal(Enum):
    GAME_OVER = "the game is over"
    HAS_LEFT = "that player has given up"
    MUST_START = "a starting cell must be chosen first"
    MUST_ACT = "nothing is being asked: step, draw, play a card or end the turn"
    MUST_INTERRUPT = "the blow must be answered first, with an interrupt or a pass"
    MUST_STOP = "the climber must first stop on a cell of the ring"
    MUST_STEER = "the hazard must be steered first"
    MUST_RETIRE = "one of the player's four traps must be retired first"
    MUST_TRAP = "the new trap must first go on one of the nearest places above the climber"
    MUST_DISCARD = "the hand must be cut to 7 cards first"
    BAD_START = "each climber starts on the foot, right of the one before, leaving a cell for each still to come"
    NOT_IN_HAND = "the hand holds no {card}"
    NO_ACTIONS = "no actions are left this turn"
    TOO_COSTLY = "{card} costs more actions than are left"
    NOT_BEHIND = "{card} is played only while somebody is higher than you"
    NOTHING_TO_DRAW = "there are no cards to draw"
    HOME = "a climber on the summit is home for good"
    NOT_ADJACENT = "a step goes one cell up, down, left or right"
    NOT_WALKABLE = "a climber can only step onto the foot or an uncovered path"
    OFF_BOARD = "the card must lie wholly on the board"
    ON_FOOT = "a card may not lie on the foot"
    COVERS_CARD = "a card may not cover another card"
    COVERS_TERRAIN = "{card} does not fit there: no part of a card may cover a rock shelf, bare rock, water or wind"
    WRECKS_CLIMBER = "a hazard may not be laid where it would at once destroy a card that a climber stands on"
    NO_ROOM = "there is no room on the cliff for {card}"
    NO_HANDHOLDS = "this game has no handholds"
    NO_HOLD_THERE = "a handhold goes on the empty cell above the climber or, if that is not empty, on one beside them"
    NO_OFFERING_PLACE = "the climber is not standing on an offering place"
    ALREADY_OFFERED = "an offering has already been made this turn"
    NO_ANSWER = "{card} cannot answer this blow"


# Why a trick has no use, by its effect.
Useless = Enum("Useless", {name: trick.refusal for name, trick in TRICKS.items()})  # type: ignore[misc]

_ASKED: dict[Question | None, tuple[tuple[Verb, ...], Refusal]] = {
    "start": (("start",), Refusal.MUST_START),
    "action": (("step", "draw", "play", "grip", "offer", "end"), Refusal.MUST_ACT),
    "interrupt": (("play", "pass"), Refusal.MUST_INTERRUPT),
    "stop": ((), Refusal.MUST_STOP),
    "steer": ((), Refusal.MUST_STEER),
    "retire": ((), Refusal.MUST_RETIRE),
    "trap": ((), Refusal.MUST_TRAP),
    "discard": (("discard",), Refusal.MUST_DISCARD),
    "over": ((), Refusal.GAME_OVER),
}


def checked_move(text: str, state: State) -> Move:
    """The legal move that the text names, or an error that says why there is none."""
    return checked(read_move(text, state), state)


def checked(move: Move, state: State) -> Move:
    """A move of the table is allowed at any moment, though it is never listed."""
    if move.verb in TABLE_VERBS and state.result is None:
        if move.seat in state.leavers:
            raise IllegalMove(Refusal.HAS_LEFT)
        return move
    moves = legal_moves(state)
    try:
        return moves[moves.index(move)]  # This is the engine's own object, so `move is END` works.
    except ValueError:
        raise why_illegal(state, move) from None


def why_illegal(state: State, move: Move) -> IllegalMove:
    return IllegalMove(_refusal(state, move), card=move.card)


def why_unplayable(state: State, card: Card) -> IllegalMove:
    """The error that says why a card in the hand has no legal move."""
    return IllegalMove(
        _card_refusal(state, card) or (Refusal.NO_ROOM if card.cells else Useless[card.effect]), card=card
    )


def _refusal(state: State, move: Move) -> Enum:
    verbs, otherwise = _ASKED[state.question]
    if move.verb not in verbs:
        return otherwise
    if move.card is not NO_CARD and move.card not in state.hands[state.to_act]:
        return Refusal.NOT_IN_HAND
    match move.verb:
        case "start":
            return Refusal.BAD_START
        case "offer":
            return Refusal.ALREADY_OFFERED if on_offering_place(state) else Refusal.NO_OFFERING_PLACE
        case "grip" if not state.ruleset.deck.has_handholds:
            return Refusal.NO_HANDHOLDS
        case "step" | "draw" | "grip" if not state.actions:
            return Refusal.NO_ACTIONS
        case "grip":
            return Refusal.HOME if state.is_home(state.turn) else Refusal.NO_HOLD_THERE
        case "draw":
            return Refusal.NOTHING_TO_DRAW
        case "step":
            return _step_refusal(state, move)
    if refusal := _card_refusal(state, move.card):
        return refusal
    return _laying_refusal(state, move) if move.card.cells else Useless[move.card.effect]


def _card_refusal(state: State, card: Card) -> Refusal | None:
    if state.question == "interrupt":
        return Refusal.NO_ANSWER
    if state.question != "action":
        return _ASKED[state.question][1]
    if card.cost > state.actions:
        return Refusal.TOO_COSTLY if state.actions else Refusal.NO_ACTIONS
    if not state.may_play(card):
        return Refusal.NOT_BEHIND
    if card.effect in TRICKS and TRICKS[card.effect].needs_climber and state.is_home(state.turn):
        return Refusal.HOME
    return None


def _step_refusal(state: State, move: Move) -> Refusal:
    if state.is_home(state.turn):
        return Refusal.HOME
    is_adjacent = state.cliff.grid.adjacent[state.at[state.turn]] >> move.cell & 1
    return Refusal.NOT_WALKABLE if is_adjacent else Refusal.NOT_ADJACENT


def _laying_refusal(state: State, move: Move) -> Refusal:
    cliff, card = state.cliff, move.card
    if not cliff.grid.holds(move.cell, card.width, 1 if card.trims else card.height):
        return Refusal.OFF_BOARD
    cells = cells_of(card.footprint) << move.cell
    if cells & cliff.grid.foot:
        return Refusal.ON_FOOT
    if cells & (cliff.grid.footing | cliff.grid.rock):
        return Refusal.COVERS_TERRAIN
    return Refusal.COVERS_CARD if cells & ~cliff.free else Refusal.WRECKS_CLIMBER
