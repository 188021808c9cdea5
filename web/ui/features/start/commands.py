"""The commands of the start screen."""

from ui.core.commands import Command, Route


class SetUp(Command):
    """Go from the front door to the questions about a new game."""


class NewGame(Command):
    is_risky = True


class PlayRobot(Command):
    """Race the next rival, with no questions."""

    is_risky = True


class Resume(Command):
    is_risky = True


class DismissOffer(Command):
    """The offer to keep the player's progress safe has been seen, and is not made again."""


class AcceptKeeping(DismissOffer): ...


class ChooseDeck(Command):
    key: str = ""


class ShowLicences(Route): ...
