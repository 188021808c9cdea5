"""A month of daily climbs."""

from datetime import date, timedelta
from html import escape

from game.session.modes import daily
from game.session.modes.daily import Attempt
from ui.commands.general import Go, Leaf
from ui.drawing.markup import Button, Html, sends, tag
from ui.drawing.units import icon
from ui.ports import Device
from ui.scenes import Sheet
from ui.text.language import Language
from ui.text.stars import stars_html

WEEK = 7
WEEKS = 6  # always, so that the arrows stay under the finger


def sheet(say: Language, device: Device, argument: str) -> Sheet:
    today, made = device.today(), daily.attempts(device.store)
    first = min(daily.read_day(argument) or today, today).replace(day=1)
    monday, following = first - timedelta(first.weekday()), (first + timedelta(31)).replace(day=1)
    days = [monday + timedelta(number) for number in range(WEEK * WEEKS)]
    back = Button(Leaf("calendar", str(first - timedelta(1))), say("daily.earlier"), "tool", icon("previous")).html
    on = Button(Leaf("calendar", str(following)), say("daily.later"), "tool", icon("next")).html
    month = tag("h3", device.day_text(say.code, first, "month"))
    body = f'<div class="month">{back}{month}{on * (following <= today)}</div>'
    cells = "".join(tag("small", device.day_text(say.code, day, "weekday")) for day in days[:WEEK])
    for day in days:
        if day.month != first.month or day > today:
            cells += tag("span", str(day.day) * (day.month == first.month))
        else:
            cells += _day(say, device, day, made.get(day), day == today)
    streak, longest = daily.streaks(made, today)
    body += f'<div class="calendar">{cells}</div>{tag("b", say("daily.streaks", streak=streak, longest=longest))}'
    return Sheet(say("page.daily"), body + tag("small", say("daily.rules")))


def _day(say: Language, device: Device, day: date, attempt: Attempt | None, is_today: bool) -> Html:
    mark = ""
    if attempt:
        mark = stars_html(say, attempt.stars(daily.par_of(day))) if attempt.is_over else tag("small", "…")
    title = escape(device.day_text(say.code, day, "day"))
    css_class = "main" if is_today else "quiet"
    command = sends(Go("daily", str(day)))
    return f'<button type="button" class="{css_class}" title="{title}" {command}>{day.day} {mark}</button>'
