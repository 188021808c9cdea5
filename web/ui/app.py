"""The application: opening, saving and leaving games."""

import gc
import traceback
from collections.abc import Coroutine
from functools import cache
from typing import Any

from pyscript import document, window

from game.errors import GameError, naming
from game.formats import link
from game.formats.record import Record
from game.table.shelf import Save, Slot
from game.table.sitting import Sitting
from ui import device, dom
from ui.dialogs import Dialogs
from ui.dom import by_id
from ui.error_words import error_text
from ui.language import Language
from ui.library import Library
from ui.markup import button, tag
from ui.runtime import Runtime
from ui.saved_games import players_of
from ui.sounds import Sounds
from ui.storage import BrowserStore
from ui.table import TableScreen

Work = Coroutine[Any, Any, None]


class App:
    def __init__(self, runtime: Runtime) -> None:
        self.dialogs = Dialogs()
        self.sounds = Sounds()
        self.table: TableScreen | None = None
        self.say = _language(dom.root.lang)
        self._runtime = runtime
        self.store = BrowserStore()
        self.library = Library(runtime, self.store)
        self._slot: Slot | None = None
        self.salvaged: Sitting | None = None
        self.copy_read = dom.spawn(self._read_copy())

    def follow_link(self) -> None:
        if link.is_link(window.location.hash):
            self.attempt(self._follow(window.location.hash))

    def language_changed(self) -> None:
        self.say = _language(dom.root.lang)
        if self.table:
            self.table.speak(self.say)
        self.show_start(is_current=False)

    def visibility_changed(self) -> None:
        if not self.table:
            self.show_start(is_current=False)
        elif not document.hidden:
            self.keep_awake()
        elif self.table.sitting.uses_curtains:
            self.dialogs.close()
            self.table.cover()

    def crashed(self, error: Exception) -> None:
        """The save was made before the move was shown, and is not touched."""
        if self.table:
            self.table.halt()
        window.console.error("".join(traceback.format_exception(error)))
        buttons = button("save-file", self.say("files.download_game"), css_class="main") * bool(self.table)
        buttons += button("reload", self.say("files.reload"))
        self.dialogs.sheet(
            self.say("files.crash_title"), f'{tag("p", self.say("files.crash"))}<div class="stack">{buttons}</div>'
        )

    def save(self) -> None:
        if not (self.table and self._slot):
            return
        sitting, key = self.table.sitting, self._slot.key
        is_saved = self._slot.save(sitting.record, sitting.state, window.Date.now())
        if self._slot.key != key:
            self.dialogs.notify(self.say("files.other_tab"))
        warning = tag("span", self.say("files.not_saved")) + button("save-file", self.say("page.save_file"))
        self.dialogs.keep_notice("" if is_saved else warning)
        if sitting.state.result is not None:
            self.keep_awake()

    def attempt(self, work: Work) -> None:
        async def guarded() -> None:
            dom.root.classList.add("busy")
            try:
                await work
            except GameError as error:
                self.refuse(error)
            finally:
                dom.root.classList.remove("busy")
                if not self.table:
                    dom.root.dataset.screen = "start"

        dom.spawn(guarded())

    def refuse(self, error: GameError, buttons: str = "") -> None:
        message = f'<div role="alert" id="refusal">{tag("p", error_text(self.say, error))}</div>'
        buttons += button("close", self.say("page.close"))
        self.dialogs.sheet(self.say("files.cannot_open"), f'{message}<div class="stack">{buttons}</div>')

    async def _follow(self, fragment: str) -> None:
        await self.open(fragment, self.say("files.link"))
        if self.table:  # Or a reload would go back to the link's moment in the game.
            window.history.replaceState(window.history.state, "", window.location.pathname + window.location.search)

    async def open(self, source: Any, name: str) -> None:
        save = source if isinstance(source, Save) else None
        record: Record | None = None
        try:
            with naming(name):
                record = await self.library.record_in(source)
                sitting = Sitting(record)
        except GameError as error:
            buttons = ""
            if record and error.move_number:
                self.salvaged = Sitting(record, up_to_bad_move=True)
                buttons = button("salvage", self.say("files.salvage", number=error.move_number), css_class="main")
            self.refuse(
                error, buttons + (button("download-save", self.say("page.save_file"), save.key) if save else "")
            )
        else:
            self.open_table(sitting, Slot(self.store, save), is_saved=bool(save))

    def open_table(self, sitting: Sitting, slot: Slot | None, is_saved: bool = False) -> None:
        self.close_table()
        self._slot = slot
        self.table = TableScreen(sitting, self.say, self._runtime, self.sounds, self.save)
        if not is_saved:
            self.save()
        self.keep_awake()
        if slot:
            dom.spawn(device.ask_to_keep_storage())
            if len(sitting.people) < len(sitting.table.players):
                self._runtime.start_worker()

    def close_table(self) -> None:
        self.dialogs.close()
        self.dialogs.keep_notice("")
        if self.table:
            self.table.close()
        had_game, self.table, self._slot, self.salvaged = bool(self.table), None, None, None
        if had_game:
            gc.collect()  # A game is full of cycles, and WebAssembly's memory never shrinks once it has grown.

    def keep_awake(self) -> None:
        dom.spawn(device.stay_awake(bool(self.table and self.table.sitting.state.result is None)))

    def show_start(self, is_current: bool = True) -> None:
        say, latest, deck_name = self.say, self.library.latest_unfinished(), self.library.own_deck_name
        by_id("resume").hidden = not latest
        dom.fill(
            "resume", f"{tag('span', say('files.resume'))} {tag('small', players_of(say, latest))}" if latest else ""
        )
        own_deck = tag("span", say("files.own_deck", name=deck_name)) + button(
            "drop-deck", say("files.drop_deck"), "", "quiet"
        )
        dom.fill("own-deck", "" if deck_name is None else own_deck)
        if is_current:
            dom.root.dataset.screen = "start"

    async def _read_copy(self) -> None:
        await self.store.open_copy()
        if not self.table:
            self.show_start(is_current=False)


@cache
def _language(code: str) -> Language:
    rules = cache(lambda: window.Intl.PluralRules.new(code))
    return Language(code, cache(lambda count: rules().select(count)))
