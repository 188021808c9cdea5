"""The front door and the set-up behind it. Both work before Python does, in `boot/start-screen.js`."""

from functools import partial

from game.decks import NEW_GAME_DECK
from game.decks.cliffs import OFFERED_CLIFFS, lines_on_offer
from game.rules.deck import Deck
from game.rules.shuffle import fresh_seed
from game.session.storage import keeping, own_decks
from game.session.storage.saves import open_games
from game.session.table.seating import chosen_deck, duel, new_session
from ui.core.buttons import Button, sends
from ui.core.commands import Command
from ui.core.common import Back, ShowGallery, ShowRules, StoreChanged
from ui.core.context import Context
from ui.core.effects import Effects, OpenSheet, WaitFor, Write
from ui.core.html import NOTHING, Html, icon, joined, tag
from ui.core.own_decks import load_own_deck
from ui.core.ports import Device
from ui.core.routes import OpenCopied, OpenSave, ShowDecks, ShowKeeping, SitDown
from ui.features.start import door
from ui.features.start.cliff_picker import cliff_option
from ui.features.start.commands import AcceptKeeping, ChooseDeck, DismissOffer, NewGame, PlayRobot, Resume, SetUp
from ui.features.start.scene import StartScene
from ui.words.decks import deck_names
from ui.words.saves import occasion, turn_standing
from ui.words.wording import players_text


class StartScreen:
    has_game = False
    keeps_awake = False

    def __init__(self, context: Context, is_setting_up: bool = False) -> None:
        self._context = context
        self._is_setting_up = is_setting_up
        self._scene = StartScene()

    def begin(self) -> Effects:
        """Make the scene from the store. It is made again when the store has changed."""
        context = self._context
        self._scene = StartScene(
            self._resume_button(),
            self._deck_field(),
            self._offer(),
            door.journey(context),
            door.tally(context),
            door.rival(context),
            door.daily_note(context),
        )
        return []

    def view(self) -> StartScene:
        return self._scene._replace(is_setting_up=self._is_setting_up)

    @staticmethod
    def drawer() -> type:
        from ui.features.start.drawer import StartDrawer

        return StartDrawer

    def update(self, command: Command) -> Effects:
        store = self._context.store
        match command:
            case SetUp() | Back():
                self._is_setting_up = isinstance(command, SetUp)
            case NewGame() | ShowRules() | ShowGallery():
                key = own_decks.chosen(store)
                if key is None or key == NEW_GAME_DECK:
                    return self._use_deck(None, command)
                return [WaitFor(partial(self._use_own_deck, key, command))]
            case PlayRobot():
                rival = door.rival_of(self._context)
                return [SitDown(duel(self._context.solo_table(), rival, self._context.form()["cliff"], fresh_seed()))]
            case ChooseDeck(key):
                return [Write(partial(own_decks.choose, store, key)), StoreChanged()]
            case Resume():
                save = next(open_games(store), None)
                return [OpenSave(save.key) if save else StoreChanged()]
            case DismissOffer():
                opening = [ShowKeeping()] if isinstance(command, AcceptKeeping) else []
                return [Write(partial(store.set, keeping.OFFERED_KEY, "yes")), StoreChanged(), *opening]
            case StoreChanged():
                return self.begin()
        return []

    def _use_deck(self, own_deck: Deck | None, command: Command) -> Effects:
        form = self._context.form()
        if isinstance(command, NewGame):
            return [SitDown(new_session(form, own_deck, fresh_seed()))]
        from ui.table.rules import rules_sheet

        with_cards = isinstance(command, ShowGallery)
        return [OpenSheet(rules_sheet(self._context.say, chosen_deck(form, own_deck), with_cards))]

    async def _use_own_deck(self, key: str, command: Command, device: Device) -> Effects:
        return self._use_deck(await load_own_deck(device, key), command)

    def _resume_button(self) -> Html:
        say, latest = self._context.say, next(open_games(self._context.store), None)
        if not latest:
            return NOTHING
        about = players_text(say, latest.table.players) if latest.here is None else turn_standing(say, latest)
        about = occasion(self._context, latest) or about
        return joined(tag("span", say("files.resume")), " ", tag("small", about))

    def _offer(self) -> Html:
        """The offer to keep progress safe. It is made between games, and only until it has been answered."""
        say, store, device = self._context.say, self._context.store, self._context.device
        if store.get(keeping.OFFERED_KEY):
            return NOTHING
        if device.is_installed and keeping.is_unused(store):
            words, button = say("keeping.played_before"), Button(OpenCopied(), say("keeping.bring"))
        elif not (device.keeps_storage or device.is_installed) and keeping.is_worth_keeping(store):
            words, button = say("keeping.offer"), Button(AcceptKeeping(), say("keeping.accept"))
        else:
            return NOTHING
        return joined(tag("p", words), button, Button(DismissOffer(), say("keeping.decline"), "tool", icon("close")))

    def _deck_field(self) -> Html:
        """The choice of a deck, for those who have one of their own."""
        say, store = self._context.say, self._context.store
        if not (chosen := own_decks.chosen(store)):
            return NOTHING
        options = [
            tag("option", name, value=key, selected=key == chosen) for key, name in deck_names(say, store).items()
        ]
        field = tag("label", tag("span", say("page.deck")), tag("select", *options, **sends(ChooseDeck())))
        field += Button(ShowDecks(), say("page.decks"), "tool", icon("pencil"))
        if chosen == NEW_GAME_DECK:
            return field
        cliffs = [cliff_option("own-cliff", "", own_decks.cliff_in(store.get(chosen) or ""), is_chosen=True, say=say)]
        cliffs += [cliff_option("own-cliff", name, lines_on_offer(name), say=say) for name in OFFERED_CLIFFS]
        label = say("page.which_cliff")
        return field + tag("div", tag("div", *cliffs), class_="cliff-picker", role="radiogroup", aria_label=label)
