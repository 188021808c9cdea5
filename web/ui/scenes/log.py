"""The log: its last lines beside the cliff, and a page of it in a sheet."""

from game.rules.moves import NOBODY, Seat
from game.session.table.session import Session
from ui.commands.table import ShowLog
from ui.drawing.markup import Button, Html, Node, head, tag
from ui.scenes import Sheet
from ui.text.events import Line, lines
from ui.text.wording import Wording

LATEST_MOVES = 24
MOVES_ON_A_PAGE = 200


def lines_of(wording: Wording, session: Session, moves: range, reader: Seat) -> list[Line]:
    return [line for number in moves for line in lines(wording, session.events(number, reader))]


class LatestLines:
    """The last moves as everybody saw them. Each is put into words only once."""

    def __init__(self, wording: Wording, session: Session) -> None:
        self._wording = wording
        self._session = session
        self._told: dict[int, list[Node]] = {}

    def nodes(self, moves_made: int) -> tuple[Node, ...]:
        """What lay beyond is forgotten, as it may have been undone."""
        numbers = range(max(moves_made - LATEST_MOVES, 0), moves_made)
        self._told = {number: self._told.get(number) or self._nodes_of(number) for number in numbers}
        return tuple([node for nodes in self._told.values() for node in nodes])

    def _nodes_of(self, number: int) -> list[Node]:
        return [
            Node((number, index), "li", {"class": "turn" * line.is_heading}, _line_html(self._wording, line))
            for index, line in enumerate(lines(self._wording, self._session.events(number, NOBODY)))
        ]


def log_sheet(wording: Wording, session: Session, until: int) -> Sheet:
    say, viewer, end = wording.say, session.viewer, until or session.moves_made
    start = max(end - MOVES_ON_A_PAGE, 0)
    unseen = session.news_from(viewer) + 1
    items = ""
    for number in range(start, end):
        items += tag("li", say("play.since"), "since") * (number == unseen)
        for line in lines(wording, session.events(number, viewer)):
            items += f'<li class="{"turn" * line.is_heading}">{_line_html(wording, line)}</li>'
    body = Button(ShowLog(start), say("play.earlier")).html * (start > 0)
    body += f'<ol class="log">{items}</ol>' if items else tag("p", say("play.no_story"))
    later = ShowLog(min(end + MOVES_ON_A_PAGE, session.moves_made))
    return Sheet(say("page.log"), body + Button(later, say("play.later")).html * (end < session.moves_made), "", True)


def _line_html(wording: Wording, line: Line) -> Html:
    return (head(wording.climbers[line.seat]) if line.seat != NOBODY else "") + tag("span", line.text)
