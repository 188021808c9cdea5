"""What a screen may ask of the world at any moment. All that it wants done, it returns as an effect."""

from game.formats.record import Table
from game.session.storage.store import Store
from game.session.table.seating import Form, solo_table
from ui.core.language import Language
from ui.core.ports import DeviceFacts, Page


class Context:
    def __init__(self, page: Page, device: DeviceFacts) -> None:
        self._page = page
        self.device = device
        self.speak(page.language())

    def speak(self, language: str) -> None:
        self.say = Language(language, self.device.plural_form)

    @property
    def store(self) -> Store:
        return self.device.store

    def form(self) -> Form:
        """The start screen's fields. They are the page's own, since they work before Python has loaded."""
        return self._page.form()

    def solo_table(self) -> Table:
        """The table of whoever plays alone at this device."""
        return solo_table(self.form(), self.store)
