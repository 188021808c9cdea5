"""The commands that the app handles itself, or that more than one screen does."""

from ui.core.commands import Command


class ShowMenu(Command): ...


class ShowRules(Command): ...


class ShowGallery(Command): ...


class CloseDialog(Command): ...


class AcceptOffer(Command):
    """Do one of the things that the open sheet offers."""

    number: int = 0
    is_risky = True


class CopyText(Command):
    """Copy the open sheet's text."""


class ShareText(Command):
    """Pass the open sheet's text to another app."""


class SharePicture(Command):
    """Pass the open sheet's picture to another app."""


class TextHandedOn(Command):
    text: str
    how: str  # see `ui.core.ports.Handed`


class CopyDownload(Command):
    """Copy the text of the last file, for a browser that drops downloads without a word."""


class SaveFile(Command):
    """Download the game that is on the screen."""


class Undo(Command):
    may_repeat = True


class Redo(Command):
    may_repeat = True
    is_risky = True


class LeaveField(Command):
    """The player has finished typing in a field."""


class Speak(Command):
    language: str


class Back(Command):
    """The browser's Back button was pressed, or one of the page's own."""


class Reload(Command):
    fragment: str = ""


class TabHidden(Command): ...


class StoreChanged(Command):
    """The store may hold something new. Another tab can write to it at any time."""
