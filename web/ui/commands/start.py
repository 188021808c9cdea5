"""The commands of the start screen and its sheets."""

from ui.commands import Command


class SetUp(Command):
    """Go from the front door to the questions about a new game."""


class NewGame(Command):
    is_weighty = True


class Resume(Command):
    is_weighty = True


class DeleteSave(Command):
    place: int  # in the list of games, which is then shown again from there
    key: str
    is_weighty = True


class ClearFinished(Command):
    is_weighty = True


class DismissOffer(Command):
    """The offer to keep the player's progress safe has been seen, and is not made again."""

    then: str = ""  # the sheet to show


class ChooseDeck(Command):
    key: str = ""


class EditDeck(Command):
    key: str


class DeleteDeck(Command):
    key: str
    is_weighty = True
