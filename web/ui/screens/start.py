"""The front door and the set-up behind it. Both work before Python does, in `boot/start-screen.js`."""

from functools import partial
from html import escape

from game.decks import NEW_GAME_DECK
from game.decks.cliffs import OFFERED_CLIFFS, lines_on_offer
from game.rules.deck import Deck
from game.rules.shuffle import fresh_seed
from game.session.modes import daily
from game.session.storage import keeping, own_decks
from game.session.storage.saves import clear_finished, delete_save, open_games
from game.session.table.seating import chosen_deck, new_session
from ui.commands import Command
from ui.commands.general import Back, OpenCopied, OpenSave, Show, ShowGallery, ShowRules, SitDown, StoreChanged
from ui.commands.start import (
    ChooseDeck,
    ClearFinished,
    DeleteDeck,
    DeleteSave,
    DismissOffer,
    EditDeck,
    NewGame,
    Resume,
    SetUp,
)
from ui.context import Context
from ui.drawing.markup import Button, Html, sends, tag
from ui.drawing.terrain import cliff_option
from ui.drawing.units import icon
from ui.effects import Effects, OpenScreen, OpenSheet, WaitFor, Write
from ui.loading import load_own_deck
from ui.long_work import with_progress
from ui.ports import Device
from ui.scenes import StartScene
from ui.scenes.saves import occasion, turn_standing
from ui.text.decks import deck_names
from ui.text.stars import stars_html
from ui.text.wording import players_text


class StartScreen:
    has_game = False
    keeps_awake = False

    def __init__(self, context: Context, is_setting_up: bool = False) -> None:
        self._context = context
        self._is_setting_up = is_setting_up
        self._scene = StartScene()

    def begin(self) -> Effects:
        """The store is slow to read, so the scene is made only now and when the store has changed."""
        self._scene = StartScene(self._resume_button(), self._deck_field(), self._daily_note(), self._offer())
        return []

    def view(self) -> StartScene:
        return self._scene._replace(is_setting_up=self._is_setting_up)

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
            case EditDeck(key):
                return [WaitFor(partial(self._edit_deck, key))]
            case ChooseDeck(key):
                return [Write(partial(own_decks.choose, store, key)), StoreChanged()]
            case DeleteDeck(key):
                return [Write(partial(store.remove, key)), StoreChanged(), Show("decks")]
            case Resume():
                save = next(open_games(store), None)
                return [OpenSave(save.key) if save else StoreChanged()]
            case DeleteSave(place, key):
                return [Write(partial(delete_save, store, key)), StoreChanged(), Show("saves", str(place))]
            case ClearFinished():
                return with_progress(self._context.say("files.clear"), clear_finished(store), lambda: [Show("saves")])
            case DismissOffer(then):
                opening = [Show(then)] if then else []
                return [Write(partial(store.set, keeping.OFFERED_KEY, "yes")), StoreChanged(), *opening]
            case StoreChanged():
                return self.begin()
        return []

    def _use_deck(self, own_deck: Deck | None, command: Command) -> Effects:
        form = self._context.form()
        if isinstance(command, NewGame):
            return [SitDown(new_session(form, own_deck, fresh_seed()))]
        from ui.sheets.rules import rules_sheet

        with_cards = isinstance(command, ShowGallery)
        return [OpenSheet(rules_sheet(self._context.say, chosen_deck(form, own_deck), with_cards))]

    async def _use_own_deck(self, key: str, command: Command, device: Device) -> Effects:
        return self._use_deck(await load_own_deck(device, key), command)

    async def _edit_deck(self, key: str, device: Device) -> Effects:
        from ui.screens.editor.deck import edit

        return edit(self._context, key, await load_own_deck(device, key, may_be_empty=True))

    def _resume_button(self) -> Html:
        say, latest = self._context.say, next(open_games(self._context.store), None)
        if not latest:
            return ""
        about = players_text(say, latest.table.players) if latest.here is None else turn_standing(say, latest)
        about = occasion(say, latest) or about
        return f"{tag('span', say('files.resume'))} {tag('small', about)}"

    def _offer(self) -> Html:
        """It is made between games, and only until it has been answered."""
        say, store, device = self._context.say, self._context.store, self._context.device
        if store.get(keeping.OFFERED_KEY):
            return ""
        if device.is_installed and keeping.is_unused(store):
            words, button = say("keeping.played_before"), Button(OpenCopied(), say("keeping.bring"))
        elif not (device.keeps_storage or device.is_installed) and keeping.is_worth_keeping(store):
            words, button = say("keeping.offer"), Button(DismissOffer("keeping"), say("keeping.accept"))
        else:
            return ""
        return (
            tag("p", words) + button.html + Button(DismissOffer(), say("keeping.decline"), "tool", icon("close")).html
        )

    def _deck_field(self) -> Html:
        """It is there only for those who have a deck of their own."""
        say, store = self._context.say, self._context.store
        if not (chosen := own_decks.chosen(store)):
            return ""
        options = ""
        for key, name in deck_names(say, store).items():
            selected = " selected" if key == chosen else ""
            options += f'<option value="{escape(key)}"{selected}>{escape(name)}</option>'
        field = f"<label>{tag('span', say('page.deck'))}<select {sends(ChooseDeck())}>{options}</select></label>"
        field += Button(Show("decks"), say("page.decks"), "tool", icon("pencil")).html
        if chosen == NEW_GAME_DECK:
            return field
        own = cliff_option("own-cliff", "", own_decks.cliff_in(store.get(chosen) or ""), is_chosen=True, say=say)
        shipped = "".join(cliff_option("own-cliff", name, lines_on_offer(name), say=say) for name in OFFERED_CLIFFS)
        label = escape(say("page.which_cliff"))
        return (
            f'{field}<div class="cliff-picker" role="radiogroup" aria-label="{label}"><div>{own}{shipped}</div></div>'
        )

    def _daily_note(self) -> Html:
        today = self._context.device.today()
        attempt = daily.attempt_at(self._context.store, today)
        if not (attempt and attempt.is_over):
            return ""
        return stars_html(self._context.say, attempt.stars)


def opened(context: Context, page: str) -> Effects:
    return [OpenScreen(StartScreen(context, is_setting_up=page == "set-up"))]
