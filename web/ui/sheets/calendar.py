"""A month of daily climbs."""

from datetime import date, timedelta
from html import escape

from game.session.modes import daily
from game.session.modes.daily import Attempt
from ui.commands.general import Leaf, Play
from ui.context import Context
from ui.drawing.markup import Button, Html, sends, tag
from ui.drawing.units import icon
from ui.scenes import Sheet
from ui.text.stars import stars_html

EARLIEST = date(2000, 1, 1)  # month that can be shown
WEEK = 7
WEEKS = 6  # Every month gets as many rows, so that the arrows do not move.


def sheet(context: Context, argument: str) -> Sheet:
    say, device = context.say, context.device
    today, made = device.today(), daily.attempts(device.store)
    first = max(min(daily.read_day(argument) or today, today).replace(day=1), EARLIEST)
    monday, following = first - timedelta(first.weekday()), (first + timedelta(31)).replace(day=1)
    days = [monday + timedelta(number) for number in range(WEEK * WEEKS)]
    back = Button(Leaf("calendar", str(first - timedelta(1))), say("daily.earlier"), "tool", icon("previous")).html
    on = Button(Leaf("calendar", str(following)), say("daily.later"), "tool", icon("next")).html
    month = tag("h3", device.day_text(say.code, first, "month"))
    if first == EARLIEST:
        back = "<span></span>"
    body = f'<div class="month">{back}{month}{on if following <= today else ""}</div>'
    cells = "".join(tag("small", device.day_text(say.code, day, "weekday")) for day in days[:WEEK])
    for day in days:
        if day.month != first.month or day > today:
            cells += tag("span", str(day.day) if day.month == first.month else "")
        else:
            cells += _day(context, day, made.get(day), day == today)
    streak, longest = daily.streaks(made, today)
    body += f'<div class="calendar">{cells}</div>{tag("b", say("daily.streaks", streak=streak, longest=longest))}'
    return Sheet(say("page.daily"), body + tag("small", say("daily.rules")))


def _day(context: Context, day: date, attempt: Attempt | None, is_today: bool) -> Html:
    say, device, mark = context.say, context.device, ""
    if attempt:
        mark = stars_html(say, attempt.stars) if attempt.is_over else tag("small", "…")
    title = escape(device.day_text(say.code, day, "day"))
    css_class = "main" if is_today else "quiet"
    command = sends(Play("daily", str(day)))
    return f'<button type="button" class="{css_class}" title="{title}" {command}>{day.day} {mark}</button>'
