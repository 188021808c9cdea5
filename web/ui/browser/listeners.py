"""From the browser's events to commands. The listeners are on nodes that stay for the life of the page."""

from functools import partial

from pyscript import document, window

from game.rules.grid import NOWHERE, Cell
from game.rules.moves import NOBODY
from ui.browser.device import BrowserDevice, content_of
from ui.browser.dom import Element, JsEvent, OccasionalListener, by_id, listen
from ui.browser.dragging import Dragging
from ui.browser.page import BrowserPage
from ui.browser.sliding import Sliding
from ui.browser.tapping import Tap, Tapping
from ui.commands import Command, Dispatch, general
from ui.commands.editor import LeaveField
from ui.commands.keys import ARROWS, PRESSES, Key, command_for
from ui.commands.reading import read_command
from ui.commands.review import Scrub
from ui.commands.table import (
    AimAt,
    HoldCard,
    HoldCell,
    KeyCard,
    PointAt,
    PressMove,
    Reveal,
    TapCard,
    TapCell,
    TapElsewhere,
    TypeMove,
)
from ui.scenes import TableScene
from ui.widgets.dock import scroll_hand_towards
from ui.widgets.resting import CONTROLS


class Listeners:
    def __init__(self, dispatch: Dispatch, page: BrowserPage, device: BrowserDevice) -> None:
        self._dispatch = dispatch
        self._page = page
        self._device = device
        self._dragging = Dragging(dispatch, page)
        self._mouse_leaving = OccasionalListener(by_id("cells"), "pointerleave", self._hover)

    def begin(self, pressed: list[str]) -> None:
        """Listen, and do what was asked for while Python loaded."""
        listen(document, "keydown", self._key)
        listen(document, "submit", self._submit)
        listen(by_id("sheet"), "paste", self._paste)
        listen(document, "change", self._change)
        listen(document, "input", self._input)
        for event in ("pointerdown", "pointermove"):
            listen(by_id("chart"), event, self._scrub)
        listen(document, "visibilitychange", self._visibility_change)
        listen(by_id("cells"), "pointerover", self._hover)
        for id in ("sheet", "menu"):
            listen(by_id(id), "close", lambda _: self._notice_closed_dialog())
        listen(window, "popstate", self._history_moved)
        self._dragging.listen()
        Tapping(self._tap, self._hold).listen()
        Sliding(self._slid).listen()
        self._device.store.on_change = lambda: self._dispatch(general.StoreChanged())
        files = [command for field in document.querySelectorAll("[type=file]") for command in _files_in(field)]
        presses = [read_command(*press.split(" ", 1)) for press in pressed]
        if presses:
            self._page.resting.rule.note_early_tap()
        self._dispatch(*self._page.address.link_followed(), *files, *presses)

    def _tap(self, tap: Tap) -> None:
        page = self._page
        self._notice_closed_dialog()
        page.finish_drawing(self._dispatch)
        if tap.by == "finger" and tap.target.closest(".slider"):  # `Sliding` has shown how it is done.
            return
        if not (command := self._command_for(tap)):
            return
        if tap.by == "key":
            page.resting.note_key()
        elif not page.resting.admit(tap.target.closest(CONTROLS) or None, command, tap.x, tap.y, tap.time):
            return
        if tap.target.id == "hand":
            scroll_hand_towards(tap.x, is_smooth=not page.prefers_stillness())
        self._send(command, tap)

    def _hold(self, tap: Tap) -> bool:
        """A long press opens a card large. Returns whether it did, and so is no tap."""
        if card := tap.target.closest("#hand .card"):
            self._dispatch(HoldCard(card.getAttribute("data-value")))
        elif (cell := self._cell_of(tap.target)) != NOWHERE:
            self._dispatch(HoldCell(cell))
        scene = self._page.scene
        return isinstance(scene, TableScene) and scene.large_card is not None

    def _slid(self, tap: Tap) -> None:
        """A slide is never stray, but the finger may tap again where it has lifted."""
        command = _command_of(tap.target)
        self._page.resting.rule.note_tap(tap.x, tap.y, tap.time, command)
        self._send(command, tap)

    def _send(self, command: Command, tap: Tap) -> None:
        page = self._page
        page.notices.clear()  # The player has moved on, and it may lie over what they want next.
        self._device.wake_lock.try_again()
        if page.table:
            page.sounds.wake()
        if not isinstance(command, Reveal | TapElsewhere):
            page.focus.prefers_typing = False
        if page.table and isinstance(command, TapCell):
            page.table.cliff.move_cursor(command.cell)
        if tap.by == "key":
            self._dispatch(command)
            return
        if tap.has_moved_focus and isinstance(command, PressMove):
            document.activeElement.blur()  # To remove a button that has the focus makes the browser restyle at once.
        page.answer_tap(self._dispatch, command)

    def _command_for(self, tap: Tap) -> Command | None:
        table, target = self._page.table, tap.target
        if target.tagName == "DIALOG":  # A tap on the backdrop is reported as one on the dialog itself.
            return general.CloseDialog()
        if button := target.closest("button[data-action]"):
            command = _command_of(button)
            return KeyCard(command.card) if isinstance(command, TapCard) and tap.by == "key" else command
        if table and (cell := self._cell_of(target)) != NOWHERE:
            if (seat := table.cliff.climbers.fanned_at(tap.x, tap.y)) != NOBODY:
                return AimAt(seat)
            return TapCell(cell, "finger" if tap.by == "finger" else "pointer")
        return TapElsewhere() if table and not self._page.dialogs.open_id else None

    def _key(self, event: JsEvent) -> None:
        page, target = self._page, event.target
        key = Key(getattr(event, "key", ""), getattr(event, "code", ""))  # Autofill sends neither.
        self._notice_closed_dialog()
        page.resting.note_key()
        if not key.name or target.tagName in ("INPUT", "TEXTAREA"):
            return
        if event.repeat and key.name in PRESSES:
            event.preventDefault()
        elif (page.table or page.scene.name == "editor") and not page.dialogs.open_id:
            key = key._replace(with_control=event.ctrlKey or event.metaKey, with_shift=event.shiftKey)
            cell = self._cell_of(target)
            if page.table and cell != NOWHERE and key.name in ARROWS:
                cell = page.table.cliff.step_cursor(cell, ARROWS[key.name])
                command: Command | None = PointAt(cell, cell)
            else:
                command = command_for(key, cell, can_wind=page.scene.name == "over")
            if command:
                event.preventDefault()
                self._dispatch(command)

    def _submit(self, event: JsEvent) -> None:
        form = event.target
        if (action := form.getAttribute("data-action")) and (field := form.querySelector("input")).value.strip():
            self._page.focus.prefers_typing = action == TypeMove.action
            self._dispatch(TypeMove(field.value) if action == TypeMove.action else general.OpenLink(field.value))
            field.select()

    def _paste(self, event: JsEvent) -> None:
        """What is pasted is opened at once. It may be a whole backup, which the field could not show."""
        if event.target.id == "pasted-link" and (text := event.clipboardData.getData("text")).strip():
            event.preventDefault()
            self._dispatch(general.OpenLink(text))

    def _change(self, event: JsEvent) -> None:
        if event.target.type == "file":
            self._dispatch(*_files_in(event.target))
        elif event.target.name == "language":
            self._dispatch(general.Speak(self._page.language()))
        elif event.target.hasAttribute("data-action"):
            self._dispatch(LeaveField())

    def _input(self, event: JsEvent) -> None:
        """A field's command gets what it holds as its last word."""
        field = event.target
        if action := field.getAttribute("data-action"):
            held = "" if field.type == "checkbox" and not field.checked else field.value
            named = field.getAttribute("data-value")
            self._dispatch(read_command(action, f"{named} {held}" if named else held))

    def _scrub(self, event: JsEvent) -> None:
        chart = by_id("chart").querySelector(".scrubbed")
        if chart and event.buttons and not event.target.closest(".chart-head"):
            by_id("chart").setPointerCapture(event.pointerId)
            box = chart.getBoundingClientRect()
            self._dispatch(Scrub((event.clientX - box.left) / box.width, is_tap=event.type == "pointerdown"))

    def _visibility_change(self, _: JsEvent) -> None:
        self._device.wake_lock.try_again()
        self._page.sounds.drop()
        self._dispatch(general.TabHidden() if document.hidden else general.StoreChanged())

    def _history_moved(self, _: JsEvent) -> None:
        self._notice_closed_dialog()
        self._dispatch(*self._page.address.moved())

    def _hover(self, event: JsEvent) -> None:
        if event.pointerType == "mouse" and not self._dragging.is_under_way:
            self._mouse_leaving.switch(on=True)
            cell = self._cell_of(event.target)
            self._dispatch(PointAt(cell, cell))

    def _notice_closed_dialog(self) -> None:
        """Escape or a phone's Back gesture closes a dialog, but the next input can come before the `close` event."""
        if (id := self._page.dialogs.open_id) and not by_id(id).open:
            self._dispatch(general.CloseDialog())

    def _cell_of(self, element: Element) -> Cell:
        table = self._page.table
        return table.cliff.cell_named.get(element.getAttribute("data-cell") or "", NOWHERE) if table else NOWHERE


def _command_of(button: Element) -> Command:
    return read_command(button.getAttribute("data-action"), button.getAttribute("data-value") or "")


def _files_in(field: Element) -> list[Command]:
    """The field is emptied, so that the same file can be chosen again."""
    files = list(field.files)
    field.value = ""
    return [general.OpenFile(file.name, partial(content_of, file)) for file in files]
