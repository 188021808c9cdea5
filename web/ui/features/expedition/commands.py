"""The commands of the expedition."""

from ui.core.commands import Command, Route

ALONE, GUEST = "alone", "guest"


class EnterExpedition(Route):
    """Go to the map, or take a newcomer straight to the first climb."""

    is_risky = True


class ShowClimb(Route):
    """Show a climb's goal and stars, and ask who climbs."""

    id: str


class PlayClimb(Route):
    id: str
    # `ALONE`, `GUEST` or a person's id. Saying who climbs begins it afresh, and else it is carried on.
    company: str = ""
    is_risky = True


class AskToRestart(Route):
    id: str
    company: str


class WearHat(Command):
    hat: str


class ChoosePerson(Command):
    id: str


class RemovePerson(ChoosePerson):
    is_risky = True


class AskForFace(Command):
    """Begin to add a person."""


class AskForName(Command):
    climber: str


class AddPerson(Command):
    climber: str
    name: str = ""
