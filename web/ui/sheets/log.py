"""The log, a page at a time."""

from game.rules.moves import NOBODY
from game.session.table.session import Session
from ui.commands.table import ShowLog
from ui.drawing.markup import Button, classes, tag
from ui.scenes import Sheet
from ui.scenes.log import line_html, lines_of
from ui.text.wording import Wording

MOVES_ON_A_PAGE = 200


def log_sheet(wording: Wording, session: Session, until: int) -> Sheet:
    """It is told as the holder saw it, so it names the cards that they drew."""
    say, viewer, end = wording.say, session.curtain.viewer, until or session.moves_made
    start = max(end - MOVES_ON_A_PAGE, 0)
    first_unseen = session.news_from(viewer) + 1
    items = ""
    for number in range(start, end):
        if number == first_unseen:
            items += tag("li", say("play.since"), "since")
        for line in lines_of(wording, session, range(number, number + 1), viewer):
            items += f'<li class="{classes(turn=line.is_heading)}">{line_html(wording, line)}</li>'
    body = Button(ShowLog(start), say("play.earlier")).html if start > 0 else ""
    body += f'<ol class="log">{items}</ol>' if items else tag("p", say("play.no_story"))
    if end < session.moves_made:
        body += Button(ShowLog(min(end + MOVES_ON_A_PAGE, session.moves_made)), say("play.later")).html
    return Sheet(say("page.log"), body, starts_at_end=True, is_secret=viewer != NOBODY)
