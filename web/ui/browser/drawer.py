"""A drawer puts one kind of scene into the DOM, and knows what a finger can do there beyond pressing buttons."""

from collections.abc import Callable
from typing import Generic, Protocol, TypeVar

from pyscript import document

from ui.browser import dom
from ui.browser.dom import Element
from ui.browser.pointers import Gesture, Press
from ui.browser.speaker import Speaker
from ui.core.commands import Command, Dispatch
from ui.core.html import Html, tag
from ui.core.keys import Key
from ui.core.scenes import Picture, Scene

S = TypeVar("S", bound=Scene)


class Drawer(Generic[S]):
    """There is one of each kind for the life of the page. A screen of buttons needs only `draw`."""

    makes_sound = False

    def __init__(self, dispatch: Dispatch, speaker: Speaker) -> None:
        self.dispatch = dispatch
        self.speaker = speaker

    def draw(self, scene: S, is_new_screen: bool) -> None:
        raise NotImplementedError

    def sketch(self, picture: Callable[[], Picture]) -> bool:
        """Draw the quickest part of a tap's answer, and return whether it has one. `draw` follows a frame later."""
        return False

    def clear(self) -> None:
        """Another drawer is taking over."""

    def place(self, scene: S) -> str:
        """Where the player is. Back leaves the site from "start", and the focus moves when the place changes."""
        return scene.name

    def question(self, scene: S) -> object:
        """What is on offer. It is None while there is only something to watch."""
        return self.place(scene)

    def occasion(self, scene: S) -> object:
        """It changes whenever a control that looks the same comes to mean something else."""
        return self.place(scene)

    def focus(self, scene: S, is_new_place: bool) -> None:
        """Move the keyboard's focus, by default to the element of the screen that has `tabindex="-1"`."""
        if is_new_place and (heading := dom.by_id(scene.name).querySelector('[tabindex="-1"]')):
            dom.focus(heading)

    def perform(self, act: object) -> float:
        """Begin the act of a `Perform`, and return how many seconds it will take."""
        return 0

    def command_for_tap(self, tap: Press, of_button: Command | None) -> Command | None:
        return of_button

    def command_for_hold(self, press: Press) -> Command | None:
        return None

    def command_for_key(self, key: Key, target: Element) -> Command | None:
        return None

    def gesture_for(self, press: Press) -> Gesture | None:
        """What a finger that has begun to move from this spot is doing."""
        return None


class PlainScene(Scene, Protocol):
    @property
    def html(self) -> Html: ...


class PlainDrawer(Drawer[PlainScene]):
    """Draws a scene that is one piece of HTML, in a section that it makes and names after the scene."""

    def draw(self, scene: PlainScene, is_new_screen: bool) -> None:
        if not document.getElementById(scene.name):
            section = tag("section", id=scene.name, class_="plain", tabindex=-1)
            document.querySelector("main").insertAdjacentHTML("afterbegin", str(section))
        for section in document.querySelectorAll("main > .plain"):
            section.hidden = section.id != scene.name
        dom.fill(scene.name, scene.html)

    def clear(self) -> None:
        for section in document.querySelectorAll("main > .plain"):
            section.hidden = True

    def focus(self, scene: PlainScene, is_new_place: bool) -> None:
        if is_new_place:
            dom.focus(dom.by_id(scene.name))
