"""The ways into the daily climb."""

from ui.core.commands import Route
from ui.core.context import Context
from ui.core.effects import Effects, OpenSheet
from ui.core.feature import Feature
from ui.core.routes import ShowCalendar, SitDown
from ui.features.daily.commands import FRAGMENT, PlayDaily


def follow(context: Context, route: Route) -> Effects | None:
    match route:
        case PlayDaily(day):
            from ui.features.daily.climb import play_daily

            return play_daily(context, day)
        case SitDown(session) if session.record.daily:
            from ui.features.daily.climb import sit_down_to_daily

            return sit_down_to_daily(context, route)
        case ShowCalendar(day):
            from ui.features.daily.calendar import calendar_sheet

            return [OpenSheet(calendar_sheet(context, day))]
    return None


FEATURE = Feature(follow, fragments={FRAGMENT: PlayDaily})
