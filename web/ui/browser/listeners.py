"""From the browser's events to commands. The listeners are on nodes that stay for the life of the page."""

from functools import partial

from pyscript import document, window

from game.rules.grid import NOWHERE, Cell
from game.rules.moves import NOBODY
from ui.browser.device import BrowserDevice, content_of
from ui.browser.dom import Element, JsEvent, OccasionalListener, by_id, listen
from ui.browser.dragging import Dragging
from ui.browser.page import BrowserPage
from ui.browser.tapping import Tap, Tapping
from ui.commands import Command, Dispatch, general, read_command
from ui.commands.keys import ARROWS, PRESSES, Key, command_for
from ui.commands.table import (
    KeyCard,
    PointAt,
    PressMove,
    Reveal,
    Scrub,
    Skip,
    TapCard,
    TapCell,
    TapElsewhere,
    TapSeat,
    TypeMove,
)
from ui.widgets.dock import scroll_hand_towards


class Listeners:
    def __init__(self, dispatch: Dispatch, page: BrowserPage, device: BrowserDevice) -> None:
        self._dispatch = dispatch
        self._page = page
        self._device = device
        self._dragging = Dragging(dispatch, page)
        self._tapping = Tapping(self._tap)
        self._mouse_leaving = OccasionalListener(by_id("cells"), "pointerleave", self._hover)

    def begin(self, pressed: str) -> None:
        """Listen, and do what was asked for while Python loaded."""
        listen(document, "pointerdown", self._press)
        listen(document, "click", lambda click: self._tap(Tap.of_click(click)))
        listen(document, "keydown", self._key)
        listen(document, "submit", self._submit)
        listen(document, "change", self._change)
        listen(document, "input", self._input)
        for event in ("pointerdown", "pointermove"):
            listen(by_id("chart"), event, self._scrub)
        listen(document, "visibilitychange", self._visibility_change)
        listen(by_id("cells"), "pointerover", self._hover)
        for id in ("sheet", "menu"):
            listen(by_id(id), "close", lambda _: self._notice_closed_dialog())
        listen(window, "popstate", self._history_moved)
        listen(window, "hashchange", lambda _: self._dispatch(*self._links()))
        self._dragging.listen()
        self._tapping.listen()
        self._device.recovery.add_done_callback(lambda _: self._dispatch(general.StoreChanged()))
        files = [command for field in document.querySelectorAll("[type=file]") for command in _files_in(field)]
        self._dispatch(*self._links(), *files, *filter(None, [read_command(*pressed.split(" ", 1))]))

    def _press(self, event: JsEvent) -> None:
        self._tapping.land(event)
        if button := event.target.closest("button"):
            self._page.finger.press(button)

    def _tap(self, tap: Tap) -> None:
        page, target, by_pointer = self._page, tap.target, tap.by != "key"
        if target.id == "shield" or self._dragging.had_just_dropped(tap.time):
            return
        self._notice_closed_dialog()
        is_repeat = by_pointer and page.finger.tap(tap.x, tap.y)
        if not by_pointer:
            page.finger.withdraw()
        self._device.wake_lock.try_again()
        if page.table:
            page.sounds.wake()
        if target.id == "hand" and scroll_hand_towards(tap.x, is_smooth=not page.prefers_stillness()):
            page.finger.shield("")  # A card comes under the finger where the arrow was.
            return
        if not (command := self._command_for(tap, is_repeat)):
            return
        page.focus.prefers_typing &= isinstance(command, Reveal | TapElsewhere)
        if tap.by == "click" and isinstance(command, PressMove):
            document.activeElement.blur()  # To remove a button that has the focus makes the browser restyle at once.
        if isinstance(command, Reveal) and not by_pointer:
            self._dispatch(command, Skip())  # The next key needs the focus to be in its place.
        elif by_pointer:
            page.answer_tap(self._dispatch, command)
        else:
            self._dispatch(command)
        awaits_second_tap = isinstance(command, TapCell) and page.wants_ghost
        if not (command.may_repeat or awaits_second_tap):
            page.finger.shield(page.dialogs.open_id)

    def _command_for(self, tap: Tap, is_repeat: bool) -> Command | None:
        table, target, by_pointer = self._page.table, tap.target, tap.by != "key"
        if target.tagName == "DIALOG":  # its backdrop
            return None if is_repeat else general.CloseDialog()
        if button := target.closest("button[data-action]"):
            command = read_command(button.getAttribute("data-action"), button.getAttribute("data-value") or "")
            return KeyCard(command.card) if isinstance(command, TapCard) and not by_pointer else command
        if table and (cell := self._cell_of(target)) != NOWHERE:
            if not is_repeat and (seat := table.cliff.climbers.fanned_at(tap.x, tap.y)) != NOBODY:
                return TapSeat(seat)
            table.cliff.move_cursor(cell)
            return TapCell(cell, "finger" if self._dragging.is_finger else "pointer", is_repeat)
        return TapElsewhere() if table and not self._page.dialogs.open_id else None

    def _key(self, event: JsEvent) -> None:
        page, target = self._page, event.target
        key = Key(getattr(event, "key", ""), getattr(event, "code", ""))  # Autofill sends neither.
        self._notice_closed_dialog()
        page.finger.withdraw()
        self._dragging.is_finger = False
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
            self._dispatch(*filter(None, [read_command(action, field.value)]))
            field.select()

    def _change(self, event: JsEvent) -> None:
        if event.target.type == "file":
            self._dispatch(*_files_in(event.target))
        elif event.target.name == "language":
            self._dispatch(general.Speak(self._page.language()))
        elif event.target.hasAttribute("data-action"):
            self._dispatch(general.LeaveField())

    def _input(self, event: JsEvent) -> None:
        """A field's command gets what it holds as its last word."""
        field = event.target
        if action := field.getAttribute("data-action"):
            held = "" if field.type == "checkbox" and not field.checked else field.value
            named = field.getAttribute("data-value")
            self._dispatch(*filter(None, [read_command(action, f"{named} {held}" if named else held)]))

    def _scrub(self, event: JsEvent) -> None:
        if event.buttons and (chart := by_id("chart").querySelector(".scrubbed")):
            by_id("chart").setPointerCapture(event.pointerId)
            box = chart.getBoundingClientRect()
            self._dispatch(Scrub((event.clientX - box.left) / box.width, is_tap=event.type == "pointerdown"))

    def _visibility_change(self, _: JsEvent) -> None:
        self._device.wake_lock.try_again()
        self._dispatch(general.TabHidden() if document.hidden else general.StoreChanged())

    def _history_moved(self, _: JsEvent) -> None:
        self._notice_closed_dialog()
        if self._page.back_button.was_pressed():
            self._dispatch(general.Back())

    def _hover(self, event: JsEvent) -> None:
        if event.pointerType == "mouse" and not self._dragging.is_under_way:
            self._mouse_leaving.switch(on=True)
            cell = self._cell_of(event.target)
            self._dispatch(PointAt(cell, cell))

    def _notice_closed_dialog(self) -> None:
        """By Escape, or by a phone's Back gesture. The `close` event waits for a frame, so input can overtake it."""
        if (id := self._page.dialogs.open_id) and not by_id(id).open:
            self._dispatch(general.CloseDialog())

    def _cell_of(self, element: Element) -> Cell:
        table = self._page.table
        return table.cliff.cell_named.get(element.getAttribute("data-cell") or "", NOWHERE) if table else NOWHERE

    def _links(self) -> list[Command]:
        fragment = self._device.link_followed()
        if not fragment:
            return []
        return [general.Go("daily") if fragment == general.DAILY_FRAGMENT else general.OpenLink(fragment)]


def _files_in(field: Element) -> list[Command]:
    """The field is emptied, so that the same file can be chosen again."""
    files = list(field.files)
    field.value = ""
    return [general.OpenFile(file.name, partial(content_of, file)) for file in files]
