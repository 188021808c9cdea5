"""The application: it holds the one current screen, brings it every command, and has the page draw what it shows."""

import asyncio
import gc
import importlib
import json
from collections.abc import Callable, Coroutine
from typing import cast

from game.errors import GameError
from game.formats.record import Record
from game.session.storage.saves import find_save
from game.session.table.suggestion import Suggestion, Written
from ui import opening
from ui.commands import Command
from ui.commands import general as commands
from ui.ports import Bots, Device, Page
from ui.scenes import Dialog, Scene, Sheet
from ui.scenes.general_sheets import crash_sheet, refusal_sheet
from ui.screens import Screen
from ui.text.language import Language

Errand = Coroutine[object, None, Command]  # work that takes time, and ends in a command


class Tell(Command):
    sheet: Sheet
    status: str


class App:
    screen: Screen
    drawn: Scene

    def __init__(
        self, page: Page, device: Device, bots: Bots, language: str, report: Callable[[Exception], None]
    ) -> None:
        self.page = page
        self.device = device
        self.bots = bots
        self.say = Language(language, device.plural_form)
        self.dialog: Dialog | None = None
        self._report = report
        self._waiting: list[tuple[Command, ...]] = []
        self._errand: asyncio.Task[Command] | None = None
        self._wait: asyncio.Task[Command] | None = None
        self._is_opening = False
        self.screen = self._screen_for(commands.Go("start"))
        self.screen.begin()

    def dispatch(self, *given: Command) -> None:
        """The one way in. Drawing can itself raise events, as a field does when it is removed: they wait their turn."""
        self._waiting.append(given)
        if len(self._waiting) > 1:
            return
        try:
            for batch in self._waiting:
                for command in batch:
                    try:
                        self.handle(command)
                    except GameError as error:
                        self.dialog = refusal_sheet(self.say, error)
                self.draw()
        except Exception as error:
            self.crash(error)
        finally:
            self._waiting.clear()

    def draw(self) -> None:
        self.drawn = self.screen.scene()
        self.page.draw(self.drawn, self.dialog, is_busy=bool(self._wait))
        self.device.keep_awake(self.screen.keeps_awake)

    def rest_board(self) -> None:
        """For a tap that has cut an animation short, and may start another."""
        self.drawn = self.screen.scene()
        self.page.rest_board(self.drawn)

    def handle(self, command: Command) -> None:
        match command:
            case commands.Go():
                self.show(self._screen_for(command))
            case commands.Show(name, argument):
                self.dialog = importlib.import_module(f"ui.sheets.{name}").sheet(self.say, self.device, argument)
            case commands.OpenFile():
                self.wait_for(opening.open_file(self, command), is_opening=True)
            case commands.OpenLink(text):
                self.wait_for(opening.open_link(self, text), is_opening=True)
            case opening.Opened() | commands.TakeSeats() | commands.BackUp():
                from ui import arriving

                arriving.handle(self, command)
            case opening.Refuse(sheet):
                self.dialog = sheet
            case commands.CopyText() if isinstance(self.dialog, Sheet):
                self.wait_for(self._hand_on(self.dialog, isinstance(command, commands.ShareText)))
            case Tell(sheet, status) if self.dialog is sheet:
                self.dialog = sheet._replace(status=status)
            case commands.AcceptOffer() if isinstance(self.dialog, Sheet) and self.dialog.offer:
                self.handle(self.dialog.offer)
            case commands.DownloadSave(key):
                self.device.download(find_save(self.device.store, key).record_text)
            case commands.ShowMenu():
                self.dialog = "menu"
            case commands.Back() if not self.dialog:
                self.screen.go_back()
            case commands.CloseDialog() | commands.Back():
                self.dialog = None
            case commands.Speak(language):
                self.say = Language(language, self.device.plural_form)
                self.screen.begin()
            case commands.Reload(fragment):
                self.device.reload(fragment)
            case _:
                self.screen.handle(command)

    def show(self, screen: Screen) -> None:
        """Whatever was under way for the last screen is dropped, so that nothing can arrive late."""
        self.run(None)
        self.wait_for(None)
        self.device.forget_link()  # Or a reload would go back to the link's moment in the game.
        had_game, self.screen, self.dialog = self.screen.has_game, screen, None
        screen.begin()
        if had_game:
            gc.collect()  # A game is full of cycles, and WebAssembly's memory never shrinks once it has grown.

    def run(self, errand: Errand | None) -> None:
        """In place of the screen's last errand."""
        self._errand = self._replace(self._errand, errand)

    def wait_for(self, errand: Errand | None, is_opening: bool = False) -> None:
        """Something slow that the player has asked for, in place of the last such thing. The screen goes on."""
        if self._wait and self._is_opening and not is_opening:
            self.page.notify(self.say("files.not_opened"))
        self._wait, self._is_opening = self._replace(self._wait, errand), is_opening

    async def work(self, job: str, *question: object) -> object:
        return json.loads(await self.bots.work(job, json.dumps(question)))

    async def suggest(self, record: Record, level: str) -> Suggestion:
        return Suggestion.read(cast(Written, await self.work("suggest", record.to_json(), level)))

    def crash(self, error: Exception) -> None:
        """The save was made before the move was shown, and is not touched."""
        self.run(None)
        self._report(error)
        self.dialog = crash_sheet(self.say, self.screen.has_game)
        self.page.draw_dialog(self.dialog)

    async def _hand_on(self, sheet: Sheet, by_sharing: bool) -> Command:
        how = await (self.device.share if by_sharing else self.device.copy)(sheet.text)
        return Tell(sheet, self.say(f"files.{how}"))

    def _screen_for(self, go: commands.Go) -> Screen:
        screen: Screen = importlib.import_module(f"ui.screens.{go.screen}").opened(self, go.argument)
        return screen

    def _replace(self, old: asyncio.Task[Command] | None, errand: Errand | None) -> asyncio.Task[Command] | None:
        if old:
            old.cancel()
        if not errand:
            return None
        task = asyncio.ensure_future(errand)
        task.add_done_callback(self._finish)
        return task

    def _finish(self, task: asyncio.Task[Command]) -> None:
        error = None if task.cancelled() else task.exception()
        if task is self._wait:
            self._wait = None
        elif task is self._errand:
            self._errand = None
        else:
            return
        if isinstance(error, GameError):
            self.dispatch(opening.Refuse(refusal_sheet(self.say, error)))
        elif isinstance(error, Exception):
            self.crash(error)
        else:
            self.dispatch(task.result())
