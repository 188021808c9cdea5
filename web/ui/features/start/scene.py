"""What the start screen shows, beyond what `index.html` has."""

from typing import NamedTuple

from ui.core.html import NOTHING, Html


class StartScene(NamedTuple):
    resume: Html = NOTHING
    own_deck: Html = NOTHING
    offer: Html = NOTHING  # to keep the player's progress safe, or to bring it into the installed app
    journey: Html = NOTHING  # A newcomer has none, and is offered the first climb.
    tally: Html = NOTHING
    rival: Html = NOTHING
    daily: Html = NOTHING
    is_setting_up: bool = False

    @property
    def name(self) -> str:
        return "start"
