"""Where the keyboard's focus goes on a new screen, or when the element that had it is gone."""

from pyscript import document

from ui.browser import dom
from ui.browser.dom import by_id
from ui.scenes import Scene, TableScene
from ui.widgets.cliff import CliffWidget

_HOMES = {"start": "new-game", "curtain": "curtain-words", "over": "result", "editor": "editor-head"}


class Focus:
    def __init__(self) -> None:
        self.prefers_typing = False
        self._screen = "start"

    def place(self, scene: Scene, cliff: CliffWidget | None) -> None:
        """In a game it never goes to a button, where a second press of the same key would answer the new question."""
        is_new_screen, self._screen = scene.name != self._screen, scene.name
        if not is_new_screen and (scene.name in ("start", "editor") or document.activeElement != document.body):
            return
        if not (isinstance(scene, TableScene) and cliff) or scene.name in _HOMES:
            dom.focus(by_id(_HOMES[scene.name]))
        elif self.prefers_typing:
            dom.focus(by_id("move"))
        else:
            cliff.move_cursor(scene.board.home, take_focus=True)
