"""The application. It brings each command to the current screen, carries out the effects, and has the page draw."""

import gc
import json
from collections import deque
from collections.abc import Callable

from game.errors import GameError
from ui import effects, everywhere
from ui.commands import Command
from ui.commands import general as commands
from ui.context import Context
from ui.drawing.markup import Button
from ui.effects import Effect, Effects, OpenSheet, Screen
from ui.errands import Errands
from ui.ports import Bots, Device, Page
from ui.scenes import Dialog, Picture, Sheet
from ui.scenes.surroundings import storage_warning
from ui.screens.start import StartScreen
from ui.sheets.notices import crash_sheet, refusal_sheet


class App:
    def __init__(self, page: Page, device: Device, bots: Bots, report: Callable[[Exception], None]) -> None:
        self.page = page
        self.device = device
        self.bots = bots
        self.context = Context(page, device)
        self.dialog: Dialog | None = None
        self.errands = Errands(self._carry_out, self._fail)  # those of the screen
        self.waits = Errands(self._carry_out, self._fail)  # what the player is waiting for
        self._is_opening = False
        self._report = report
        self._batches: list[Effects] = []
        self._last_download = ""
        self._has_crashed = False
        self._trouble = device.storage_trouble
        self.screen: Screen = StartScreen(self.context)
        self.screen.begin()

    def dispatch(self, *given: Command) -> None:
        """The way in for all that the player does. With no command it only draws."""
        self._carry_out(given)

    def crash(self, error: Exception) -> None:
        """A game is saved before its move is shown, so the save is whole, and is left alone."""
        self.errands.drop()
        self._report(error)
        self._has_crashed = True
        self.dialog = crash_sheet(self.context.say, self.screen.has_game)
        self.page.draw_dialog(self.dialog)

    def _carry_out(self, batch: Effects) -> None:
        """Drawing can itself raise events, as a field does when it is removed. They wait until it has ended."""
        self._batches.append(batch)
        if len(self._batches) > 1:
            return
        try:
            for waiting in self._batches:
                self._work_through(deque(waiting))
                self.page.draw(self._picture)
                self.device.keep_awake(self.screen.keeps_awake)
        except Exception as error:
            self.crash(error)
        finally:
            self._batches.clear()

    def _work_through(self, to_do: deque[Effect]) -> None:
        while to_do:
            effect = to_do.popleft()
            try:
                following = self._handle(effect) if isinstance(effect, Command) else self._run(effect)
            except GameError as error:
                following = [OpenSheet(refusal_sheet(self.context.say, error))]
            to_do.extendleft(reversed(following))

    def _picture(self) -> Picture:
        warning = storage_warning(self.context.say, self.device.storage_trouble, self.screen.has_game)
        return Picture(self.screen.view(), self.dialog, self.waits.are_under_way, warning)

    def _handle(self, command: Command) -> Effects:
        """The commands about what the app itself keeps are handled here."""
        match command:
            case commands.ShowMenu():
                self.dialog = "menu"
            case commands.CloseDialog() | commands.Back() if self.dialog:
                self.dialog = None
                if self._has_crashed:  # The crash dropped whatever the screen was waiting for.
                    self._has_crashed = False
                    return self.screen.begin()
            case commands.Speak(language):
                self.context.speak(language)
                return self.screen.begin()
            case commands.Reload(fragment):
                self.device.reload(fragment)
            case commands.CopyDownload():
                say = self.context.say
                return everywhere.copying(say, self._last_download)
            case commands.StoreChanged():
                return [*self._note_recovery(), *self.screen.update(command)]
            case _:
                sheet = self.dialog if isinstance(self.dialog, Sheet) else None
                following = everywhere.update(command, self.context, sheet)
                return self.screen.update(command) if following is None else following
        return []

    def _run(self, effect: Effect) -> Effects:
        page, device = self.page, self.device
        match effect:
            case effects.OpenScreen(screen):
                return self._open(screen)
            case effects.OpenSheet(sheet):
                self.dialog = sheet
            case effects.HideSecrets():
                page.clear_typed_move()
                if isinstance(self.dialog, Sheet) and self.dialog.is_secret:
                    self.dialog = None
            case effects.SaveGame(slot, session):
                key = slot.key
                slot.save(session, device.now())
                if slot.key != key:
                    page.notify(self.context.say("files.other_tab"))
            case effects.Write(change):
                change()
            case effects.BeginMove(board):
                page.begin_move(board)
            case effects.Animate(event, card_held_up, then, haste):
                seconds = page.animate(event, card_held_up) / haste
                return [effects.After(seconds, then) if seconds else then]
            case effects.Pause(seconds, then):
                return [then if page.prefers_stillness() else effects.After(seconds, then)]
            case effects.After(seconds, then):
                self.errands.start(self._after(seconds, then))
            case effects.AskWorker():
                self.errands.start(self._ask_worker(effect))
            case effects.DropErrands():
                self.errands.drop()
            case effects.WaitFor(work, is_opening):
                self._stop_waiting(is_replaced_by_opening=is_opening)
                if is_opening:
                    page.notify("")  # What was said of the last game is not true of this one.
                self._is_opening = is_opening
                self.waits.start(work(device))
            case effects.WakeBots():
                self.bots.wake()
            case effects.KeepStorage():
                device.keep_storage()
            case effects.Download(text, name, suffix):
                device.download(text, name, suffix)
                self._last_download, say = text, self.context.say
                page.notify(say("files.downloading"), Button(commands.CopyDownload(), say("files.copy_instead")))
            case effects.KeepLink(fragment):
                page.keep_link(fragment)
            case effects.Notify(text, button):
                page.notify(text, button)
            case effects.FocusCell(cell):
                page.focus_cell(cell)
            case effects.ClearTypedMove():
                page.clear_typed_move()
            case effects.RereadSettings():
                page.reread_settings()
                self.context.speak(page.language())
            case _:
                raise TypeError(f"{effect!r} is not an effect")
        return []

    def _open(self, screen: Screen) -> Effects:
        """Whatever was under way for the last screen is dropped, so that nothing can arrive late."""
        self.errands.drop()
        self._stop_waiting()
        self.page.keep_link("")
        had_game, self.screen, self.dialog = self.screen.has_game, screen, None
        if had_game:
            gc.collect()  # A game is full of cycles, and WebAssembly's memory never shrinks once it has grown.
        return screen.begin()

    def _note_recovery(self) -> Effects:
        """A trouble with the store is a warning for as long as it lasts, and its end is told too."""
        before, self._trouble = self._trouble, self.device.storage_trouble
        if not before or self._trouble:
            return []
        return [effects.RereadSettings(), effects.Notify(self.context.say(f"files.{before}_no_more"))]

    def _stop_waiting(self, is_replaced_by_opening: bool = False) -> None:
        if self.waits.are_under_way and self._is_opening and not is_replaced_by_opening:
            self.page.notify(self.context.say("files.not_opened"))
        self.waits.drop()

    def _fail(self, error: Exception) -> None:
        if isinstance(error, GameError):
            self._carry_out([OpenSheet(refusal_sheet(self.context.say, error))])
        else:
            self.crash(error)

    async def _after(self, seconds: float, then: Command) -> Effects:
        await self.device.sleep(seconds)
        return [then]

    async def _ask_worker(self, ask: effects.AskWorker) -> Effects:
        began = self.device.now()
        answer = json.loads(await self.bots.work(ask.job, json.dumps(ask.question)))
        taken = (self.device.now() - began) / 1000
        # The clock may have been set back meanwhile, so never wait for longer than `least_seconds`.
        return await self._after(min(ask.least_seconds - taken, ask.least_seconds), ask.then(answer))
