"""Browser profiles for the tests. Any error on a page, or request to another site, fails the test that caused it."""

from tests.browser.player import DESKTOP, Player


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

    def forget(self):
        """All but the offline copy and the compiled code, with which a visit takes less than half the work."""
        page = self.player.page
        for other in self.context.pages:
            if other is not page:
                other.close()
        page.goto("about:blank")
        page.set_viewport_size(self._options["viewport"])
        page.emulate_media(reduced_motion=self._options["reduced_motion"])
        page.mouse.move(0, 0)
        session = self.context.new_cdp_session(page)
        session.send("Page.resetNavigationHistory")
        session.send(
            "Storage.clearDataForOrigin", {"origin": self._host.origin, "storageTypes": "local_storage,indexeddb"}
        )
        session.detach()
