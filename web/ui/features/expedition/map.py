"""The map of the expedition."""

from functools import partial

from game.decks import shipped_deck
from game.session.modes.expedition import DECK, Climb, climbs, regions
from game.session.modes.goals import STARS
from game.session.modes.journey import Journey
from game.session.storage.people import Person, add_person, choose, chosen_owner, hat_key, people, remove_person
from game.session.storage.progress import NO_HAT, hat_worn
from game.session.table.characters import CHARACTERS
from ui.board.cards import card_picture
from ui.board.climbers import figure, head_in_hat
from ui.board.units import use
from ui.core.buttons import Button, button, group
from ui.core.commands import Command
from ui.core.common import Back, CloseDialog, StoreChanged
from ui.core.context import Context
from ui.core.effects import Effects, OpenSheet, Write
from ui.core.html import Html, classes, head, icon, joined, labelled, picture, tag
from ui.core.language import Language
from ui.core.routes import ToMap, ToStart
from ui.features.expedition.commands import (
    AddPerson,
    AskForFace,
    AskForName,
    ChoosePerson,
    PlayClimb,
    RemovePerson,
    ShowClimb,
    WearHat,
)
from ui.features.expedition.faces import add_button, face_sheet, faces, name_sheet
from ui.features.expedition.land import land
from ui.features.expedition.scene import MapScene
from ui.features.expedition.words import climb_title


class MapScreen:
    has_game = False
    keeps_awake = False

    def __init__(self, context: Context) -> None:
        self._context = context

    def begin(self) -> Effects:
        context = self._context
        journey, climber = Journey(context.store), context.solo_table().players[0].climber
        drawn = [self._region(journey, name, listed, climber) for name, listed in regions().items()]
        self._scene = MapScene(self._head(journey, climber), joined(*drawn), chosen_owner(context.store))
        return []

    def update(self, command: Command) -> Effects:
        context, store = self._context, self._context.store
        match command:
            case WearHat(hat):
                return [Write(partial(store.set, hat_key(chosen_owner(store)), hat)), StoreChanged()]
            case RemovePerson(id):
                return [Write(partial(remove_person, store, id)), CloseDialog(), StoreChanged()]
            case ChoosePerson(id):
                return [Write(partial(choose, store, id)), StoreChanged()]
            case AskForFace():
                return [OpenSheet(face_sheet(context))]
            case AskForName(climber):
                return [OpenSheet(name_sheet(context.say, climber))]
            case AddPerson(climber, name):
                new, so_far = Person(name.strip(), climber).player, context.solo_table().players[0]
                return [
                    Write(partial(add_person, store, new, so_far, context.device.now())),
                    CloseDialog(),
                    StoreChanged(),
                ]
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

    @property
    def _hat(self) -> str:
        return hat_worn(self._context.store, chosen_owner(self._context.store))

    def _head(self, journey: Journey, climber: str) -> Html:
        say, worn = self._context.say, self._hat
        html = joined(Button(Back(), say("page.back"), "tool", icon("previous")), tag("h1", say("page.expedition")))
        html += tag("b", f"★ {journey.count(climbs().values())}/{len(STARS) * len(climbs())}") + add_button(say)
        html += faces(self._context)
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
        header = tag("h2", say(f"region.{name}")) + tag("small", head_in_hat(climber, name), prize)
        opened, upcoming = journey.open_climbs(), journey.next_climb()
        stops = []
        for climb in listed:
            title, stars = climb_title(say, climb), _stars(say, len(journey.stars(climb)))
            if climb in opened:
                look = classes(main=climb == upcoming)
                stop = button(ShowClimb(climb.id), _emblem(climb), class_=look, aria_label=title) + stars
            else:
                stop = tag("button", _emblem(climb), type="button", disabled=True, aria_label=title)
            label = tag("b", say(f"climb.{climb.id}"), aria_hidden=True) if climb == upcoming else ""
            walker = figure(climber, "wave", self._hat) if climb == upcoming else ""
            stops.append(tag("li", stop, label, walker, value=list(climbs()).index(climb.id) + 1))
        is_lowest = name == next(iter(regions()))
        drawn = land(name, len(listed), is_lowest) + tag("header", header) + tag("ol", *stops)
        return tag("div", drawn, class_="region", data_place=name)


def _stars(say: Language, won: int) -> Html:
    drawn = [tag("svg", use("star"), viewBox="0 0 40 40", class_=classes(won=at < won)) for at in range(len(STARS))]
    return labelled(say("daily.stars", count=won), joined(*drawn), css_class="won-stars")


def _emblem(climb: Climb) -> Html:
    """A picture that shows which kind of climb this is."""
    if climb.character:
        return head(CHARACTERS[climb.character].climber)
    if climb.has_gems:
        return picture("gem")
    first_card, *_ = climb.traps.split() or climb.you.split()[1:] or climb.deck.split()
    return card_picture(shipped_deck(DECK).cards[first_card])


def enter(context: Context) -> Effects:
    is_newcomer = not (Journey(context.store).count(climbs().values()) or people(context.store))
    return [PlayClimb(next(iter(climbs()))) if is_newcomer else ToMap()]
