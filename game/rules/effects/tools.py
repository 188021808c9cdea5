"""The events that work on cards."""

from abc import abstractmethod

from game.rules.cards import Card, without
from game.rules.cliff import Piece, named_piece
from game.rules.effects.kinds import Trick
from game.rules.events import Events, Handled, Petrified
from game.rules.moves import NOBODY, Move
from game.rules.piles import give, remove_piece
from game.rules.state import State


class OnPiece(Trick):
    """An event that is used on a card that lies on the cliff."""

    @abstractmethod
    def targets(self, state: State, card: Card) -> list[Piece]:
        """The pieces that the card can be used on. Hazards are listed oldest first."""

    def uses(self, state: State, card: Card) -> list[Move]:
        targets = self.targets(state, card)
        if not targets:
            return []
        return list(dict.fromkeys([Move("play", card, piece.corner, piece.card.whole) for piece in targets]))


class Machete(OnPiece):
    needs_climber = has_reach = True

    def __init__(self) -> None:
        refusal = "{card} needs a card close by that nobody stands on"
        super().__init__(words="target cell", refusal=refusal)

    def targets(self, state: State, card: Card) -> list[Piece]:
        cliff = state.cliff
        here = state.at[state.turn]
        near = cliff.grid.adjacent[here] if card.reach == 1 else cliff.grid.within(here, card.reach)
        if not near & (cliff.built | cliff.covered) or state.is_home(state.turn):  # D24
            return []
        climbers = state.exposed_cells()
        fixtures = [piece for piece in cliff.fixtures if piece.cells & near and not piece.cells & climbers]
        return fixtures + [hazard for hazard in cliff.hazards if hazard.cells & near]

    def play(self, state: State, move: Move, events: Events) -> None:
        remove_piece(state, named_piece(move, self.targets(state, move.card)), "cut", events)


class Petrify(OnPiece):
    def __init__(self) -> None:
        super().__init__(words="target cell", refusal="{card} needs a moving hazard")

    def targets(self, state: State, card: Card) -> list[Piece]:
        return state.cliff.marked if state.cliff.hazards else []

    def play(self, state: State, move: Move, events: Events) -> None:
        statue = named_piece(move, self.targets(state, move.card))._replace(owner=NOBODY)
        state.cliff = state.cliff.updating(statue)
        events.append(Petrified(statue))


class Backpack(Trick):
    def __init__(self) -> None:
        super().__init__(words="target", refusal="{card} needs a used card to take back")

    def uses(self, state: State, card: Card) -> list[Move]:
        wanted = (other for other in dict.fromkeys(state.discard) if other.effect != card.effect)
        return [Move("play", card, target=other) for other in wanted]

    def play(self, state: State, move: Move, events: Events) -> None:
        state.discard = without(state.discard, move.target)
        give(state, state.turn, move.target)
        events.append(Handled(state.turn, "fetched", move.target))
