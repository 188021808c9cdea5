"""The application: opening, saving and leaving games. Each `on_x` answers the buttons with `data-action="x"`."""

import asyncio
import traceback
from collections.abc import Coroutine
from functools import cache
from typing import Any

from pyscript import document, window

from game.errors import BadFile, GameError
from game.formats import link
from game.formats.problems import Problem
from game.formats.record import Record
from game.rules.shuffle import fresh_seed
from game.table.lessons import LessonSitting
from game.table.seating import rematch
from game.table.shelf import Save, Slot
from game.table.sitting import Sitting
from ui import device, dom, start_form
from ui.card_words import error_text
from ui.coach import lesson_list
from ui.dialogs import Dialogs
from ui.dom import by_id
from ui.language import Language
from ui.library import Library
from ui.markup import button, tag
from ui.rulebook import rules_sheet
from ui.runtime import Runtime
from ui.saved_games import players_of, saves_sheet, share_sheet
from ui.sounds import Sounds
from ui.storage import BrowserStore
from ui.table import TableScreen

Work = Coroutine[Any, Any, None]
COPY_SECONDS = 2


class App:
    def __init__(self, runtime: Runtime) -> None:
        self.dialogs = Dialogs()
        self.sounds = Sounds()
        self.table: TableScreen | None = None
        self.say = _language(dom.root.lang)
        self._runtime = runtime
        self._store = BrowserStore()
        self._library = Library(runtime, self._store)
        self._slot: Slot | None = None
        self._salvaged: Sitting | None = None
        self._copy_read = dom.spawn(self._read_copy())

    def begin(self, pressed: str | None) -> None:
        """Python is ready. Do what was asked for while it loaded."""
        dom.root.removeAttribute("data-pressed")
        self._show_start(is_current=pressed != "new-game")
        self.follow_link()
        for input in ("open-file", "open-deck"):
            self.file_chosen(input)
        if pressed:
            self.do(pressed)

    def do(self, action: str, value: str = "") -> None:
        handler = getattr(self, f"on_{action.replace('-', '_')}")
        if work := (handler(value) if value else handler()):
            self._attempt(work)

    def file_chosen(self, id: str) -> None:
        if file := by_id(id).files.item(0):
            self._attempt(self._adopt_deck(file) if id == "open-deck" else self._open(file, file.name))
            by_id(id).value = ""

    def follow_link(self) -> None:
        if link.is_link(window.location.hash):
            self._attempt(self._follow(window.location.hash))

    def language_changed(self) -> None:
        self.say = _language(dom.root.lang)
        if self.table:
            self.table.speak(self.say)
        self._show_start(is_current=False)

    def visibility_changed(self) -> None:
        if not self.table:
            self._show_start(is_current=False)
        elif not document.hidden:
            self._keep_awake()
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

    async def on_new_game(self) -> None:
        self._sit(Sitting(start_form.record_from_form(await self._library.deck())), Slot(self._store))

    async def on_resume(self) -> None:
        await asyncio.wait([self._copy_read], timeout=COPY_SECONDS)
        if save := self._library.latest_unfinished():
            await self._open(save, self.say("files.saved_game"))

    def on_rematch(self) -> None:
        assert self.table
        sitting = self.table.sitting
        try:
            self._sit(Sitting(rematch(sitting.record, sitting.state.result, fresh_seed())), Slot(self._store))
        except GameError as error:  # A position's deck may be too small to deal.
            self._refuse(error)

    def on_lessons(self) -> None:
        self.dialogs.sheet(self.say("page.learn"), lesson_list(self.say))

    def on_lesson(self, name: str) -> None:
        self._sit(LessonSitting(name), None)

    def on_leave(self) -> None:
        self._get_up()
        self._show_start()
        self._keep_awake()
        dom.focus(by_id("new-game"))

    def on_menu(self) -> None:
        self.dialogs.menu()

    def on_close(self) -> None:
        self.dialogs.close()

    def on_reload(self) -> None:
        window.location.reload()

    async def on_rules(self, with_cards: bool = False) -> None:
        deck = self.table.sitting.record.deck if self.table else start_form.with_options(await self._library.deck())
        self.dialogs.sheet(self.say("page.rules"), rules_sheet(self.say, deck, with_cards))

    def on_gallery(self) -> Work:
        return self.on_rules(with_cards=True)

    def on_drop_deck(self) -> None:
        self._library.drop_deck()
        self._show_start()

    def on_saves(self) -> None:
        self.dialogs.sheet(self.say("page.saves"), saves_sheet(self.say, self._library.saves()))

    def on_open_save(self, key: str) -> Work:
        return self._open(self._library.save(key), self.say("files.saved_game"))

    def on_download_save(self, key: str) -> None:
        _download(self._library.save(key).record_text)

    def on_ask_delete(self, key: str) -> None:
        question = self.say("files.confirm_delete", players=players_of(self.say, self._library.save(key)))
        buttons = button("saves", self.say("files.keep")) + button("delete", self.say("files.delete"), key, "danger")
        self.dialogs.sheet(self.say("files.delete"), f'{tag("p", question)}<div class="row">{buttons}</div>')

    def on_delete(self, key: str) -> None:
        self._store.remove(key)
        self._show_start()
        self.on_saves()

    async def on_open_link(self) -> None:
        text = document.getElementById("pasted-link").value
        if not link.is_link(text):
            raise BadFile(Problem.BROKEN_LINK)
        await self._open(text, self.say("files.link"))

    def on_salvage(self) -> None:
        assert self._salvaged
        self._sit(self._salvaged, Slot(self._store))

    def on_save_file(self) -> None:
        assert self.table
        _download(self.table.sitting.record.to_json(indent=1))

    def on_share(self) -> None:
        assert self.table
        self.dialogs.sheet(self.say("page.share"), share_sheet(self.say, self.table.sitting.record))

    async def on_copy_link(self) -> None:
        field, note = document.getElementById("shared-link"), document.getElementById("copied")
        field.select()
        note.textContent = self.say("files.copied" if await device.copy(field.value) else "files.copy_yourself")

    def save(self) -> None:
        if not (self.table and self._slot):
            return
        sitting = self.table.sitting
        if self._slot.is_taken:
            self.dialogs.notify(self.say("files.other_tab"))
        is_saved = self._slot.save(sitting.record, sitting.state, window.Date.now())
        warning = tag("span", self.say("files.not_saved")) + button("save-file", self.say("page.save_file"))
        self.dialogs.stand("" if is_saved else warning)
        if sitting.state.result is not None:
            self._keep_awake()

    def _attempt(self, work: Work) -> None:
        async def attempt() -> None:
            dom.root.classList.add("busy")
            try:
                await work
            except GameError as error:
                self._refuse(error)
            finally:
                dom.root.classList.remove("busy")
                if not self.table:
                    dom.root.dataset.screen = "start"

        dom.spawn(attempt())

    def _refuse(self, error: GameError, buttons: str = "") -> None:
        message = f'<div role="alert" id="refusal">{tag("p", error_text(self.say, error))}</div>'
        buttons += button("close", self.say("page.close"))
        self.dialogs.sheet(self.say("files.cannot_open"), f'{message}<div class="stack">{buttons}</div>')

    async def _follow(self, fragment: str) -> None:
        await self._open(fragment, self.say("files.link"))
        if self.table:  # Or a reload would go back to the link's moment in the game.
            window.history.replaceState(window.history.state, "", window.location.pathname + window.location.search)

    async def _open(self, source: Any, name: str) -> None:
        save = source if isinstance(source, Save) else None
        record: Record | None = None
        try:
            record = await self._library.record_in(source, name)
            sitting = Sitting(record)
        except GameError as error:
            error.file = error.file or name
            buttons = ""
            if record and error.move_number:
                self._salvaged = Sitting(record, up_to_bad_move=True)
                buttons = button("salvage", self.say("files.salvage", number=error.move_number), css_class="main")
            self._refuse(
                error, buttons + (button("download-save", self.say("page.save_file"), save.key) if save else "")
            )
        else:
            self._sit(sitting, Slot(self._store, save), is_saved=bool(save))

    async def _adopt_deck(self, file: Any) -> None:
        await self._library.adopt_deck(file)
        self._show_start(is_current=False)
        await self.on_gallery()

    def _sit(self, sitting: Sitting, slot: Slot | None, is_saved: bool = False) -> None:
        self._get_up()
        self._slot = slot
        self.table = TableScreen(sitting, self.say, self._runtime, self.sounds, self.save)
        if not is_saved:
            self.save()
        self._keep_awake()
        if slot:
            dom.spawn(device.ask_to_keep_storage())
            if len(sitting.people) < len(sitting.table.players):
                self._runtime.start_worker()

    def _get_up(self) -> None:
        self.dialogs.close()
        self.dialogs.stand("")
        if self.table:
            self.table.close()
        self.table = self._slot = self._salvaged = None

    def _keep_awake(self) -> None:
        dom.spawn(device.stay_awake(bool(self.table and self.table.sitting.state.result is None)))

    def _show_start(self, is_current: bool = True) -> None:
        say, latest, deck_name = self.say, self._library.latest_unfinished(), self._library.own_deck_name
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
        await self._store.open_copy()
        if not self.table:
            self._show_start(is_current=False)


@cache
def _language(code: str) -> Language:
    rules = cache(lambda: window.Intl.PluralRules.new(code))
    return Language(code, cache(lambda count: rules().select(count)))


def _download(text: str) -> None:
    device.download(f"jungle-ascent-{window.Date.new().toISOString()[:16].replace(':', '')}.json", text)
