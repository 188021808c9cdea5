"""The map of the expedition."""

from functools import partial

from game.decks import shipped_deck
from game.session.modes.expedition import CHARACTERS, Climb, climbs, regions
from game.session.modes.goals import STARS
from game.session.modes.journey import Journey
from game.session.storage.progress import HAT_KEY, NO_HAT, hat_worn
from game.session.table.seating import solo_table
from ui.board.cards import card_picture
from ui.board.climbers import head_in_hat
from ui.core.buttons import Button, button, group
from ui.core.commands import Command
from ui.core.common import Back, StoreChanged
from ui.core.context import Context
from ui.core.effects import Effects, Write
from ui.core.html import Html, classes, head, icon, joined, picture, tag
from ui.core.routes import ToMap, ToStart
from ui.features.expedition.commands import PlayClimb, WearHat
from ui.features.expedition.scene import MapScene
from ui.features.expedition.words import climb_title
from ui.words.stars import stars_html


class MapScreen:
    has_game = False
    keeps_awake = False

    def __init__(self, context: Context) -> None:
        self._context = context

    def begin(self) -> Effects:
        journey, climber = Journey(self._context.store), solo_table(self._context.form()).players[0].climber
        drawn = [self._region(journey, name, listed, climber) for name, listed in regions().items()]
        self._scene = MapScene(self._head(journey, climber), joined(*drawn))
        return []

    def update(self, command: Command) -> Effects:
        match command:
            case WearHat(hat):
                return [Write(partial(self._context.store.set, HAT_KEY, hat)), StoreChanged()]
            case StoreChanged():
                return self.begin()
            case Back():
                return [ToStart()]
        return []

    def view(self) -> MapScene:
        return self._scene

    @staticmethod
    def drawer() -> type:
        from ui.features.expedition.drawer import MapDrawer

        return MapDrawer

    def _head(self, journey: Journey, climber: str) -> Html:
        say, worn = self._context.say, hat_worn(self._context.store)
        html = joined(Button(Back(), say("page.back"), "tool", icon("previous")), tag("h1", say("page.expedition")))
        html += tag("b", f"★ {journey.count(climbs().values())}/{len(STARS) * len(climbs())}")
        choices = [
            button(
                WearHat(hat or NO_HAT),
                head_in_hat(climber, hat),
                class_=classes("tool", current=hat == worn),
                title=say(f"region.{hat}_hat" if hat else "expedition.no_hat"),
                aria_pressed=hat == worn,
            )
            for hat in ("", *journey.hats())
        ]
        return html + group("hats", *choices) if journey.hats() else html

    def _region(self, journey: Journey, name: str, listed: list[Climb], climber: str) -> Html:
        say = self._context.say
        prize = say(
            "expedition.hat_won" if name in journey.hats() else "expedition.prize", hat=say(f"region.{name}_hat")
        )
        header = tag("h2", say(f"region.{name}")) + tag("p", say(f"region.{name}_idea"))
        header += tag("small", head_in_hat(climber, name), prize)
        opened, upcoming = journey.open_climbs(), journey.next_climb()
        stops = []
        for climb in listed:
            title = _emblem(climb) + tag("span", climb_title(say, climb))
            if climb in opened:
                stars = stars_html(say, len(journey.stars(climb)))
                stop = button(PlayClimb(climb.id), title, " ", stars, class_=classes(main=climb == upcoming))
            else:
                stop = tag("button", title, type="button", disabled=True)
            stops.append(tag("li", stop))
        land = picture(f"land-{name}", "land")
        return tag("div", tag("header", header), land, tag("ol", *stops), class_="region", data_region=name)


def _emblem(climb: Climb) -> Html:
    """A picture that shows which kind of climb this is."""
    if climb.character:
        return head(CHARACTERS[climb.character].climber)
    if climb.gems:
        return picture("gem")
    first_card, *_ = climb.traps.split() or climb.you.split()[1:] or climb.deck.split()
    return card_picture(shipped_deck("canopy").cards[first_card])


def enter(context: Context) -> Effects:
    is_newcomer = not Journey(context.store).count(climbs().values())
    return [PlayClimb(next(iter(climbs()))) if is_newcomer else ToMap()]
