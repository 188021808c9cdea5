"""The commands that mean the same on every screen."""

from collections.abc import Awaitable, Callable

from game.rules.moves import Seat
from game.session.apart.arrivals import Arrival
from game.session.storage.saves import Save
from game.session.table.session import Session
from ui.commands import Command

DAILY_FRAGMENT = "#daily"  # It may be followed by "=" and a date.
SET_UP_FRAGMENT = "#set-up"
EXPEDITION_FRAGMENT = "#expedition"


class Go(Command):
    """Go to the screen in `ui/screens` that has this name."""

    screen: str
    argument: str = ""
    is_weighty = True


class Play(Command):
    """Begin a game of the mode in `ui/modes` that has this name."""

    mode: str
    argument: str = ""
    is_weighty = True


class SitDown(Command):
    """Bring a game that is saved as it goes to the table. Without `save` it gets a new one."""

    session: Session
    save: Save | None = None


class Show(Command):
    """Open the sheet in `ui/sheets` that has this name."""

    sheet: str
    argument: str = ""


class Leaf(Show):
    """Turn to another page of the sheet that is open."""

    may_repeat = True


class ShowMenu(Command): ...


class ShowRules(Command): ...


class ShowGallery(Command): ...


class ShowLicences(Command): ...


class CloseDialog(Command): ...


class AcceptOffer(Command):
    """Do what the open sheet offers."""

    is_weighty = True


class CopyText(Command):
    """Copy the open sheet's text."""


class ShareText(Command):
    """Pass the open sheet's text to another app."""


class SharePicture(Command):
    """Pass the open sheet's picture to another app."""


class TextHandedOn(Command):
    text: str
    how: str  # see `ui.ports.Handed`


class OpenFile(Command):
    name: str
    read: Callable[[], Awaitable[bytes]]


class OpenLink(Command):
    """Open a link, or the text of a file that was pasted in its place."""

    text: str = ""
    is_reload: bool = False  # The link was kept in the address, and the player has not followed it anew.


class OpenCopied(Command):
    """Open whatever has been copied."""


class Receive(Command):
    """Take in a game that has come in a file or a link."""

    arrival: Arrival


class TakeSeat(Command):
    """Say who plays here in the game that the open sheet offers."""

    seat: Seat
    is_weighty = True


class OpenSave(Command):
    key: str
    is_weighty = True


class DownloadSave(Command):
    key: str


class BackUp(Command): ...


class BackupRestored(Command):
    games: int
    decks: int
    others: int
    damaged: int
    is_stored: bool


class CopyBackup(Command): ...


class CopyDownload(Command):
    """Copy the text of the last file, for a browser that drops downloads without a word."""


class Speak(Command):
    language: str


class Back(Command):
    """The browser's Back button was pressed, or one of the page's own."""


class Reload(Command):
    fragment: str = ""


class TabHidden(Command): ...


class StoreChanged(Command):
    """The store may hold something new. Another tab can write to it at any time."""
