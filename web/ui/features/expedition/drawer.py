"""The map in the DOM."""

from ui.browser import dom
from ui.browser.drawer import Drawer
from ui.features.expedition.scene import MapScene


class MapDrawer(Drawer[MapScene]):
    _owner = ""

    def draw(self, scene: MapScene, is_new_screen: bool) -> None:
        dom.fill("map-head", scene.head)
        dom.fill("map-regions", scene.regions)
        is_new_journey, self._owner = is_new_screen or scene.owner != self._owner, scene.owner
        if is_new_journey and (upcoming := dom.by_id("map-regions").querySelector(".main")):
            upcoming.scrollIntoView(*dom.as_js([{"block": "center"}]))
