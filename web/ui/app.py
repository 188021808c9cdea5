"""The application. It brings each command to the current screen, carries out the effects, and has the page draw."""

import gc
import json
from collections import deque
from collections.abc import Callable
from functools import lru_cache
from importlib import import_module

from game.errors import GameError
from ui.core import common, effects
from ui.core.buttons import Button
from ui.core.commands import Command, Route
from ui.core.context import Context
from ui.core.effects import Effect, Effects, OpenSheet, Screen
from ui.core.feature import Feature
from ui.core.html import Html, joined
from ui.core.language import Language
from ui.core.pending import PendingWork
from ui.core.ports import Bots, Device, Page
from ui.core.scenes import Picture
from ui.core.sharing import pass_on, share_sheet
from ui.core.sheets import Dialog, Sheet, crash_sheet, storage_warning
from ui.features.start.screen import StartScreen
from ui.words.errors import refusal_sheet

# The folders in `ui/features`. The menu has their buttons in this order, and a route goes to the first that follows it.
FEATURE_NAMES = (
    "start",
    "expedition",
    "daily",
    "puzzles",
    "history",
    "files",
    "editor",
    "review",
    "apart",
)
FEATURES: list[Feature] = [import_module(f"ui.features.{name}.routes").FEATURE for name in FEATURE_NAMES]
FRAGMENTS = {fragment: route for feature in FEATURES for fragment, route in feature.fragments.items()}


class App:
    def __init__(self, page: Page, device: Device, bots: Bots, report: Callable[[Exception], None]) -> None:
        self.page = page
        self.device = device
        self.bots = bots
        self.context = Context(page, device)
        self.dialog: Dialog | None = None
        self.pending = PendingWork(self._carry_out, self._fail)  # the screen's
        self.waits = PendingWork(self._carry_out, self._fail)  # what the player is waiting for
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
        """Report the error and say so. A game is saved before its move is shown, so the save is whole."""
        self.pending.drop()
        self._report(error)
        self._has_crashed = True
        self.dialog = crash_sheet(self.context.say, self.screen.has_game)
        self.page.draw_dialog(self.dialog)

    def _carry_out(self, batch: Effects) -> None:
        """Run the effects, and draw. Events that drawing raises, as a removed field does, wait their turn."""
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
        screen, is_busy = self.screen, self.waits.is_under_way
        return Picture(screen.view(), screen.drawer, self.dialog, is_busy, warning, _menu(self.context.say))

    def _handle(self, command: Command) -> Effects:
        """Bring the command to a feature or to the screen, unless it is about what the app itself keeps."""
        match command:
            case common.ShowMenu():
                self.dialog = "menu"
            case common.CloseDialog() | common.Back() if self.dialog:
                self.dialog = None
                if self._has_crashed:  # The crash dropped whatever the screen was waiting for.
                    self._has_crashed = False
                    return self.screen.begin()
            case common.Speak(language):
                self.context.speak(language)
                return self.screen.begin()
            case common.Reload(fragment):
                self.device.reload(fragment)
            case common.CopyDownload():
                say, text = self.context.say, self._last_download
                sheet = share_sheet(say, say("files.as_text"), say("files.as_text_note"), text)
                return [OpenSheet(sheet), common.CopyText()]
            case common.StoreChanged():
                return [*self._note_recovery(), *self.screen.update(command)]
            case common.AcceptOffer(number):
                if isinstance(self.dialog, Sheet) and number in self.dialog.offers:
                    return [common.CloseDialog(), self.dialog.offers[number]]
            case common.CopyText() | common.ShareText() | common.SharePicture() | common.TextHandedOn():
                if isinstance(self.dialog, Sheet):
                    return pass_on(command, self.context.say, self.dialog)
            case Route():
                return self._follow(command)
            case _:
                return self.screen.update(command)
        return []

    def _follow(self, route: Route) -> Effects:
        for feature in FEATURES:
            if (following := feature.follow(self.context, route)) is not None:
                return following
        raise TypeError(f"no feature follows {route!r}")

    def _run(self, effect: Effect) -> Effects:
        page, device = self.page, self.device
        match effect:
            case effects.OpenScreen(screen):
                return self._open(screen)
            case effects.OpenSheet(sheet):
                self.dialog = sheet
            case effects.HideSecrets():
                if isinstance(self.dialog, Sheet) and self.dialog.is_secret:
                    self.dialog = None
            case effects.SaveGame(slot, session):
                key = slot.key
                slot.save(session, device.now())
                if slot.key != key:
                    page.notify(self.context.say("files.other_tab"))
            case effects.Write(change):
                change()
            case effects.Perform(act, then, haste):
                seconds = page.perform(act) / haste
                if then:
                    return [effects.After(seconds, then) if seconds else then]
            case effects.Pause(seconds, then):
                return [then if page.prefers_stillness() else effects.After(seconds, then)]
            case effects.After(seconds, then):
                self.pending.start(self._after(seconds * page.pace(), then))
            case effects.AskWorker():
                self.pending.start(self._ask_worker(effect))
            case effects.DropPendingWork():
                self.pending.drop()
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
                page.notify(say("files.downloading"), Button(common.CopyDownload(), say("files.copy_instead")))
            case effects.KeepLink(fragment):
                page.keep_link(fragment)
            case effects.Notify(text, button):
                page.notify(text, button)
            case effects.RereadSettings():
                page.reread_settings()
                self.context.speak(page.language())
            case _:
                raise TypeError(f"{effect!r} is not an effect")
        return []

    def _open(self, screen: Screen) -> Effects:
        """Change the screen. Whatever was under way for the last one is dropped, so that nothing can arrive late."""
        self.pending.drop()
        self._stop_waiting()
        self.page.keep_link("")
        had_game, self.screen, self.dialog = self.screen.has_game, screen, None
        if had_game:
            gc.collect()  # A game is full of cycles, and WebAssembly's memory never shrinks once it has grown.
        return screen.begin()

    def _note_recovery(self) -> Effects:
        """Tell the player if a trouble with the store has ended."""
        before, self._trouble = self._trouble, self.device.storage_trouble
        if not before or self._trouble:
            return []
        return [effects.RereadSettings(), effects.Notify(self.context.say(f"files.{before}_no_more"))]

    def _stop_waiting(self, is_replaced_by_opening: bool = False) -> None:
        if self.waits.is_under_way and self._is_opening and not is_replaced_by_opening:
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
        least = ask.least_seconds * self.page.pace()
        # The clock may have been set back meanwhile, so never wait for longer than the least.
        return await self._after(min(least - taken, least), ask.then(answer))


@lru_cache(maxsize=1)
def _menu(say: Language) -> Html:
    return joined(*[feature.menu(say) for feature in FEATURES])
