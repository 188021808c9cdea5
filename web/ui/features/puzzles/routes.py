"""The ways to the puzzles."""

from ui.core.buttons import Button
from ui.core.commands import Route
from ui.core.context import Context
from ui.core.effects import Effects, OpenSheet
from ui.core.feature import Feature
from ui.core.html import icon
from ui.core.routes import ShowPuzzles
from ui.features.puzzles.commands import PlayHintedPuzzle, PlayPuzzle, ShowSolution


def follow(context: Context, route: Route) -> Effects | None:
    match route:
        case ShowPuzzles(idea):
            from ui.features.puzzles.sets import puzzles_sheet

            return [OpenSheet(puzzles_sheet(context, idea))]
        case PlayPuzzle(id):
            from ui.features.puzzles.puzzle import play_puzzle

            return play_puzzle(context, id, had_hint=isinstance(route, PlayHintedPuzzle))
        case ShowSolution(id):
            from ui.features.puzzles.solution import show_solution

            return show_solution(context, id)
    return None


FEATURE = Feature(
    follow, menu=lambda say: Button(ShowPuzzles(), say("page.puzzles"), picture=icon("puzzle"), id="puzzles")
)
