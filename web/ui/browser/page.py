"""The page: it draws each scene. Once Python runs, nothing else writes `data-screen`."""

from functools import partial

from pyscript import window

from game.rules.events import Event
from game.rules.grid import Cell
from game.session.table.seating import Form
from ui.browser import dom
from ui.browser.back_button import BackButton
from ui.browser.dom import by_id
from ui.browser.sounds import Sounds
from ui.commands import Command, Dispatch
from ui.scenes import Dialog, EditorScene, Scene, StartScene, TableScene
from ui.widgets.dialogs import Dialogs, Notices
from ui.widgets.editor import draw_editor
from ui.widgets.finger import Finger
from ui.widgets.focus import Focus
from ui.widgets.table import TableWidget


class BrowserPage:
    def __init__(self) -> None:
        self.finger = Finger()
        self.dialogs = Dialogs(self.finger)
        self.focus = Focus()
        self.sounds = Sounds()
        self.back_button = BackButton()
        self.table: TableWidget | None = None
        self.scene: Scene = StartScene()
        self._is_answering_tap = False
        self._is_part_drawn = False
        self._notices = Notices()
        self._stillness = window.matchMedia("(prefers-reduced-motion: reduce)")

    def draw(self, scene: Scene, dialog: Dialog | None, is_busy: bool) -> None:
        self.scene = scene
        self._is_part_drawn = self._is_answering_tap and not dialog and self._draw_answer(scene)
        if self._is_part_drawn:
            return
        is_new_screen = dom.set_attribute("page", "data-screen", scene.name)
        dom.set_attribute("page", "data-busy", "" if is_busy else None)
        if not dialog:
            self.dialogs.draw(None)
        if self.table and not (isinstance(scene, TableScene) and self.table.suits(scene)):
            self.table.clear()
            self.table = None
            self.clear_typed_move()
        if isinstance(scene, TableScene):
            self.table = self.table or TableWidget(scene, self.finger)
            self.table.draw(scene)
        elif isinstance(scene, EditorScene):
            draw_editor(scene)
        else:
            dom.fill("resume", scene.resume)
            if dom.fill("own-deck", scene.own_deck) or (is_new_screen and scene.own_deck):
                by_id("start-fields").scrollTop = 0  # where the chosen deck is shown
            dom.fill("daily-note", scene.daily)
        self._notices.draw(scene.warning if isinstance(scene, TableScene) else "")
        self.draw_dialog(dialog)
        if not dialog and not (isinstance(scene, TableScene) and scene.is_stale):
            self.focus.place(scene, self.table.cliff if self.table else None)

    def answer_tap(self, dispatch: Dispatch, command: Command) -> None:
        """The words and buttons are slow to lay out, so they follow a frame after the tap's direct answer."""
        self._is_answering_tap = True
        dispatch(command)
        self._is_answering_tap = False
        if self._is_part_drawn:
            dom.after_paint(dispatch)  # With no command, it only draws.

    def _draw_answer(self, scene: Scene) -> bool:
        table = None if self.dialogs.open_id else self.table
        return table is not None and isinstance(scene, TableScene) and table.answer(scene)

    @property
    def wants_ghost(self) -> bool:
        """By the scene, which the cliff may be a frame behind."""
        return isinstance(self.scene, TableScene) and self.scene.marks.ghost is not None

    def draw_dialog(self, dialog: Dialog | None) -> None:
        self.dialogs.draw(dialog)
        self.back_button.set_layers((self.scene.name != "start") + bool(dialog))

    def rest_board(self, scene: Scene) -> None:
        if self.table and isinstance(scene, TableScene) and self.table.suits(scene):
            self.table.rest_board(scene.board)

    def form(self) -> Form:
        return {name: value for name, value in window.FormData.new(by_id("start-form"))}  # noqa: C416

    def reread_settings(self) -> None:
        window.startScreen.reread()

    def language(self) -> str:
        """Not from `<html lang>`, which a browser's translator rewrites."""
        return str(by_id("language").value)

    def notify(self, text: str) -> None:
        self._notices.notify(text)

    def focus_cell(self, cell: Cell) -> None:
        if self.table:
            self.table.cliff.move_cursor(cell, take_focus=True)

    def clear_typed_move(self) -> None:
        by_id("move").value = ""

    def prefers_stillness(self) -> bool:
        return bool(self._stillness.matches)

    async def next_frame(self) -> None:
        await dom.next_frame()

    def animate(self, event: Event, picture: str) -> float:
        if self._is_answering_tap:
            dom.after_paint(partial(self.sounds.play, event))
        else:
            self.sounds.play(event)
        return self.table.animator.start(event, picture) / 1000 if self.table and not self.prefers_stillness() else 0
