"""Browser profiles for the tests. Any error on a page, or request to another site, fails the test that caused it."""

from tests.browser.player import DESKTOP, Player

READ_SETTINGS = """() => Object.fromEntries(
  Array.from(document.querySelectorAll("#start [name], #preferences [name]"))
    .filter((it) => it.type !== "radio" || it.checked)
    .map((it) => [it.name, it.type === "checkbox" ? it.checked : it.value])
)"""
PUT_SETTINGS_BACK = """(settings) => {
  localStorage.setItem(`${startScreen.storagePrefix}settings`, JSON.stringify(settings));
  startScreen.reread();
  document.querySelector("#more").open = false;
  document.documentElement.style.fontSize = "";
}"""
START_AFRESH = """
from ui.core.common import Speak
from ui.core.routes import ToStart
app.dispatch(ToStart())
await dom.next_frame()
for key, _ in device.store.texts():
    device.store.remove(key)
app.dispatch(Speak("en"))
page.notices.clear()
for drawer in page._drawers.values():
    drawer.prefers_typing = False
page.resting.note_key()
"""


class Device:
    """A new profile, with one tab."""

    def __init__(self, chromium, host, script=None, **options):
        self._host = host
        self._options = {"reduced_motion": "reduce", **DESKTOP, **options}
        self._requests = []
        self.context = chromium.new_context(**self._options)
        self.context.on("request", lambda request: self._requests.append(request.url))
        if script:
            self.context.add_init_script(script)
        self.player = Player(self.context.new_page(), options.get("has_touch", False))

    def complaints(self):
        """Since they were last asked for."""
        elsewhere = [url for url in self._requests if not url.removeprefix("blob:").startswith(self._host.url("/"))]
        found = [*self.player.errors, *elsewhere]
        for heard in (self.player.errors, self.player.console, self._requests):
            heard.clear()
        return found


class StartedDevice(Device):
    """One page serves test after test, since starting Python takes longer than most of them do.

    Its controls do not rest after a tap, unless a test calls `with_resting`.
    """

    def __init__(self, chromium, host, **options):
        super().__init__(chromium, host, **options)
        self.player.visit(host.url()).wait_until_offline()
        self._first_settings = self.player.page.evaluate(READ_SETTINGS)
        self.player.without_resting()

    def reset(self):
        player, page = self.player, self.player.page
        for other in self.context.pages:
            if other is not page:
                other.close()
        player.undo_patches()
        if player.is_spoilt or page.url.partition("#")[0] != self._host.url():
            page.goto("about:blank")
            player.visit(self._host.url())
            player.is_spoilt = False
        page.set_viewport_size(self._options["viewport"])
        page.emulate_media(reduced_motion=self._options["reduced_motion"], color_scheme="light", forced_colors="none")
        page.evaluate(PUT_SETTINGS_BACK, self._first_settings)
        player.python(START_AFRESH)
        page.click("#title", position={"x": 1, "y": 1})  # The browser shows the keyboard's ring until a click.
        player.without_resting()
