"""The record: wins and losses, the expedition, the daily streak and the puzzles."""

from game.session.modes import daily
from game.session.modes.expedition import climbs
from game.session.modes.journey import Journey
from game.session.modes.puzzles import puzzles
from game.session.storage.progress import solved_puzzles
from game.session.storage.results import tallies
from ui.core.buttons import Button, group
from ui.core.context import Context
from ui.core.html import head, icon, tag
from ui.core.routes import ShowCalendar, ShowPuzzles, ToMap
from ui.core.sheets import Sheet
from ui.features.history.games import tabs
from ui.words.wording import player_name


def record_sheet(context: Context) -> Sheet:
    say, store = context.say, context.store
    made = daily.attempts(store)
    streak, longest = daily.streaks(made, context.device.today())
    stars = sum(attempt.stars for attempt in made.values())
    solved = len(puzzles().keys() & solved_puzzles(store))
    body = tabs(say, is_record=True) + group(
        "stack",
        Button(ToMap(), say("record.expedition", stars=Journey(store).count(climbs().values())), "quiet", icon("flag")),
        Button(
            ShowCalendar(),
            say("record.daily", streak=streak, longest=longest, stars=stars),
            "quiet",
            icon("calendar"),
        ),
        Button(ShowPuzzles(), say("record.puzzles", solved=solved, count=len(puzzles())), "quiet", icon("puzzle")),
    )
    people = tallies(store)
    for player, rows in people.items():
        name = tag("th", head(player.climber), player_name(say, player))
        lines = [tag("tr", name, tag("th", say("record.wins")), tag("th", say("record.losses")))]
        for mode, level, wins, losses in rows:
            kind = [say(f"page.{mode}")]
            if level:
                kind.append(say(f"page.{level}"))
            elif mode == "race":
                kind.append(say("record.people"))
            lines.append(tag("tr", tag("td", " · ".join(kind)), tag("td", str(wins)), tag("td", str(losses))))
        body += tag("table", *lines, class_="tallies")
    body += tag("small", say("record.note" if people else "record.empty"))
    return Sheet(say("record.title"), body)
