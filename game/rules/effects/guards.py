"""The effects of the interrupt cards, which answer a blow."""

from game.rules.agenda import Aim, Blow, MoveHazard
from game.rules.blows import pending_blow, victims
from game.rules.cards import Card
from game.rules.climbing import step, steps_open_to
from game.rules.effects.kinds import Guard
from game.rules.events import Events, Handled
from game.rules.moves import Move, Seat
from game.rules.piles import remove_piece
from game.rules.state import State


class Dodge(Guard):
    needs_climber = True

    def __init__(self) -> None:
        super().__init__(words="cell", refusal="{card} needs a square next to you that you can stand on")

    def uses(self, state: State, card: Card) -> list[Move]:
        return state.ruleset.deck.plays[card][steps_open_to(state, state.turn)]

    def answers(self, state: State, seat: Seat, card: Card, blow: Blow) -> list[Move]:
        if not isinstance(blow, MoveHazard) or seat not in victims(state, blow):
            return []
        return state.ruleset.deck.plays[card][steps_open_to(state, seat)]

    def play(self, state: State, move: Move, events: Events) -> None:
        step(state, state.to_act, move.cell, events)


class LookOut(Guard):
    def __init__(self) -> None:
        super().__init__(words="", refusal="keep {card} until there is an attack to stop")

    def uses(self, state: State, card: Card) -> list[Move]:
        return []

    def answers(self, state: State, seat: Seat, card: Card, blow: Blow) -> list[Move]:
        return [Move("play", card)]

    def play(self, state: State, move: Move, events: Events) -> None:
        blow = pending_blow(state)
        state.take_task()
        if isinstance(blow, Aim):
            events.append(Handled(state.to_act, "cancelled", blow.card))
        else:
            remove_piece(state, state.cliff.hazard(blow.serial), "warded", events)


class Charm(LookOut):
    """Works like Look Out!, but only against a blow that would hit its holder."""

    def answers(self, state: State, seat: Seat, card: Card, blow: Blow) -> list[Move]:
        return super().answers(state, seat, card, blow) if seat in victims(state, blow) else []
