"""The commands of the deck editor. A field's command has what the field holds as its last word."""

from ui.core.commands import Command, Route


class SetField(Command):
    """Set a field of the card that is open, or of the deck if none is."""

    field: str
    held: str = ""


class Nudge(Command):
    field: str
    by: int
    may_repeat = True


class Paint(Command):
    column: int
    line: int
    may_repeat = True


class OpenCard(Command):
    place: int


class OpenCliff(Command): ...


class CopyCliff(Command):
    """Paint the cliff as this shipped one is."""

    name: str


class AddCard(Command): ...


class CopyCard(Command): ...


class RemoveCard(Command): ...


class LeavePage(Command): ...


class OpenTryout(Command): ...


class StartTryout(Command): ...


class StopTryout(Command): ...


class DownloadDeck(Command): ...


class ShareDeck(Command): ...


class PlayWithDeck(Command):
    is_risky = True


class PlayedOn(Command):
    """The bots have made more moves in the try-out."""

    moves: list[str]
    outcome: object  # None while their game goes on


class NewDeck(Route):
    like: str = ""  # the shipped deck to copy; none begins an empty one
    is_risky = True


class AskToDeleteDeck(Route):
    key: str


class EditDeck(Route):
    key: str


class DeleteDeck(Route):
    key: str
    is_risky = True
