"""A month of daily climbs."""

from datetime import date, timedelta

from game.session.modes import daily
from game.session.modes.daily import Attempt
from ui.core.buttons import Button, button, group, pager
from ui.core.context import Context
from ui.core.html import NOTHING, Html, icon, tag
from ui.core.sheets import Sheet
from ui.features.daily.commands import PlayDaily, TurnMonth
from ui.words.stars import stars_html

EARLIEST = date(2000, 1, 1)  # month that can be shown
WEEK = 7
WEEKS = 6  # Every month gets as many rows, so that the arrows do not move.


def calendar_sheet(context: Context, wanted: str) -> Sheet:
    say, device = context.say, context.device
    today, made = device.today(), daily.attempts(device.store)
    first = max(min(daily.read_day(wanted) or today, today).replace(day=1), EARLIEST)
    monday, following = first - timedelta(first.weekday()), (first + timedelta(31)).replace(day=1)
    days = [monday + timedelta(number) for number in range(WEEK * WEEKS)]
    back = Button(TurnMonth(str(first - timedelta(1))), say("daily.earlier"), "tool", icon("previous"))
    on = Button(TurnMonth(str(following)), say("daily.later"), "tool", icon("next"))
    body = pager(
        device.day_text(say.code, first, "month"),
        back if first > EARLIEST else None,
        on if following <= today else None,
    )
    cells = [tag("small", device.day_text(say.code, day, "weekday")) for day in days[:WEEK]]
    for day in days:
        if day.month != first.month or day > today:
            cells.append(tag("span", str(day.day) if day.month == first.month else ""))
        else:
            cells.append(_day(context, day, made.get(day), day == today))
    streak, longest = daily.streaks(made, today)
    body += group("calendar", *cells) + tag("b", say("daily.streaks", streak=streak, longest=longest))
    return Sheet(say("page.daily"), body + tag("small", say("daily.rules")))


def _day(context: Context, day: date, attempt: Attempt | None, is_today: bool) -> Html:
    say, mark = context.say, NOTHING
    if attempt:
        mark = stars_html(say, attempt.stars) if attempt.is_over else tag("small", "…")
    title = context.device.day_text(say.code, day, "day")
    return button(PlayDaily(str(day)), f"{day.day} ", mark, class_="main" if is_today else "quiet", title=title)
