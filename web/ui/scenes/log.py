"""The last lines of the log, which a large screen shows beside the cliff."""

from game.rules.moves import NOBODY, Seat
from game.session.table.session import Session
from game.session.table.story import story_of
from ui.drawing.markup import Html, Node, classes, head, tag
from ui.text.events import Line, line_of
from ui.text.wording import Wording

LATEST_MOVES = 24


def lines_of(wording: Wording, session: Session, moves: range, reader: Seat) -> list[Line]:
    return [line_of(wording.exact, event) for number in moves for event in story_of(session, number, reader)]


class LatestLines:
    """The last moves as everybody saw them. Each is put into words only once."""

    def __init__(self, wording: Wording, session: Session) -> None:
        self._wording = wording
        self._session = session
        self._told: dict[int, list[Node]] = {}

    def nodes(self, moves_made: int) -> tuple[Node, ...]:
        """The words of any later move are forgotten, as that move may have been undone."""
        numbers = range(max(moves_made - LATEST_MOVES, 0), moves_made)
        self._told = {number: self._told.get(number) or self._nodes_of(number) for number in numbers}
        return tuple([node for nodes in self._told.values() for node in nodes])

    def _nodes_of(self, number: int) -> list[Node]:
        return [
            Node((number, index), "li", {"class": classes(turn=line.is_heading)}, line_html(self._wording, line))
            for index, line in enumerate(lines_of(self._wording, self._session, range(number, number + 1), NOBODY))
        ]


def line_html(wording: Wording, line: Line) -> Html:
    return (head(wording.climbers[line.seat]) if line.seat != NOBODY else "") + tag("span", line.text)
