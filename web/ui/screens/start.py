"""The start screen. Its form works before Python does, in `boot/start-screen.js`; here are its buttons."""

from html import escape

from game.decks import NAMED_DECKS, shipped_deck
from game.rules.deck import Deck
from game.rules.shuffle import fresh_seed
from game.session.modes import daily
from game.session.storage import own_decks
from game.session.storage.progress import finished
from game.session.storage.saves import delete_save, find_save, latest_unfinished, saves
from game.session.table.seating import chosen_deck, new_session
from ui.app import App
from ui.commands import Command
from ui.commands.general import Go, Show, ShowGallery, ShowRules, StoreChanged
from ui.drawing.markup import Button, Html, group, sends, tag, tick_mark
from ui.drawing.units import icon
from ui.opening import Play, open_save, read_own_deck
from ui.scenes import Sheet, StartScene
from ui.scenes.saves import AskDelete, Delete, OpenSave, ShowSaves, delete_sheet, players_of, saves_sheet
from ui.screens import Screen
from ui.text.stars import stars_html


class NewGame(Command): ...


class Resume(Command): ...


class ShowLessons(Command): ...


class ChooseDeck(Command):
    key: str = ""


class DeleteDeck(Command):
    key: str


class EditDeck(Command):
    key: str


class DeckRead(Command):
    """One of the player's own decks is ready for the command that wanted it."""

    deck: Deck
    wanted_by: Command


class StartScreen(Screen):
    def begin(self) -> None:
        say, latest = self.app.say, latest_unfinished(self.app.device.store)
        resume = f"{tag('span', say('files.resume'))} {tag('small', players_of(say, latest))}" if latest else ""
        self._scene = StartScene(resume, self._deck_field(), self._daily_note())

    def scene(self) -> StartScene:
        return self._scene

    def handle(self, command: Command) -> None:
        app, store = self.app, self.app.device.store
        match command:
            case NewGame() | ShowRules() | ShowGallery():
                key = own_decks.chosen(store)
                if key is None or key in NAMED_DECKS:
                    self._use_deck(shipped_deck(key) if key else None, command)
                else:
                    app.wait_for(self._read_deck(key, command))
            case EditDeck(key):
                app.wait_for(self._read_deck(key, command))
            case DeckRead(deck, wanted_by):
                self._use_deck(deck, wanted_by)
            case ChooseDeck(key):
                own_decks.choose(store, key)
                self.begin()
            case DeleteDeck(key):
                store.remove(key)
                self.begin()
                app.handle(Show("decks"))
            case Resume():
                app.wait_for(self._resume())
            case ShowLessons():
                app.dialog = self._lessons_sheet()
            case ShowSaves():
                app.dialog = saves_sheet(app.say, saves(store), app.device.date_text)
            case OpenSave(key):
                app.wait_for(open_save(app, find_save(store, key)))
            case AskDelete(key):
                app.dialog = delete_sheet(app.say, find_save(store, key), saves(store), app.device.date_text)
            case Delete(key):
                delete_save(store, key)
                self.begin()
                self.handle(ShowSaves())
            case StoreChanged():
                self.begin()

    def _use_deck(self, own_deck: Deck | None, command: Command) -> None:
        app, form = self.app, self.app.page.form()
        if isinstance(command, NewGame):
            app.handle(Play(new_session(form, own_deck, fresh_seed())))
        elif isinstance(command, EditDeck) and own_deck:
            from ui.screens.editor import edit

            app.show(edit(app, command.key, own_deck))
        else:
            from ui.scenes.rules import rules_sheet

            app.dialog = rules_sheet(app.say, chosen_deck(form, own_deck), isinstance(command, ShowGallery))

    async def _read_deck(self, key: str, wanted_by: Command) -> Command:
        return DeckRead(await read_own_deck(self.app.device, key, isinstance(wanted_by, EditDeck)), wanted_by)

    async def _resume(self) -> Command:
        await self.app.device.store_recovered()
        save = latest_unfinished(self.app.device.store)
        return await open_save(self.app, save) if save else StoreChanged()

    def _deck_field(self) -> Html:
        """Only for those who have a deck of their own."""
        say, store = self.app.say, self.app.device.store
        if not (chosen := own_decks.chosen(store)):
            return ""
        names = {name: say(f"page.deck_{name}") for name in NAMED_DECKS} | own_decks.own_decks(store)
        unnamed = say("editor.unnamed")
        options = "".join(
            f'<option value="{escape(key)}"{" selected" * (key == chosen)}>{escape(name or unnamed)}</option>'
            for key, name in names.items()
        )
        field = f"<label>{tag('span', say('page.deck'))}<select {sends(ChooseDeck())}>{options}</select></label>"
        return field + Button(Show("decks"), say("page.decks"), "tool", icon("pencil")).html

    def _daily_note(self) -> Html:
        today = self.app.device.today()
        attempt = daily.attempt_at(self.app.device.store, today)
        return stars_html(self.app.say, attempt.stars(daily.par_of(today))) if attempt and attempt.is_over else ""

    def _lessons_sheet(self) -> Sheet:
        say = self.app.say
        done, buttons = finished(self.app.device.store, "lessons"), []
        tick = tick_mark(say("play.lesson_done"))
        for number, (name, words) in enumerate(say.lessons.items(), 1):
            buttons.append(Button(Go("lesson", name), f"{number}. {words['title']}", "lesson", tick * (name in done)))
        return Sheet(say("page.learn"), tag("p", say("play.lessons_note")) + group("stack", *buttons))


def opened(app: App, _: str) -> StartScreen:
    return StartScreen(app)
