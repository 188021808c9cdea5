"""The record: wins and losses, the expedition, the daily streak and the puzzles."""

from html import escape

from game.session.modes import daily
from game.session.modes.expedition import climbs
from game.session.modes.journey import Journey
from game.session.modes.puzzles import puzzles
from game.session.storage.progress import solved_puzzles
from game.session.storage.results import tallies
from ui.commands.general import Go, Show
from ui.context import Context
from ui.drawing.markup import Button, group, head, tag
from ui.drawing.units import icon
from ui.scenes import Sheet
from ui.sheets.saves import backup_buttons, tabs
from ui.text.wording import player_name


def sheet(context: Context, _: str) -> Sheet:
    say, store = context.say, context.store
    made = daily.attempts(store)
    streak, longest = daily.streaks(made, context.device.today())
    stars = sum(attempt.stars for attempt in made.values())
    solved = len(puzzles().keys() & solved_puzzles(store))
    body = tabs(say, is_record=True) + group(
        "stack",
        Button(
            Go("map"), say("record.expedition", stars=Journey(store).count(climbs().values())), "quiet", icon("flag")
        ),
        Button(
            Show("calendar"),
            say("record.daily", streak=streak, longest=longest, stars=stars),
            "quiet",
            icon("calendar"),
        ),
        Button(Show("puzzles"), say("record.puzzles", solved=solved, count=len(puzzles())), "quiet", icon("puzzle")),
    )
    people = tallies(store)
    for player, rows in people.items():
        body += f'<table class="tallies"><tr><th>{head(player.climber)}{escape(player_name(say, player))}</th>'
        body += f"{tag('th', say('record.wins'))}{tag('th', say('record.losses'))}</tr>"
        for mode, level, wins, losses in rows:
            kind = [say(f"page.{mode}")]
            if level:
                kind.append(say(f"page.{level}"))
            elif mode == "race":
                kind.append(say("record.people"))
            body += f"<tr>{tag('td', ' · '.join(kind))}<td>{wins}</td><td>{losses}</td></tr>"
        body += "</table>"
    body += tag("small", say("record.note" if people else "record.empty"))
    return Sheet(say("record.title"), body + backup_buttons(say))
