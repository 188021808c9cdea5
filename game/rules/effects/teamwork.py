"""The events that need a teammate. They are dealt only to a team of two or more (D44)."""

from game.rules.cards import Card
from game.rules.climbing import arrive
from game.rules.effects.kinds import Trick
from game.rules.events import Events, Spurred, Went
from game.rules.moves import Move, Seat
from game.rules.state import State

HIGH_FIVE_ACTIONS = 2


def _teammates_near(state: State, card: Card) -> list[Seat]:
    if state.ruleset.mode == "race":
        return []
    grid, here = state.cliff.grid, state.at[state.turn]
    return [seat for seat in state.rivals() if grid.steps_between(here, state.at[seat]) <= card.reach]


class HelpingHand(Trick):
    """Pulls a teammate up to the player's own cell."""

    has_reach = True

    def __init__(self) -> None:
        super().__init__(words="seat", refusal="{card} needs a friend who is lower than you, and close enough")

    def uses(self, state: State, card: Card) -> list[Move]:
        row, here = state.cliff.grid.row, state.at[state.turn]
        if not state.cliff.walkable >> here & 1:  # Under a climber who is home, the path may have gone.
            return []
        return [
            Move("play", card, seat=seat) for seat in _teammates_near(state, card) if row(state.at[seat]) < row(here)
        ]

    def play(self, state: State, move: Move, events: Events) -> None:
        here = state.at[state.turn]
        events.append(Went(move.seat, "pull", (state.at[move.seat], here)))
        arrive(state, move.seat, here, events)


class HighFive(Trick):
    """Gives more actions to a player who has a teammate near."""

    has_reach = True

    def __init__(self) -> None:
        super().__init__(words="", refusal="{card} needs a friend who is close enough")

    def uses(self, state: State, card: Card) -> list[Move]:
        return [Move("play", card)] if _teammates_near(state, card) else []

    def play(self, state: State, move: Move, events: Events) -> None:
        state.actions += HIGH_FIVE_ACTIONS
        events.append(Spurred(state.turn, "high_five", HIGH_FIVE_ACTIONS))
