"""All that the app needs of the world. `ui.browser` provides it in the page, and the tests have stand-ins."""

from collections.abc import Awaitable, Callable
from datetime import date
from typing import Literal, Protocol

from game.session.storage.device_store import Trouble
from game.session.storage.store import Store
from game.session.table.seating import Form
from ui.core.buttons import Button
from ui.core.html import Html
from ui.core.scenes import Picture
from ui.core.sheets import Dialog

Handed = Literal["shared", "copied", "saved", "cancelled", "failed"]
DatePart = Literal["day", "month", "weekday"]


class Page(Protocol):
    def draw(self, picture: Callable[[], Picture]) -> None:
        """Show the picture. It is made only if it is asked for, so a page that is busy with a tap can wait a frame."""

    def draw_dialog(self, dialog: Dialog | None) -> None: ...
    def perform(self, act: object) -> float:
        """Have the drawer begin the act. Returns how many seconds that will take."""

    def prefers_stillness(self) -> bool: ...
    def pace(self) -> float:
        """How many times as long as usual the player wants animations and robots to take."""

    def form(self) -> Form: ...
    def reread_settings(self) -> None: ...
    def language(self) -> str: ...
    def notify(self, text: str, button: Button | None = None) -> None:
        """Show words that pass. With no text, take away any that are there."""

    def keep_link(self, fragment: str) -> None:
        """Put this link in the address, or with no fragment take any link out of it."""


class DeviceFacts(Protocol):
    """The part of the device that answers at once, and that screens may use."""

    @property
    def store(self) -> Store: ...
    @property
    def storage_trouble(self) -> Trouble: ...
    @property
    def keeps_storage(self) -> bool:
        """Whether the browser has promised not to delete the store."""

    @property
    def is_installed(self) -> bool: ...
    def now(self) -> float: ...
    def today(self) -> date: ...
    def minutes_left_today(self) -> int: ...
    def day_text(self, language: str, day: date, part: DatePart) -> str: ...
    def date_text(self, language: str, moment: float) -> str: ...
    def plural_form(self, language: str, count: int) -> str: ...
    def address(self) -> str: ...


class Device(DeviceFacts, Protocol):
    async def is_all_stored(self) -> bool:
        """Wait for the database to confirm every write so far, and return whether it has."""

    async def load_validation(self) -> None:
        """Fetch pydantic, after which `game.formats.reading` can be imported."""

    async def sleep(self, seconds: float) -> None: ...
    def copy(self, text: str) -> Awaitable[Handed]:
        """Put the text on the clipboard. Like `share` and `paste`, it must be called inside the tap."""

    def share(self, text: str) -> Awaitable[Handed]:
        """Open the device's share sheet, or copy the text where there is none."""

    async def photograph(self, drawing: Html) -> str:
        """The address of a picture of a whole SVG drawing: a PNG, if the browser will make one."""

    def share_picture(self, address: str) -> Awaitable[Handed]: ...
    def paste(self) -> Awaitable[str]:
        """What has been copied. It is empty if the browser will not say."""

    async def fetch_update(self) -> bool:
        """Returns whether a reload would now bring a newer release."""

    async def fetch_licences(self) -> str:
        """The text of the site's `licences.txt`. It is empty if that cannot be had."""

    def download(self, text: str, name: str, suffix: str) -> None: ...
    def keep_awake(self, wanted: bool) -> None: ...
    def keep_storage(self) -> None: ...
    def reload(self, fragment: str) -> None: ...


class Bots(Protocol):
    def wake(self) -> None: ...
    async def work(self, job: str, question: str) -> str:
        """Run one of the jobs in `game.session.jobs.running`."""
