"""Where the keyboard's focus goes on a new screen, or when the element that had it is gone."""

from pyscript import document

from ui.browser import dom
from ui.browser.dom import by_id
from ui.scenes import Scene, StartScene, TableScene
from ui.widgets.cliff import CliffWidget

_HOMES = {
    "start": "set-up",
    "set-up": "set-up-head",
    "curtain": "curtain-words",
    "over": "result",
    "map": "map-head",
    "editor": "editor-head",
}


def place_of(scene: Scene) -> str:
    """The scene's name, except that setting up counts as a place of its own."""
    return "set-up" if isinstance(scene, StartScene) and scene.is_setting_up else scene.name


class Focus:
    def __init__(self) -> None:
        self.prefers_typing = False
        self._screen = "start"

    def place(self, scene: Scene, cliff: CliffWidget | None) -> None:
        """In a game it never goes to a button, where a second press of the same key would answer the new question."""
        is_new_screen, self._screen = place_of(scene) != self._screen, place_of(scene)
        if not is_new_screen and (not isinstance(scene, TableScene) or document.activeElement != document.body):
            return
        if not (isinstance(scene, TableScene) and cliff) or scene.name in _HOMES:
            dom.focus(by_id(_HOMES[self._screen]))
        elif self.prefers_typing:
            dom.focus(by_id("move"))
        else:
            cliff.move_cursor(scene.board.home, take_focus=True)
