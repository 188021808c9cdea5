"""The cards that are aimed at a player."""

from game.rules.agenda import Aim, Fall
from game.rules.cards import Card
from game.rules.climbing import arrive, fall
from game.rules.effects.kinds import Aimed
from game.rules.events import Events, Stole, Troubled, Went
from game.rules.grid import SIDEWAYS
from game.rules.moves import Move, Seat
from game.rules.piles import give, take
from game.rules.shuffle import roll
from game.rules.state import State, replaced


class Slip(Aimed):
    may_be_trap = True

    def __init__(self) -> None:
        super().__init__(words="seat", refusal="{card} needs another player who is above the ground")

    def can_affect(self, state: State, victim: Seat) -> bool:
        return state.is_exposed(victim)

    def strike(self, state: State, aim: Aim, events: Events) -> None:
        fall(state, Fall(aim.victim, aim.card, aim.by), events)


class Trouble(Aimed):
    may_be_trap = True

    def __init__(self) -> None:
        super().__init__(words="seat", refusal="{card} needs somebody who is not slowed down already")

    def can_affect(self, state: State, victim: Seat) -> bool:
        return not (state.troubled[victim] or state.is_out(victim))

    def strike(self, state: State, aim: Aim, events: Events) -> None:
        state.troubled = replaced(state.troubled, aim.victim, True)
        events.append(Troubled(aim.victim))


class Thief(Aimed):
    is_foreseeable = False

    def __init__(self) -> None:
        super().__init__(words="seat", refusal="{card} needs another player who has cards")

    def can_affect(self, state: State, victim: Seat) -> bool:
        return bool(state.hands[victim])

    def strike(self, state: State, aim: Aim, events: Events) -> None:
        hand = state.hands[aim.victim]
        index, state.rng = roll(state.rng, len(hand))
        take(state, aim.victim, hand[index])
        give(state, aim.by, hand[index])
        events.append(Stole(aim.by, aim.victim, hand[index]))


class Club(Aimed):
    has_reach = True

    def __init__(self) -> None:
        refusal = "{card} needs somebody close enough, above the ground"
        super().__init__(words="seat direction", refusal=refusal)

    def can_affect(self, state: State, victim: Seat) -> bool:
        return state.is_exposed(victim)

    def uses(self, state: State, card: Card) -> list[Move]:
        if not (aims := Aimed.uses(self, state, card)):
            return aims
        grid = state.cliff.grid
        return [
            Move("play", card, seat=move.seat, direction=side)
            for move in aims
            if grid.steps_between(state.at[state.turn], state.at[move.seat]) <= card.reach
            for side in SIDEWAYS
            if grid.holds(state.at[move.seat] + grid.offsets[side])
        ]

    def strike(self, state: State, aim: Aim, events: Events) -> None:
        assert aim.direction
        origin = state.at[aim.victim]
        cell = origin + state.cliff.grid.offsets[aim.direction]
        events.append(Went(aim.victim, "push", (origin, cell)))
        if state.cliff.walkable >> cell & 1:
            arrive(state, aim.victim, cell, events)
        else:
            state.at = replaced(state.at, aim.victim, cell)
            fall(state, Fall(aim.victim, aim.card, aim.by), events)
