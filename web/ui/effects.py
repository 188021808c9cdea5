"""What a screen is, and the effects that it can return. `ui.app` carries them out, in their order."""

from collections.abc import Callable, Coroutine, Sequence
from typing import NamedTuple, Protocol

from game.rules.grid import Cell
from game.session.storage.slot import Slot
from game.session.table.feats import Shown
from game.session.table.session import Session
from ui.commands import Command
from ui.drawing.markup import Button, Html
from ui.ports import Device
from ui.scenes import Board, Scene, Sheet


class Screen(Protocol):
    @property
    def has_game(self) -> bool: ...
    @property
    def keeps_awake(self) -> bool: ...
    def begin(self) -> "Effects":
        """Called when it becomes the current screen, and again when the language changes."""

    def update(self, command: Command) -> "Effects":
        """A command that is not this screen's own is ignored."""

    def view(self) -> Scene: ...


class OpenScreen(NamedTuple):
    screen: Screen


class OpenSheet(NamedTuple):
    sheet: Sheet


class HideSecrets(NamedTuple):
    """The hand has been covered. Close a sheet that shows it, and empty the field for typed moves."""


class SaveGame(NamedTuple):
    slot: Slot
    session: Session


class Write(NamedTuple):
    """Make any other change to the store."""

    change: Callable[[], object]


class BeginMove(NamedTuple):
    """A move has been made from this board. End every animation and show the board, ready to animate the move."""

    board: Board


class Animate(NamedTuple):
    event: Shown
    card_held_up: Html
    then: Command
    haste: float = 1  # The next event need not wait for this one's end, but comes so many times sooner.


class Pause(NamedTuple):
    """A rest between animations. Like them, it takes no time for a player who prefers no motion."""

    seconds: float
    then: Command


class After(NamedTuple):
    seconds: float
    then: Command


class AskWorker(NamedTuple):
    job: str  # see `game.session.jobs.running`
    question: tuple[object, ...]
    then: Callable[[object], Command]  # It is given the job's answer.
    least_seconds: float = 0


class DropErrands(NamedTuple):
    """Forget each `Animate`, `Pause`, `After` and `AskWorker` that is under way, so that none of them ends late."""


class WaitFor(NamedTuple):
    """Do something slow that the player has asked for, in place of the last such thing. The screen goes on."""

    work: Callable[[Device], Coroutine[object, None, "Effects"]]
    is_opening: bool = False  # It opens a file or a link, so the player is told if it is dropped.


class WakeBots(NamedTuple): ...


class KeepStorage(NamedTuple):
    """Ask the browser not to delete what is stored."""


class KeepLink(NamedTuple):
    """Keep in the address the link that the screen came from. A new screen takes it out."""

    fragment: str


class Download(NamedTuple):
    text: str
    name: str = ""
    suffix: str = "json"


class Notify(NamedTuple):
    text: str
    button: Button | None = None


class FocusCell(NamedTuple):
    cell: Cell


class ClearTypedMove(NamedTuple): ...


class RereadSettings(NamedTuple): ...


# A command among the effects is handled when its turn comes, as if a player had sent it.
Effect = (
    Command | OpenScreen | OpenSheet | HideSecrets | SaveGame | Write | BeginMove | Animate | Pause | After | AskWorker
    | DropErrands | WaitFor | WakeBots | KeepStorage | KeepLink | Download | Notify | FocusCell | ClearTypedMove
    | RereadSettings
)  # fmt: skip
Effects = Sequence[Effect]
