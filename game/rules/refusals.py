"""Why a move is not legal. `legal` decides that it is not; this only finds the words."""

from enum import Enum

from game.errors import IllegalMove
from game.rules.cards import NO_CARD, Card, Effect
from game.rules.legal import legal_moves, on_offering_place
from game.rules.moves import Move, Verb
from game.rules.notation import read_move
from game.rules.state import Question, State


class Refusal(Enum):
    GAME_OVER = "the game is over"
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
    NOTHING_TO_DRAW = "there are no cards to draw"
    HOME = "a climber on the summit is home for good"
    NOT_ADJACENT = "a step goes one cell up, down, left or right"
    NOT_WALKABLE = "a climber can only step onto the foot or an uncovered path"
    OFF_BOARD = "the card must lie wholly on the board"
    ON_FOOT = "a card may not lie on the foot"
    COVERS_CARD = "a card may not cover another card"
    WRECKS_CLIMBER = "a hazard may not be laid where it would at once destroy a card that a climber stands on"
    NO_ROOM = "there is no room on the cliff for {card}"
    NO_OFFERING_PLACE = "the climber is not standing on an offering place"
    ALREADY_OFFERED = "an offering has already been made this turn"
    NO_ANSWER = "{card} cannot answer this blow"
    AWAITS_BLOW = "{card} is played only when a hazard or an aimed card is about to hit"
    NEEDS_MACHETE_TARGET = "{card} needs a hazard, or a card that nobody stands on, next to the climber"
    NEEDS_PETRIFY_TARGET = "{card} needs a hazard with a marker"
    NEEDS_CLUB_TARGET = "{card} needs an exposed rival on the same cell or the next, and room to push them"
    NEEDS_THIEF_TARGET = "{card} needs a rival who holds a card"
    NEEDS_SLIP_TARGET = "{card} needs a rival who is on neither the foot nor the summit"
    NEEDS_TROUBLE_TARGET = "{card} needs a rival who is not troubled already"
    NEEDS_BACKPACK_TARGET = "{card} needs a card in the discards, other than another of its kind"
    NEEDS_DODGE_TARGET = "{card} needs a walkable cell next to the climber"


_ASKED: dict[Question | None, tuple[tuple[Verb, ...], Refusal]] = {
    "start": (("start",), Refusal.MUST_START),
    "action": (("step", "draw", "play", "offer", "end"), Refusal.MUST_ACT),
    "interrupt": (("play", "pass"), Refusal.MUST_INTERRUPT),
    "stop": ((), Refusal.MUST_STOP),
    "steer": ((), Refusal.MUST_STEER),
    "retire": ((), Refusal.MUST_RETIRE),
    "trap": ((), Refusal.MUST_TRAP),
    "discard": (("discard",), Refusal.MUST_DISCARD),
    "over": ((), Refusal.GAME_OVER),
}
_NEEDS: dict[Effect | None, Refusal] = {
    "machete": Refusal.NEEDS_MACHETE_TARGET,
    "petrify": Refusal.NEEDS_PETRIFY_TARGET,
    "club": Refusal.NEEDS_CLUB_TARGET,
    "thief": Refusal.NEEDS_THIEF_TARGET,
    "slip": Refusal.NEEDS_SLIP_TARGET,
    "trouble": Refusal.NEEDS_TROUBLE_TARGET,
    "backpack": Refusal.NEEDS_BACKPACK_TARGET,
    "dodge": Refusal.NEEDS_DODGE_TARGET,
    "charm": Refusal.AWAITS_BLOW,
    "look-out": Refusal.AWAITS_BLOW,
}


def checked_move(text: str, state: State) -> Move:
    """The legal move that the text names, or an error that says why there is none."""
    move = read_move(text, state)
    if move not in legal_moves(state):
        raise why_illegal(state, move)
    return move


def why_illegal(state: State, move: Move) -> IllegalMove:
    return IllegalMove(_refusal(state, move), card=move.card)


def why_unplayable(state: State, card: Card) -> IllegalMove:
    """For a card in the hand that has no legal move."""
    return IllegalMove(_card_refusal(state, card) or _NEEDS.get(card.effect, Refusal.NO_ROOM), card=card)


def _refusal(state: State, move: Move) -> Refusal:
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
        case "step" | "draw" if not state.actions:
            return Refusal.NO_ACTIONS
        case "draw":
            return Refusal.NOTHING_TO_DRAW
        case "step":
            return _step_refusal(state, move)
    return _card_refusal(state, move.card) or _NEEDS.get(move.card.effect) or _laying_refusal(state, move)


def _card_refusal(state: State, card: Card) -> Refusal | None:
    if state.question == "interrupt":
        return Refusal.NO_ANSWER
    if state.question != "action":
        return _ASKED[state.question][1]
    if card.cost > state.actions:
        return Refusal.TOO_COSTLY if state.actions else Refusal.NO_ACTIONS
    if card.effect in ("machete", "dodge") and state.is_home(state.turn):
        return Refusal.HOME
    return None


def _step_refusal(state: State, move: Move) -> Refusal:
    if state.is_home(state.turn):
        return Refusal.HOME
    is_adjacent = state.cliff.grid.adjacent[state.at[state.turn]] >> move.cell & 1
    return Refusal.NOT_WALKABLE if is_adjacent else Refusal.NOT_ADJACENT


def _laying_refusal(state: State, move: Move) -> Refusal:
    cliff, card = state.cliff, move.card
    if not cliff.grid.holds(move.cell, card.width, card.height):
        return Refusal.OFF_BOARD
    cells = card.cells << move.cell
    if cells & cliff.grid.foot:
        return Refusal.ON_FOOT
    return Refusal.COVERS_CARD if cells & ~cliff.free else Refusal.WRECKS_CLIMBER
