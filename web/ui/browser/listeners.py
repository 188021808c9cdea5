"""From the browser's events to commands. The listeners are on nodes that stay for the life of the page."""

from functools import partial

from pyscript import document, window

from ui.browser import dom
from ui.browser.device import BrowserDevice, content_of
from ui.browser.dom import Element, JsEvent, by_id, listen
from ui.browser.page import BrowserPage
from ui.browser.pointers import Gesture, Pointers, Press
from ui.browser.sliding import Slide, show_how
from ui.core.commands import KINDS, Command, Dispatch, read_command
from ui.core.common import CloseDialog, LeaveField, Speak, StoreChanged, TabHidden
from ui.core.keys import PRESSES, Key, shortcut
from ui.core.routes import OpenFile


class Listeners:
    def __init__(self, dispatch: Dispatch, page: BrowserPage, device: BrowserDevice) -> None:
        self._dispatch = page.dispatch = dispatch
        self._page = page
        self._device = device

    def begin(self, pressed: list[str]) -> None:
        """Listen, and do what was asked for while Python loaded."""
        Pointers(self).listen()
        listen(document, "keydown", self._key)
        listen(document, "submit", self._submit)
        listen(by_id("sheet"), "paste", self._paste)
        listen(document, "change", self._change)
        listen(document, "input", self._input)
        listen(document, "visibilitychange", self._visibility_change)
        for id in ("sheet", "menu"):
            listen(by_id(id), "close", lambda _: self._notice_closed_dialog())
        listen(window, "popstate", self._history_moved)
        self._device.store.on_change = lambda: self._dispatch(StoreChanged())
        files = [command for field in document.querySelectorAll("[type=file]") for command in _files_in(field)]
        presses = [read_command(*press.split(" ", 1)) for press in pressed]
        if presses:
            self._page.resting.rule.note_early_tap()
        self._dispatch(*self._page.address.link_followed(), *files, *presses)

    def tap(self, tap: Press) -> None:
        page = self._page
        self._notice_closed_dialog()
        page.finish_drawing()
        if tap.by == "finger":
            if document.activeElement.matches("input, textarea"):  # The phone's keyboard is no longer wanted.
                document.activeElement.blur()
            if slider := tap.target.closest(".slider"):
                show_how(slider)
                return
        if not (command := self._command_for(tap)):
            return
        if tap.by == "key":
            page.resting.note_key()
        elif not page.resting.admit(tap, command):
            return
        self._send(command, tap)

    def hold(self, press: Press) -> None:
        if not self._page.dialogs.open_id and (command := self._page.drawer.command_for_hold(press)):
            self._dispatch(command)

    def gesture_for(self, press: Press) -> Gesture | None:
        if press.by == "finger" and (slider := press.target.closest(".slider")):
            return Slide(slider, press.x)
        return self._page.drawer.gesture_for(press)

    def finish_gesture(self, end: Press, command: Command) -> None:
        """A gesture is never stray, but the finger may tap again where it has lifted."""
        self._page.resting.note_tap(end._replace(target=document.elementFromPoint(end.x, end.y) or dom.root), command)
        self._send(command, end)

    def _send(self, command: Command, tap: Press) -> None:
        page = self._page
        page.notices.clear()  # The player has moved on, and it may lie over what they want next.
        self._device.wake_lock.try_again()
        if page.drawer.makes_sound:
            page.speaker.wake()
        if tap.by == "key":
            self._dispatch(command)
        else:
            page.answer_tap(command)

    def _command_for(self, tap: Press) -> Command | None:
        if tap.target.tagName == "DIALOG":  # A tap on the backdrop is reported as one on the dialog itself.
            return CloseDialog()
        button = tap.target.closest("button[data-action]")
        command = dom.command_of(button) if button else None
        return command if self._page.dialogs.open_id else self._page.drawer.command_for_tap(tap, command)

    def _key(self, event: JsEvent) -> None:
        page, target, name = self._page, event.target, getattr(event, "key", "")  # Autofill sends no key.
        self._notice_closed_dialog()
        page.resting.note_key()
        dom.set_attribute("page", "data-by-finger", None)
        if not name or target.tagName in ("INPUT", "TEXTAREA"):
            return
        if event.repeat and name in PRESSES:
            event.preventDefault()
        elif not page.dialogs.open_id:
            key = Key(name, event.code, event.ctrlKey or event.metaKey, event.shiftKey)
            if command := shortcut(key) or page.drawer.command_for_key(key, target):
                event.preventDefault()
                self._dispatch(command)

    def _submit(self, event: JsEvent) -> None:
        """A form's command gets what its fields hold. The last is the one that is typed in."""
        action, fields = event.target.getAttribute("data-action"), list(event.target.querySelectorAll("input"))
        if action and fields[-1].value.strip():
            self._dispatch(KINDS[action](*[field.value for field in fields]))
            fields[-1].select()

    def _paste(self, event: JsEvent) -> None:
        """Send what is pasted at once, if the field asks for that. It may be a backup, which no field could show."""
        field = event.target
        if field.hasAttribute("data-sends-on-paste") and (text := event.clipboardData.getData("text")).strip():
            event.preventDefault()
            self._dispatch(KINDS[field.form.getAttribute("data-action")](text))

    def _change(self, event: JsEvent) -> None:
        if event.target.type == "file":
            self._dispatch(*_files_in(event.target))
        elif event.target.name == "language":
            self._dispatch(Speak(self._page.language()))
        elif event.target.name in ("sound", "jungle-sounds"):
            self._page.speaker.follow_switches()
        elif event.target.hasAttribute("data-action"):
            self._dispatch(LeaveField())

    def _input(self, event: JsEvent) -> None:
        """A field's command gets what it holds as its last word."""
        field = event.target
        if action := field.getAttribute("data-action"):
            held = "" if field.type == "checkbox" and not field.checked else field.value
            named = field.getAttribute("data-value")
            self._dispatch(read_command(action, f"{named} {held}" if named else held))

    def _visibility_change(self, _: JsEvent) -> None:
        self._device.wake_lock.try_again()
        self._page.speaker.drop()
        self._dispatch(TabHidden() if document.hidden else StoreChanged())

    def _history_moved(self, _: JsEvent) -> None:
        self._notice_closed_dialog()
        self._dispatch(*self._page.address.moved())

    def _notice_closed_dialog(self) -> None:
        """Escape or a phone's Back gesture closes a dialog, but the next input can come before the `close` event."""
        if (id := self._page.dialogs.open_id) and not by_id(id).open:
            self._dispatch(CloseDialog())


def _files_in(field: Element) -> list[Command]:
    """The commands that open the chosen files. The field is emptied, so that the same file can be chosen again."""
    files = list(field.files)
    field.value = ""
    return [OpenFile(file.name, partial(content_of, file)) for file in files]
