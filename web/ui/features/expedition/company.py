"""Who climbs with the player, in a team climb of the expedition."""

from game.session.modes.expedition import CHARACTERS, Climb
from ui.core.buttons import Button, group
from ui.core.html import head, icon, tag
from ui.core.language import Language
from ui.core.sheets import Sheet
from ui.features.expedition.commands import PlayClimb
from ui.features.expedition.words import climb_title


def company_sheet(say: Language, climb: Climb) -> Sheet:
    name, face = say(f"character.{climb.character}"), head(CHARACTERS[climb.character].climber)
    alone = Button(PlayClimb(climb.id, "alone"), say("expedition.alone", name=name), "main", face)
    together = Button(PlayClimb(climb.id, "together"), say("expedition.together"), "", icon("people"))
    return Sheet(climb_title(say, climb), tag("p", say(f"climb.{climb.id}_goal")) + group("stack", alone, together))
