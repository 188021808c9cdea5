"""The log: its last lines, which a large screen shows beside the cliff, and all of it, a page at a time."""

from game.rules.moves import NOBODY, Seat
from game.session.table.session import Session
from game.session.table.story import story_of
from ui.core.buttons import Button, Node
from ui.core.html import Html, classes, head, joined, tag
from ui.core.sheets import Sheet
from ui.table.commands import ShowLog
from ui.words.events import Line, line_of
from ui.words.wording import Wording

LATEST_MOVES = 24
MOVES_ON_A_PAGE = 200


def lines_of(wording: Wording, session: Session, moves: range, reader: Seat) -> list[Line]:
    return [line_of(wording.exact, event) for number in moves for event in story_of(session, number, reader)]


class LatestLines:
    """The last moves as everybody saw them. Each is put into words only once."""

    def __init__(self, wording: Wording, session: Session) -> None:
        self._wording = wording
        self._session = session
        self._told: dict[int, list[Node]] = {}

    def nodes(self, moves_made: int) -> tuple[Node, ...]:
        """The last lines after so many moves. Those of any later move are forgotten, as it may have been undone."""
        numbers = range(max(moves_made - LATEST_MOVES, 0), moves_made)
        self._told = {number: self._told.get(number) or self._nodes_of(number) for number in numbers}
        return tuple([node for nodes in self._told.values() for node in nodes])

    def _nodes_of(self, number: int) -> list[Node]:
        return [
            Node((number, index), "li", {"class": classes(turn=line.is_heading)}, line_html(self._wording, line))
            for index, line in enumerate(lines_of(self._wording, self._session, range(number, number + 1), NOBODY))
        ]


def line_html(wording: Wording, line: Line) -> Html:
    return joined(head(wording.climbers[line.seat]) if line.seat != NOBODY else "", tag("span", line.text))


def log_sheet(wording: Wording, session: Session, until: int) -> Sheet:
    """A page of the log as the holder saw it, so it names the cards that they drew."""
    say, viewer, end = wording.say, session.curtain.viewer, until or session.moves_made
    start = max(end - MOVES_ON_A_PAGE, 0)
    first_unseen = session.news_from(viewer) + 1
    items = []
    for number in range(start, end):
        if number == first_unseen:
            items.append(tag("li", say("play.since"), class_="since"))
        for line in lines_of(wording, session, range(number, number + 1), viewer):
            items.append(tag("li", line_html(wording, line), class_=classes(turn=line.is_heading)))
    body = joined(Button(ShowLog(start), say("play.earlier")) if start > 0 else "")
    body += tag("ol", *items, class_="log") if items else tag("p", say("play.no_story"))
    if end < session.moves_made:
        body += Button(ShowLog(min(end + MOVES_ON_A_PAGE, session.moves_made)), say("play.later"))
    return Sheet(say("page.log"), body, starts_at_end=True, is_secret=viewer != NOBODY)
