"""The page: it draws each picture, in one frame or in two. Once Python runs, nothing else writes `data-screen`."""

from collections.abc import Callable
from functools import partial

from pyscript import window

from game.rules.grid import Cell
from game.session.table.feats import Feat, Shown
from game.session.table.seating import Form
from ui.browser import dom
from ui.browser.address import Address
from ui.browser.dom import by_id
from ui.browser.sounds import Sounds
from ui.commands import Command, Dispatch
from ui.drawing.markup import Button
from ui.scenes import Board, Dialog, EditorScene, MapScene, Picture, Scene, Sheet, StartScene, TableScene
from ui.widgets.dialogs import Dialogs, Notices
from ui.widgets.editor import draw_editor
from ui.widgets.focus import Focus, place_of
from ui.widgets.map import draw_map
from ui.widgets.resting import Resting
from ui.widgets.table import TableWidget


class BrowserPage:
    def __init__(self) -> None:
        self.resting = Resting()
        self.dialogs = Dialogs()
        self.focus = Focus()
        self.sounds = Sounds()
        self.address = Address()
        self.table: TableWidget | None = None
        self.scene: Scene = StartScene()  # the last that was drawn whole
        self._on_offer: object = "start"
        self._is_answering_tap = False
        self._is_second_frame_due = False
        self.notices = Notices()
        self._warning = ""
        self._stillness = window.matchMedia("(prefers-reduced-motion: reduce)")

    def answer_tap(self, dispatch: Dispatch, command: Command) -> None:
        """Words and buttons are slow to lay out. Where a tap has a quicker answer, they follow it a frame later."""
        self._is_answering_tap = True
        dispatch(command)
        self._is_answering_tap = False
        if self._is_second_frame_due:
            dom.set_attribute("dock", "aria-busy", "true")
            dom.after_paint(partial(self.finish_drawing, dispatch))

    def finish_drawing(self, dispatch: Dispatch) -> None:
        if self._is_second_frame_due:
            dispatch()

    def draw(self, picture: Callable[[], Picture]) -> None:
        table = self.table if self._is_answering_tap and not self.dialogs.open_id else None
        if table and table.draw_move():
            self._is_second_frame_due = True
            return
        scene, dialog, is_busy, self._warning = picture()
        if table and not dialog and isinstance(scene, TableScene) and table.draw_choice(scene):
            self._is_second_frame_due = True
            return
        is_for_tap = self._is_answering_tap or self._is_second_frame_due
        self._is_second_frame_due = False
        self.resting.unmark()
        self._draw_whole(scene, dialog, is_busy)
        self._rest_controls(scene, dialog, is_for_tap)

    def _draw_whole(self, scene: Scene, dialog: Dialog | None, is_busy: bool) -> None:
        self.scene = scene
        is_new_screen = dom.set_attribute("page", "data-screen", scene.name)
        dom.set_attribute("page", "data-busy", "" if is_busy else None)
        if not dialog:
            self.dialogs.draw(None)
        if self.table and not (isinstance(scene, TableScene) and self.table.suits(scene.board)):
            self.table.clear()
            self.table = None
            self.clear_typed_move()
        if isinstance(scene, TableScene):
            self.table = self.table or TableWidget(scene)
            self.table.draw(scene)
        elif isinstance(scene, MapScene):
            draw_map(scene, is_new_screen)
        elif isinstance(scene, EditorScene):
            draw_editor(scene)
        else:
            dom.set_attribute("start", "data-setting-up", "" if scene.is_setting_up else None)
            dom.fill("resume", scene.resume)
            if dom.fill("own-deck", scene.own_deck) or (is_new_screen and scene.own_deck):
                by_id("start-fields").scrollTop = 0  # The chosen deck is shown at the top.
            dom.fill("daily-note", scene.daily)
            dom.fill("offer", scene.offer)
        self.draw_dialog(dialog)
        if not dialog and not (isinstance(scene, TableScene) and scene.question is None):
            self.focus.place(scene, self.table.cliff if self.table else None)

    def _rest_controls(self, scene: Scene, dialog: Dialog | None, is_for_tap: bool) -> None:
        """What is on offer is the open dialog, or else the question. Did it change with no tap to change it?"""
        on_offer: object = scene.question if isinstance(scene, TableScene) else place_of(scene)
        if dialog:
            on_offer = dialog.body if isinstance(dialog, Sheet) else dialog
        if on_offer is not None and on_offer != self._on_offer and not is_for_tap:
            self.resting.rule.note_change(window.performance.now())
        self._on_offer = on_offer
        self.resting.mark(scene.marks.second_tap if isinstance(scene, TableScene) else "")

    def draw_dialog(self, dialog: Dialog | None) -> None:
        self.dialogs.draw(dialog)
        self.notices.draw(self._warning, self.dialogs.open_id)
        layers = 0 if place_of(self.scene) == "start" else 1
        self.address.set_layers(layers + 1 if dialog else layers)

    def keep_link(self, fragment: str) -> None:
        self.address.keep_link(fragment)

    def begin_move(self, board: Board) -> None:
        if self.table and self.table.suits(board):
            self.table.begin_move(board)

    def animate(self, event: Shown, card_held_up: str) -> float:
        if self._is_answering_tap:
            dom.after_paint(partial(self.sounds.play, event))
        else:
            self.sounds.play(event)
        if not self.table or self.prefers_stillness():
            return 0
        if isinstance(event, Feat):
            return self.table.animator.cheer(card_held_up, shakes=event.kind == "fall") / 1000
        return self.table.animator.start(event, card_held_up) / 1000

    def prefers_stillness(self) -> bool:
        return bool(self._stillness.matches)

    def form(self) -> Form:
        return {name: value for name, value in window.FormData.new(by_id("start-form"))}  # noqa: C416

    def reread_settings(self) -> None:
        window.startScreen.reread()

    def language(self) -> str:
        """It is not read from `<html lang>`, which a browser's translator rewrites."""
        return str(by_id("language").value)

    def notify(self, text: str, button: Button | None = None) -> None:
        self.notices.notify(text, button)

    def focus_cell(self, cell: Cell) -> None:
        if self.table:
            self.table.cliff.move_cursor(cell, take_focus=True)

    def clear_typed_move(self) -> None:
        by_id("move").value = ""
