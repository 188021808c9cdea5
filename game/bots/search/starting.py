"""Where a bot starts. Every level but `random` does alike."""

from game.bots.evaluation.survey import surveyor_for
from game.rules.legal import legal_moves
from game.rules.moves import Move
from game.rules.shuffle import roll
from game.rules.state import State

ELBOW_ROOM = 3  # columns between racers
DETOUR = 2  # how many cells from its usual start a bot goes to save one action


def start_move(view: State, rng: int) -> Move:
    """Choose a starting cell with a short way up, near the middle.

    A team starts side by side, to share its paths. Racers keep apart, since a neighbour takes the paths that one lays.
    """
    columns, players = view.cliff.grid.columns, len(view.at)
    spacing = min(columns / players, ELBOW_ROOM) if view.ruleset.mode == "race" else 1
    whim = roll(rng, 10)[0] / 10 - 0.45
    if view.to_act:
        wanted = view.at[view.to_act - 1] + spacing + whim
    else:
        wanted = (columns - 1 - (players - 1) * spacing) / 2 + 2 * whim
    distances = surveyor_for(view.ruleset).survey(view.cliff).now
    return min(legal_moves(view), key=lambda move: abs(move.cell - wanted) + distances.of(move.cell) * DETOUR)
