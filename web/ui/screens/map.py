"""The map of the expedition."""

from functools import partial
from html import escape

from game.decks import shipped_deck
from game.session.modes.expedition import CHARACTERS, Climb, climbs, regions
from game.session.modes.goals import STARS
from game.session.modes.journey import Journey
from game.session.storage.progress import HAT_KEY, NO_HAT, hat_worn
from game.session.table.seating import solo_table
from ui.commands import Command
from ui.commands.expedition import WearHat
from ui.commands.general import Back, Go, Play
from ui.context import Context
from ui.drawing.cards import card_picture
from ui.drawing.climbers import head_in_hat
from ui.drawing.markup import Button, Html, classes, head, sends, tag
from ui.drawing.units import icon, picture
from ui.effects import Effects, OpenScreen, Write
from ui.scenes import MapScene
from ui.text.climbs import climb_title
from ui.text.stars import stars_html


class MapScreen:
    has_game = False
    keeps_awake = False

    def __init__(self, context: Context) -> None:
        self._context = context

    def begin(self) -> Effects:
        return []

    def update(self, command: Command) -> Effects:
        match command:
            case WearHat(hat):
                return [Write(partial(self._context.store.set, HAT_KEY, hat))]
            case Back():
                return [Go("start")]
        return []

    def view(self) -> MapScene:
        journey, climber = Journey(self._context.store), solo_table(self._context.form()).players[0].climber
        drawn = [self._region(journey, name, listed, climber) for name, listed in regions().items()]
        return MapScene(self._head(journey, climber), "".join(drawn))

    def _head(self, journey: Journey, climber: str) -> Html:
        say, worn = self._context.say, hat_worn(self._context.store)
        html = Button(Back(), say("page.back"), "tool", icon("previous")).html + tag("h1", say("page.expedition"))
        html += tag("b", f"★ {journey.count(climbs().values())}/{len(STARS) * len(climbs())}")
        choices = ""
        for hat in ("", *journey.hats()) if journey.hats() else ():
            name = escape(say(f"region.{hat}_hat" if hat else "expedition.no_hat"))
            choices += f'<button type="button" class="{classes("tool", current=hat == worn)}" title="{name}"'
            choices += f' aria-pressed="{str(hat == worn).lower()}" {sends(WearHat(hat or NO_HAT))}>'
            choices += f"{head_in_hat(climber, hat)}</button>"
        return f'{html}<div class="hats">{choices}</div>' if choices else html

    def _region(self, journey: Journey, name: str, listed: list[Climb], climber: str) -> Html:
        say = self._context.say
        prize = say(
            "expedition.hat_won" if name in journey.hats() else "expedition.prize", hat=say(f"region.{name}_hat")
        )
        header = tag("h2", say(f"region.{name}")) + tag("p", say(f"region.{name}_idea"))
        header += f"<small>{head_in_hat(climber, name)}{escape(prize)}</small>"
        opened, upcoming = journey.open_climbs(), journey.next_climb()
        stops = ""
        for climb in listed:
            command = sends(Play("expedition", climb.id)) if climb in opened else "disabled"
            stars = stars_html(say, len(journey.stars(climb))) if climb in opened else ""
            stops += f'<li><button type="button" class="{classes(main=climb == upcoming)}" {command}>'
            stops += f"{_emblem(climb)}{tag('span', climb_title(say, climb))} {stars}</button></li>"
        land = picture(f"land-{name}", "land")
        return f'<div class="region" data-region="{name}"><header>{header}</header>{land}<ol>{stops}</ol></div>'


def _emblem(climb: Climb) -> Html:
    """It shows which kind of climb this is."""
    if climb.character:
        return head(CHARACTERS[climb.character].climber)
    if climb.gems:
        return picture("gem")
    first_card, *_ = climb.traps.split() or climb.you.split()[1:] or climb.deck.split()
    return card_picture(shipped_deck("canopy").cards[first_card])


def opened(context: Context, way_in: str) -> Effects:
    """From the front door, a newcomer goes straight to the first cliff."""
    if way_in == "from-door" and not Journey(context.store).count(climbs().values()):
        return [Play("expedition", next(iter(climbs())))]
    return [OpenScreen(MapScreen(context))]
