"""The commands of the sheets about what the device keeps."""

from ui.core.commands import Route


class ShowSaves(Route):
    skipped: int = 0  # how many games come before the page


class TurnSavesPage(ShowSaves):
    may_repeat = True


class ShowRecord(Route): ...


class AskToDelete(Route):
    place: int  # in the list of games, which is then shown again from there
    key: str


class AskToClear(Route):
    """Ask whether to delete all the finished games."""


class DeleteSave(Route):
    place: int
    key: str
    is_risky = True


class ClearFinished(Route):
    is_risky = True


class BackUp(Route): ...


class CopyBackup(Route): ...


class BackupRestored(Route):
    games: int
    decks: int
    others: int
    damaged: int
    is_stored: bool
