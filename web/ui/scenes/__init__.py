"""What to show. A screen's view makes a scene, and the widgets draw what differs from the last one.

A scene is a tuple of values that never change. The cliff is given as data, and most other parts as finished HTML.
"""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from game.rules.cliff import Cliff, Piece
from game.rules.events import Prize
from game.rules.grid import Cell
from game.rules.moves import Seat
from ui.commands import Command
from ui.drawing.markup import Button, Html, Node, Slider
from ui.stray_taps import SecondTap


class Board(NamedTuple):
    cliff: Cliff
    climbers: tuple[str, ...]
    at: tuple[Cell, ...]
    home: Cell  # the cell that is kept in view, and gets the focus if that is lost
    prizes: Mapping[Cell, Prize]
    winners: tuple[Seat, ...] = ()  # They cheer on a cleared cliff, at the treasure if they have reached the summit.


class Marks(NamedTuple):
    labels: Mapping[Cell, str]
    classes: Mapping[Cell, str] = {}
    traces: Html = ""
    forecast: Html = ""
    preview: Html = ""
    ghost: Piece | None = None
    ghost_fits: bool = True
    fanned: frozenset[Seat] = frozenset()  # rivals on one cell, moved apart so that each can be tapped
    second_tap: SecondTap = ""


class Controls(NamedTuple):
    holder: Html = ""  # whose hand it is, and their actions
    words: str = ""
    is_warning: bool = False
    news: Html = ""  # shown in place of the words
    hand_label: str = ""
    hand: tuple[Node, ...] = ()
    buttons: tuple[Button, ...] = ()
    note: str = ""  # beside the buttons


class Curtain(NamedTuple):
    heading: Html = ""
    slider: Slider | None = None
    buttons: tuple[Button, ...] = ()
    note: Html = ""


class Ending(NamedTuple):
    result: Html
    chart: Html
    move: Html
    buttons: tuple[Button, ...]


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
    tools: frozenset[type[Command]] = frozenset()  # those of Hint, Undo, Redo and Give up that can be used
    goal: Html = ""
    look: str = ""  # the cliff's colours, if they are not those of its own name
    hats: tuple[str, ...] = ()  # by seat
    spoken: tuple[Node, ...] = ()
    large_card: LargeCard | None = None
    is_moving: bool = False  # Animations are changing the board, so it must not be redrawn.
    kind: Literal["", "puzzle", "review"] = ""  # for a layout of its own

    @property
    def name(self) -> Literal["table", "curtain", "over"]:
        """A curtain counts as one only while somebody can lift it."""
        if isinstance(self.dock, Curtain) and self.dock.slider:
            return "curtain"
        return "over" if isinstance(self.dock, Ending) else "table"


class StartScene(NamedTuple):
    resume: Html = ""
    own_deck: Html = ""
    daily: Html = ""
    offer: Html = ""  # to keep the player's progress safe, or to bring it into the installed app
    is_setting_up: bool = False

    @property
    def name(self) -> Literal["start"]:
        return "start"


class MapScene(NamedTuple):
    head: Html
    regions: Html

    @property
    def name(self) -> Literal["map"]:
        return "map"


class EditorParts(NamedTuple):
    head: Html
    preview: Html
    flaws: Html
    form: Html
    results: Html
    foot: Html


class EditorScene(NamedTuple):
    page: int  # When it changes, the editor is scrolled to its top.
    parts: EditorParts
    values: Mapping[str, str | bool]  # by the id of a field
    typed_in: str = ""  # the field that is being typed in, and so keeps what it holds
    in_view: str = ""  # the field that undo has changed, which is scrolled to

    @property
    def name(self) -> Literal["editor"]:
        return "editor"


class Sheet(NamedTuple):
    title: str
    body: Html
    status: str = ""
    starts_at_end: bool = False
    offer: Command | None = None  # for `AcceptOffer`, when a command cannot be written on a button
    text: str = ""  # to be copied or shared; for a picture, its address
    once_passed_on: Command | None = None  # It is sent when the text has been copied or shared.
    is_secret: bool = False  # It shows what only the holder may know, so it closes when their hand is covered.


Scene = TableScene | StartScene | MapScene | EditorScene
Dialog = Sheet | Literal["menu"]


class Picture(NamedTuple):
    """All that is on the page."""

    scene: Scene
    dialog: Dialog | None
    is_busy: bool
    warning: Html  # It stands for as long as the store is in trouble.
