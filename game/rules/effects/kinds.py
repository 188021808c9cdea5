"""The kinds of effect, as abstract classes, so that an effect which lacks a method cannot be instantiated."""

from abc import ABC, abstractmethod

from game.rules.agenda import Aim, Blow
from game.rules.cards import Card, Kind
from game.rules.events import Events
from game.rules.moves import Move, Seat
from game.rules.state import State


class Effect(ABC):
    kind: Kind  # of the cards that may have it
    may_be_trap = False
    has_reach = False  # If true, a card's `reach` says how far from the climber it works (D43).


class Trick(Effect):
    """The effect of an event or an interrupt: a card that is played and discarded, not laid."""

    kind: Kind = "event"
    needs_climber = False  # If true, `uses` has none for a player who is home, and the refusal says so (D24).

    def __init__(self, *, words: str, refusal: str) -> None:
        self.words = words  # what follows `play CARD`, of: cell, target, seat, direction
        self.refusal = refusal  # why a card with no use cannot be played

    @abstractmethod
    def uses(self, state: State, card: Card) -> list[Move]:
        """Every legal way to play the card in its holder's action phase, whether or not they can pay for it."""

    @abstractmethod
    def play(self, state: State, move: Move, events: Events) -> None:
        """Carry out the effect. The card has already been paid for and discarded."""


class Aimed(Trick):
    """A blow at one player, who may interrupt before it strikes (D16)."""

    is_foreseeable = True  # whether its result can be worked out from a view

    @abstractmethod
    def can_affect(self, state: State, victim: Seat) -> bool: ...

    @abstractmethod
    def strike(self, state: State, aim: Aim, events: Events) -> None: ...

    def uses(self, state: State, card: Card) -> list[Move]:
        moves = []
        for move in state.ruleset.deck.aims[card][len(state.at)][state.turn]:
            if self.can_affect(state, move.seat):
                moves.append(move)
        return moves

    def play(self, state: State, move: Move, events: Events) -> None:
        state.do_next(Aim(move.card, state.turn, move.seat, move.direction))


class Guard(Trick):
    """An interrupt, which can answer a blow. When it does, `play` finds the blow still first on the agenda."""

    kind: Kind = "interrupt"

    @abstractmethod
    def answers(self, state: State, seat: Seat, card: Card, blow: Blow) -> list[Move]: ...
