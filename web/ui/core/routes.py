"""The routes by which one feature leads to another. A route that only its own feature uses is in that feature."""

from collections.abc import Awaitable, Callable

from game.formats.backup import Backup
from game.rules.deck import Deck
from game.session.apart.arrivals import Arrival
from game.session.storage.slot import Slot
from game.session.table.session import Session
from ui.core.commands import Route
from ui.core.effects import Screen


class ToStart(Route):
    is_risky = True


class ToSetUp(Route):
    is_risky = True


class ToMap(Route):
    is_risky = True


class SitDown(Route):
    """Bring a game that is saved as it goes to the table. Without a slot it gets a new one."""

    session: Session
    slot: Slot | None = None
    saves_at_once: bool = True


class ToReview(Route):
    session: Session
    back: Screen
    look: str = ""  # the place at which the game was played


class ShowCalendar(Route):
    day: str = ""  # one of the month to show; none means today


class ShowPuzzles(Route):
    idea: str = ""  # the set to show; none means the list of sets


class ShowDecks(Route): ...


class ShowKeeping(Route):
    """Show the ways to keep what the device has stored."""


class ShowLinkForm(Route): ...


class OpenFile(Route):
    name: str
    read: Callable[[], Awaitable[bytes]]


class OpenLink(Route):
    """Open a link, or the text of a file that was pasted in its place."""

    text: str = ""
    is_reload: bool = False  # The link was kept in the address, and the player has not followed it anew.


class OpenCopied(Route):
    """Open whatever has been copied."""


class OpenSave(Route):
    key: str
    is_risky = True


class DownloadSave(Route):
    key: str


class ReceiveGame(Route):
    """Take in a game that has come in a file or a link."""

    arrival: Arrival


class ReceiveDeck(Route):
    deck: Deck
    name: str
    fragment: str  # its link, if it came as one


class ReceiveBackup(Route):
    backup: Backup
