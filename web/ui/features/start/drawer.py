"""The start screen in the DOM."""

from ui.browser import dom
from ui.browser.dom import by_id
from ui.browser.drawer import Drawer
from ui.features.start.scene import StartScene


class StartDrawer(Drawer[StartScene]):
    def draw(self, scene: StartScene, is_new_screen: bool) -> None:
        dom.set_attribute("start", "data-setting-up", "" if scene.is_setting_up else None)
        dom.fill("resume", scene.resume)
        if dom.fill("own-deck", scene.own_deck) or (is_new_screen and scene.own_deck):
            by_id("start-fields").scrollTop = 0  # The chosen deck is shown at the top.
        dom.fill("daily-note", scene.daily)
        dom.fill("journey", scene.journey)
        dom.fill("family", scene.tally)
        dom.fill("rival", scene.rival)
        # A family that plays together has no need to be taught.
        is_family = bool(scene.tally) and not scene.journey
        dom.set_attribute("set-up", "class", "main" if is_family else None)
        dom.set_attribute("expedition", "class", None if is_family else "main")
        dom.fill("offer", scene.offer)

    def place(self, scene: StartScene) -> str:
        return "set-up" if scene.is_setting_up else "start"

    def focus(self, scene: StartScene, is_new_place: bool) -> None:
        if is_new_place:
            dom.focus(by_id("set-up-head") if scene.is_setting_up else by_id("door").querySelector(".main"))
