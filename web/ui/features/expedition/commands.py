"""The commands of the expedition."""

from typing import Literal

from ui.core.commands import Command, Route


class EnterExpedition(Route):
    """Go to the map, or take a newcomer straight to the first climb."""

    is_risky = True


class PlayClimb(Route):
    id: str
    company: Literal["", "alone", "together"] = ""  # Saying who climbs begins it afresh, and else it is carried on.
    is_risky = True


class WearHat(Command):
    hat: str
