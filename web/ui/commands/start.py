"""The commands of the start screen and its sheets."""

from ui.commands import Command


class NewGame(Command):
    is_weighty = True


class Resume(Command):
    is_weighty = True


class DeleteSave(Command):
    key: str
    is_weighty = True


class ChooseDeck(Command):
    key: str = ""


class EditDeck(Command):
    key: str


class DeleteDeck(Command):
    key: str
    is_weighty = True
