"""Checking a move, and saying why it is not legal.

`legal` decides which moves are, apart from those of the table. This module finds the words.
"""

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
    MUST_START = "first choose where to start"
    MUST_ACT = "now you can step, draw, play a card or end your turn"
    MUST_INTERRUPT = "first defend yourself, or take the hit"
    MUST_STOP = "first choose where to get off"
    MUST_STEER = "first choose which way your hazard goes"
    MUST_RETIRE = "first remove one of your four traps"
    MUST_TRAP = "first put the new trap on one of the nearest places above the climber"
    MUST_DISCARD = "first throw cards away until you have 7"
    BAD_START = "start on the ground, to the right of the last climber, and leave room for everybody"
    NOT_IN_HAND = "you have no {card}"
    NO_ACTIONS = "you have no actions left"
    TOO_COSTLY = "you do not have enough actions left for {card}"
    NOT_BEHIND = "you can play {card} only when somebody is higher than you"
    NOTHING_TO_DRAW = "there are no cards to draw"
    HOME = "you are at the top already"
    NOT_ADJACENT = "you can step only one square up, down, left or right"
    NOT_WALKABLE = "you cannot stand there. Lay a path first, or go another way"
    OFF_BOARD = "the whole card must be on the cliff"
    ON_FOOT = "cards cannot go on the ground"
    COVERS_CARD = "it does not fit: part of it would cover a card or a hazard"
    COVERS_TERRAIN = "{card} cannot go on rock, a shelf, water or wind"
    WRECKS_CLIMBER = "there it would break a card that somebody stands on"
    NO_ROOM = "there is no room on the cliff for {card}"
    NO_HANDHOLDS = "this game has no handholds"
    NO_HOLD_THERE = "a handhold goes on the empty square above you, or beside you if that one is taken"
    NO_OFFERING_PLACE = "you must stand on an Offering Place"
    ALREADY_OFFERED = "you can swap only one card in a turn"
    NO_ANSWER = "{card} cannot stop this attack"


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
    """Return the move if it is legal, or raise an `IllegalMove` that says why not.

    A move of the table is never listed. It is allowed at any moment of the game, unless its seat has given up.
    """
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
