"""Everything that is on the page while a game is."""

from ui.browser import dom
from ui.commands.table import AskHint, AskToGiveUp, Redo, Undo
from ui.scenes import Board, Controls, Marks, TableScene
from ui.widgets.animation import Animator
from ui.widgets.cliff import CliffWidget
from ui.widgets.dock import clear_buttons, draw_dock

_TOOLS = {"hint": AskHint, "undo": Undo, "redo": Redo}


class TableWidget:
    def __init__(self, scene: TableScene) -> None:
        self.cliff = CliffWidget(scene.board.cliff.grid, scene.board.climbers)
        self.animator = Animator(self.cliff)
        self._drawn = scene
        self._has_moved = False  # A move has been made since the last drawing.

    def suits(self, board: Board) -> bool:
        return (board.cliff.grid, board.climbers) == (self.cliff.grid, self.cliff.climber_names)

    def begin_move(self, board: Board) -> None:
        self._put_board(board)
        self._has_moved = True

    def draw_move(self) -> bool:
        """Show only that a move has been made: its animation begins, or else its question goes. False if none has."""
        if self._has_moved and not self.animator.starts_visibly:
            self.cliff.mark(Marks({}))
            clear_buttons()
        if self._has_moved:
            dom.fill("large-card", "")
        return self._has_moved

    def draw_choice(self, scene: TableScene) -> bool:
        """Draw only a card that was lifted or put back, its places and its ghost. False if that is not what changed."""
        drawn = self._drawn
        if not (isinstance(scene.dock, Controls) and isinstance(drawn.dock, Controls)):
            return False
        is_same_question = scene.question == drawn.question and scene.board == drawn.board
        has_choice_changed = scene.dock.hand != drawn.dock.hand or scene.marks.ghost != drawn.marks.ghost
        if not (is_same_question and has_choice_changed):
            return False
        self._draw_cliff(scene)
        dom.arrange("hand", scene.dock.hand)
        return True

    def draw(self, scene: TableScene) -> None:
        dom.set_attribute("game", "data-kind", scene.kind or None)
        dom.set_attribute("game", "data-cliff", scene.look or self.cliff.grid.name_of_cliff)
        self.cliff.climbers.wear(scene.hats)
        self._draw_cliff(scene)
        self.cliff.label(scene.marks.labels)
        dom.arrange("seats", scene.seats)
        dom.fill("piles", scene.piles)
        dom.fill("goal", scene.goal)
        dom.arrange("log", scene.log)
        dom.arrange("spoken", scene.spoken)
        for id, command in _TOOLS.items():  # Not `disabled`, which would take the keyboard's focus away.
            dom.set_attribute(id, "aria-disabled", None if command in scene.tools else "true")
        dom.set_attribute("give-up", "hidden", None if AskToGiveUp in scene.tools else "")
        dom.set_attribute("dock", "aria-busy", "true" if scene.question is None else None)
        draw_dock(scene.dock)

    def clear(self) -> None:
        self.animator.stop()
        draw_dock(Controls())
        dom.fill("large-card", "")
        for id in ("log", "spoken"):
            dom.arrange(id, ())

    def _draw_cliff(self, scene: TableScene) -> None:
        self._drawn = scene
        self.animator.starts_visibly = self._has_moved = False
        if not scene.is_moving:
            self._put_board(scene.board)
        self.cliff.mark(scene.marks)
        large = scene.large_card
        dom.fill("large-card", large.html if large else "")
        dom.set_attribute("large-card", "class", "low" if large and large.is_low else None)

    def _put_board(self, board: Board) -> None:
        self.animator.stop()
        self.cliff.draw(board)
