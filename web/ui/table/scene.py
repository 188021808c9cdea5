"""What the table shows, and the acts that no scene can say. The cliff is data, and most other parts are HTML."""

from typing import Literal, NamedTuple

from game.rules.grid import Cell
from game.rules.variants import variant
from game.session.table.feats import Shown
from ui.board.scene import Board, Marks
from ui.core.buttons import Button, Node, Slider
from ui.core.commands import Command
from ui.core.html import NOTHING, Html


@variant
class Controls(NamedTuple):
    holder: Html = NOTHING  # whose hand it is, and their actions
    words: str = ""
    is_warning: bool = False
    news: Html = NOTHING  # shown below the words
    hand_label: str = ""
    hand: tuple[Node, ...] = ()
    buttons: tuple[Button, ...] = ()
    note: str = ""  # beside the buttons


@variant
class Curtain(NamedTuple):
    heading: Html = NOTHING
    slider: Slider | None = None
    buttons: tuple[Button, ...] = ()
    note: Html = NOTHING


@variant
class Ending(NamedTuple):
    result: Html
    chart: Html
    move: Html
    buttons: tuple[Button, ...]


@variant
class Verdict(NamedTuple):
    """How a puzzle or a second try has ended."""

    words: str
    buttons: tuple[Button, ...]


Dock = Controls | Curtain | Ending | Verdict


class LargeCard(NamedTuple):
    html: Html
    is_low: bool  # It lies over the half of the cliff that matters less just now.


class TableScene(NamedTuple):
    board: Board
    marks: Marks
    seats: tuple[Node, ...]
    piles: Html
    log: tuple[Node, ...]
    dock: Dock
    question: object | None  # It differs from one question to the next, and is None while there is nothing to answer.
    occasion: object = None  # who is asked, and what kind of question
    is_placing: bool = False  # A tap on a cell moves a card's ghost or lays the card, which can be undone.
    tools: frozenset[type[Command]] = frozenset()  # those of Hint, Undo, Redo and Give up that can be used
    goal: Html = NOTHING
    look: str = ""  # the cliff's colours, if they are not those of its own name
    hats: tuple[str, ...] = ()  # by seat
    spoken: tuple[Node, ...] = ()
    large_card: LargeCard | None = None
    finale: Html = NOTHING  # It takes the cliff's place.
    is_moving: bool = False  # Animations are changing the board, so it must not be redrawn.
    kind: Literal["", "puzzle", "review"] = ""  # for a layout of its own

    @property
    def name(self) -> Literal["table", "curtain", "over"]:
        """Which face the table has. A curtain counts as one only while somebody can lift it."""
        if isinstance(self.dock, Curtain) and self.dock.slider:
            return "curtain"
        return "over" if isinstance(self.dock, Ending) else "table"


@variant
class BeginMove(NamedTuple):
    """A move has been made from this board. End every animation and show the board, ready to animate the move."""

    board: Board


@variant
class Animate(NamedTuple):
    event: Shown
    card_held_up: Html


@variant
class FocusCell(NamedTuple):
    cell: Cell


@variant
class ClearTypedMove(NamedTuple): ...
