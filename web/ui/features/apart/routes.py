"""The ways in. Any game that no other feature has claimed may go apart, so this one is the last in the app's list."""

from ui.core.commands import Route
from ui.core.context import Context
from ui.core.effects import Effects
from ui.core.feature import Feature
from ui.core.routes import ReceiveGame, SitDown


def follow(context: Context, route: Route) -> Effects | None:
    match route:
        case SitDown():
            from ui.features.apart.screen import sit_down_to_free_play

            return sit_down_to_free_play(context, route)
        case ReceiveGame(arrival):
            from ui.features.apart.receiving import receive_game

            return receive_game(context, arrival)
    return None


FEATURE = Feature(follow)
