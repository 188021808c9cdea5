"""The commands of the daily climb."""

from ui.core.commands import Route
from ui.core.routes import ShowCalendar

FRAGMENT = "#daily"  # It may be followed by "=" and a date.


class PlayDaily(Route):
    day: str = ""  # as somebody may have typed it; none means today
    is_risky = True


class TurnMonth(ShowCalendar):
    may_repeat = True
