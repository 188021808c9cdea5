"""Looking back at a game."""

from itertools import pairwise

from game.rules.state import State
from game.table.sitting import Sitting


def states_of(sitting: Sitting) -> list[State]:
    """The start, and the state after each move."""
    return [sitting.first_state, *(step.state for step in sitting.steps)]


def heights(sitting: Sitting) -> dict[int, tuple[int, ...]]:
    """By round, each climber's row as it ended. The round before the first has the rows at the start."""
    states = [state for state in states_of(sitting) if state.question != "start"]
    ends = [state for state, following in pairwise(states) if following.round > state.round]
    by_round = {states[0].round - 1: states[0]} | {state.round: state for state in (*ends, states[-1])}
    return {round: tuple(state.cliff.grid.row(cell) + 1 for cell in state.at) for round, state in by_round.items()}
