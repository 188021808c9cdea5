"""The page: it has each picture drawn. Once Python runs, nothing else writes `data-screen`."""

from collections.abc import Callable
from functools import cache

from pyscript import window

from game.session.table.seating import Form
from ui.browser import dom
from ui.browser.address import Address
from ui.browser.dialogs import Dialogs, Notices
from ui.browser.dom import by_id
from ui.browser.drawer import Drawer, PlainDrawer
from ui.browser.resting import Resting
from ui.browser.speaker import Speaker
from ui.core.buttons import Button
from ui.core.commands import Command, Dispatch
from ui.core.html import NOTHING
from ui.core.scenes import Picture, Scene
from ui.core.sheets import Dialog, Sheet


class BrowserPage:
    dispatch: Dispatch

    def __init__(self, address: Address) -> None:
        self.address = address
        self.resting = Resting()
        self.dialogs = Dialogs()
        self.notices = Notices()
        self.speaker = Speaker()
        self.drawer: Drawer[Scene] = Drawer(lambda *_: None, self.speaker)
        self._is_answering_tap = False
        self._is_sketched = False
        self._drawers: dict[type, Drawer[Scene]] = {}
        self._place = self._place_of_focus = "start"
        self._on_offer: object = "start"
        self._warning = NOTHING

    def answer_tap(self, command: Command) -> None:
        """Send a tap's command. Words and buttons are slow to lay out, so a sketch may come a frame before them."""
        self._is_answering_tap = True
        self.dispatch(command)
        self._is_answering_tap = False
        if self._is_sketched:
            dom.after_paint(self.finish_drawing)

    def finish_drawing(self) -> None:
        if self._is_sketched:
            self.dispatch()

    def draw(self, picture: Callable[[], Picture]) -> None:
        picture = cache(picture)
        if self._is_answering_tap and not self.dialogs.open_id and self.drawer.sketch(picture):
            self._is_sketched = True
        else:
            self._draw_whole(picture())
            self._is_sketched = False

    def _draw_whole(self, picture: Picture) -> None:
        scene, dialog, self._warning = picture.scene, picture.dialog, picture.warning
        self.resting.unmark()
        is_new_screen = dom.set_attribute("page", "data-screen", scene.name)
        dom.set_attribute("page", "data-busy", "" if picture.is_busy else None)
        dom.fill("menu-features", picture.menu)
        if not dialog:
            self.dialogs.draw(None)
        drawer = self._hand_over_to(picture.drawer() or PlainDrawer)
        drawer.draw(scene, is_new_screen)
        self._place, question = drawer.place(scene), drawer.question(scene)
        self.draw_dialog(dialog)
        if isinstance(dialog, Sheet):
            self._rest_controls(dialog.body, dialog.title)
        elif dialog:
            self._rest_controls(dialog, dialog)
        else:
            if question is not None:
                drawer.focus(scene, is_new_place=self._place != self._place_of_focus)
                self._place_of_focus = self._place
            self._rest_controls(question, drawer.occasion(scene))

    def _hand_over_to(self, kind: type) -> Drawer[Scene]:
        if type(self.drawer) is not kind:
            self.drawer.clear()
            if kind not in self._drawers:
                self._drawers[kind] = kind(self.dispatch, self.speaker)
            self.drawer = self._drawers[kind]
        return self.drawer

    def _rest_controls(self, on_offer: object, occasion: object) -> None:
        if on_offer is not None and on_offer != self._on_offer and not (self._is_answering_tap or self._is_sketched):
            self.resting.rule.note_change(window.performance.now())
        self._on_offer = on_offer
        self.resting.occasion = occasion
        self.resting.mark()

    def draw_dialog(self, dialog: Dialog | None) -> None:
        self.dialogs.draw(dialog)
        self.notices.draw(self._warning, self.dialogs.open_id)
        layers = 0 if self._place == "start" else 1
        self.address.set_layers(layers + 1 if dialog else layers)

    def keep_link(self, fragment: str) -> None:
        self.address.keep_link(fragment)

    def perform(self, act: object) -> float:
        return self.drawer.perform(act)

    def prefers_stillness(self) -> bool:
        return dom.prefers_stillness()

    def pace(self) -> float:
        return dom.pace()

    def form(self) -> Form:
        return {name: value for name, value in window.FormData.new(by_id("start-form"))}  # noqa: C416

    def reread_settings(self) -> None:
        window.startScreen.reread()

    def language(self) -> str:
        """The chosen language. It is not read from `<html lang>`, which a browser's translator rewrites."""
        return str(by_id("language").value)

    def notify(self, text: str, button: Button | None = None) -> None:
        self.notices.notify(text, button)
