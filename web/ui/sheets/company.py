"""Who climbs with the player, in a team climb of the expedition."""

from game.session.modes.expedition import CHARACTERS, climbs
from ui.commands.general import Play
from ui.context import Context
from ui.drawing.markup import Button, group, head, tag
from ui.drawing.units import icon
from ui.scenes import Sheet
from ui.text.climbs import climb_title


def sheet(context: Context, id: str) -> Sheet:
    say, climb = context.say, climbs()[id]
    name, face = say(f"character.{climb.character}"), head(CHARACTERS[climb.character].climber)
    alone = Button(Play("expedition", f"{id} alone"), say("expedition.alone", name=name), "main", face)
    together = Button(Play("expedition", f"{id} together"), say("expedition.together"), "", icon("people"))
    return Sheet(climb_title(say, climb), tag("p", say(f"climb.{id}_goal")) + group("stack", alone, together))
