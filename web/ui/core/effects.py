"""What a screen is, and the effects that it can return. `ui.app` carries them out, in their order."""

from collections.abc import Callable, Coroutine, Sequence
from typing import NamedTuple, Protocol

from game.rules.variants import variant
from game.session.storage.slot import Slot
from game.session.table.session import Session
from ui.core.buttons import Button
from ui.core.commands import Command
from ui.core.ports import Device
from ui.core.scenes import Scene
from ui.core.sheets import Sheet


class Screen(Protocol):
    @property
    def has_game(self) -> bool: ...
    @property
    def keeps_awake(self) -> bool: ...
    def begin(self) -> "Effects":
        """Called when it becomes the current screen, and again when the language changes."""

    def update(self, command: Command) -> "Effects":
        """Act on the command. One that is not this screen's own is ignored."""

    def view(self) -> Scene:
        """What to show. It is made from the screen's own state, and reads neither the store nor the clock."""

    def drawer(self) -> type | None:
        """The kind of `ui.browser.drawer.Drawer` for its scenes, or None if each is one piece of HTML.

        Import it here, as only a browser can.
        """


@variant
class OpenScreen(NamedTuple):
    screen: Screen


@variant
class OpenSheet(NamedTuple):
    sheet: Sheet


@variant
class HideSecrets(NamedTuple):
    """The hand has been covered. Close a sheet that shows it."""


@variant
class SaveGame(NamedTuple):
    slot: Slot
    session: Session


@variant
class Write(NamedTuple):
    """Change the store, other than by saving a game."""

    change: Callable[[], object]


@variant
class Perform(NamedTuple):
    """Have the screen's drawer do something that no scene can say, such as an animation."""

    act: object
    then: Command | None = None  # It is sent when the act is over.
    haste: float = 1  # `then` need not wait for the act's end, but comes so many times sooner.


@variant
class Pause(NamedTuple):
    """A rest between animations. Like them, it takes no time for a player who prefers no motion."""

    seconds: float
    then: Command


@variant
class After(NamedTuple):
    seconds: float  # at the usual pace
    then: Command


@variant
class AskWorker(NamedTuple):
    job: str  # see `game.session.jobs.running`
    question: tuple[object, ...]
    then: Callable[[object], Command]  # It is given the job's answer.
    least_seconds: float = 0


@variant
class DropPendingWork(NamedTuple):
    """Forget each `Perform`, `Pause`, `After` and `AskWorker` that is under way, so that none of them ends late."""


@variant
class WaitFor(NamedTuple):
    """Do something slow that the player has asked for, in place of the last such thing. The screen goes on."""

    work: Callable[[Device], Coroutine[object, None, "Effects"]]
    is_opening: bool = False  # It opens a file or a link, so the player is told if it is dropped.


@variant
class WakeBots(NamedTuple): ...


@variant
class KeepStorage(NamedTuple):
    """Ask the browser not to delete what is stored."""


@variant
class KeepLink(NamedTuple):
    """Keep in the address the link that the screen came from. A new screen takes it out."""

    fragment: str


@variant
class Download(NamedTuple):
    text: str
    name: str = ""
    suffix: str = "json"


@variant
class Notify(NamedTuple):
    text: str
    button: Button | None = None


@variant
class RereadSettings(NamedTuple): ...


# A command among the effects is handled when its turn comes, as if a player had sent it.
Effect = (
    Command | OpenScreen | OpenSheet | HideSecrets | SaveGame | Write | Perform | Pause | After | AskWorker
    | DropPendingWork | WaitFor | WakeBots | KeepStorage | KeepLink | Download | Notify | RereadSettings
)  # fmt: skip
Effects = Sequence[Effect]
