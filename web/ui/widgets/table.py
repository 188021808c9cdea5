"""Everything that is on the page while a game is."""

from ui.browser import dom
from ui.commands.table import AskHint, Redo, Undo
from ui.scenes import Board, Controls, TableScene
from ui.widgets.animation import Animator
from ui.widgets.cliff import CliffWidget
from ui.widgets.dock import Dock
from ui.widgets.finger import Finger

_TOOLS = {"hint": AskHint, "undo": Undo, "redo": Redo}


class TableWidget:
    def __init__(self, scene: TableScene, finger: Finger) -> None:
        self.cliff = CliffWidget(scene.board.cliff.grid, scene.board.climbers)
        self.animator = Animator(self.cliff)
        self._dock = Dock(finger)
        self._drawn = scene

    def suits(self, scene: TableScene) -> bool:
        return (scene.board.cliff.grid, scene.board.climbers) == (self.cliff.grid, self.cliff.climber_names)

    def answer(self, scene: TableScene) -> bool:
        """Draw only a tap's direct answer: the card, its places, its ghost or the move. False if it has none."""
        drawn = self._drawn
        if not (scene.board == drawn.board and isinstance(scene.dock, Controls) and isinstance(drawn.dock, Controls)):
            return False
        if not self.animator.starts_visibly:
            is_touched = scene.dock.hand != drawn.dock.hand or scene.marks.ghost != drawn.marks.ghost
            if not is_touched or scene.dock.holder != drawn.dock.holder:
                return False
            self._draw_cliff(scene)
            dom.arrange("hand", scene.dock.hand)
        dom.set_attribute("dock", "aria-busy", "true")
        return True

    def draw(self, scene: TableScene) -> None:
        dom.set_attribute("game", "data-kind", scene.kind or None)
        self._draw_cliff(scene)
        self.cliff.label(scene.marks.labels)
        dom.arrange("seats", scene.seats)
        dom.fill("piles", scene.piles)
        dom.fill("lesson", scene.lesson)
        dom.arrange("log", scene.log)
        dom.arrange("spoken", scene.spoken)
        for id, command in _TOOLS.items():  # Not `disabled`, which would take the keyboard's focus away.
            dom.set_attribute(id, "aria-disabled", None if command in scene.tools else "true")
        dom.set_attribute("dock", "aria-busy", "true" if scene.is_stale else None)
        self._dock.draw(scene.dock, scene.moves_made)

    def rest_board(self, board: Board) -> None:
        self.animator.stop()
        self.cliff.draw(board)

    def clear(self) -> None:
        self.animator.stop()
        self._dock.draw(Controls(), 0)
        for id in ("log", "spoken"):
            dom.arrange(id, ())

    def _draw_cliff(self, scene: TableScene) -> None:
        self._drawn = scene
        self.animator.starts_visibly = False
        if not scene.is_moving:
            self.rest_board(scene.board)
        self.cliff.mark(scene.marks)
