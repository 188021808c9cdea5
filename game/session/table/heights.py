"""How high each climber stood, round by round."""

from itertools import pairwise

from game.session.table.session import Session


def heights(session: Session) -> dict[int, tuple[int, ...]]:
    """By round, each climber's row as it ended. The round before the first has the rows at the start."""
    views = [view for view in map(session.view, range(session.moves_made + 1)) if view.question != "start"]
    if not views:  # Somebody gave up before the first turn.
        return {0: (1,) * len(session.table.players), 1: (1,) * len(session.table.players)}
    ends = [view for view, following in pairwise(views) if following.round > view.round]
    by_round = {views[0].round - 1: views[0]} | {view.round: view for view in (*ends, views[-1])}
    return {round: tuple(view.cliff.grid.row(cell) + 1 for cell in view.at) for round, view in by_round.items()}
