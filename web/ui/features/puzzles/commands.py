"""The commands of the puzzles."""

from ui.core.commands import Route


class PlayPuzzle(Route):
    id: str
    is_risky = True


class PlayHintedPuzzle(PlayPuzzle):
    """Begin it again, after a hint or a look at its solution."""


class ShowSolution(Route):
    id: str
    is_risky = True
