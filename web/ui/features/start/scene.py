"""What the start screen shows, beyond what `index.html` has."""

from typing import NamedTuple

from ui.core.html import NOTHING, Html


class StartScene(NamedTuple):
    resume: Html = NOTHING
    own_deck: Html = NOTHING
    daily: Html = NOTHING
    offer: Html = NOTHING  # to keep the player's progress safe, or to bring it into the installed app
    is_setting_up: bool = False

    @property
    def name(self) -> str:
        return "start"
