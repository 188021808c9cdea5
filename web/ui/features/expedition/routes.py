"""The ways into the expedition."""

from ui.core.commands import Route
from ui.core.context import Context
from ui.core.effects import Effects, OpenScreen, OpenSheet
from ui.core.feature import Feature
from ui.core.routes import SitDown, ToMap
from ui.features.expedition.commands import AskToRestart, EnterExpedition, PlayClimb, ShowClimb


def follow(context: Context, route: Route) -> Effects | None:
    match route:
        case EnterExpedition():
            from ui.features.expedition.map import enter

            return enter(context)
        case ToMap():
            from ui.features.expedition.map import MapScreen

            return [OpenScreen(MapScreen(context))]
        case PlayClimb(id, company):
            from ui.features.expedition.climb import play_climb

            return play_climb(context, id, company)
        case ShowClimb(id):
            from game.session.modes.expedition import climbs
            from ui.features.expedition.company import climb_sheet

            return [OpenSheet(climb_sheet(context, climbs()[id]))]
        case AskToRestart(id, company):
            from game.session.modes.expedition import climbs
            from ui.features.expedition.company import restart_sheet

            return [OpenSheet(restart_sheet(context.say, climbs()[id], company))]
        case SitDown(session) if session.record.climb:
            from ui.features.expedition.climb import sit_down_to_climb

            return sit_down_to_climb(context, route)
    return None


FEATURE = Feature(follow, fragments={"#expedition": lambda _: EnterExpedition()})
