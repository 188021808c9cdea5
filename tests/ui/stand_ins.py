"""Stand-ins for the page, the device and the bots. They have what `ui.ports` lists and no more."""

import asyncio
from datetime import date

from game.session.jobs.running import work
from game.session.storage.backups import merge_own
from game.session.storage.device_store import DeviceStore
from game.session.storage.store import MemoryStore
from ui.table.scene import Animate, FocusCell

FORM = {
    "mode": "race",
    "players": "2",
    "if-attacked": "defends",
    "first": "1",
    "cliff": "temple",
    "difficulty": "rulebook",
}
for seat, climber in enumerate(("parrot", "frog", "jaguar", "monkey"), 1):
    FORM |= {f"climber-{seat}": climber, f"name-{seat}": "", f"bot-{seat}": "", f"head-start-{seat}": "0"}


def _at_once(result):
    future = asyncio.get_event_loop().create_future()
    future.set_result(result)
    return future


class StandInPage:
    chosen_pace = 1

    def __init__(self, is_still, language):
        self.is_still = is_still
        self.fields = dict(FORM)
        self.code = language
        self.notices = []
        self.link = ""
        self.focused = None
        self.animated = []  # each event, with the scene that was on show as it began

    def draw(self, picture):
        self.scene, _, self.dialog, self.is_busy, self.warning, self.menu = picture()

    def draw_dialog(self, dialog):
        self.dialog = dialog

    def perform(self, act):
        if isinstance(act, FocusCell):
            self.focused = act.cell
        if not isinstance(act, Animate):
            return 0
        self.animated.append((act.event, self.scene))
        return 0 if self.is_still else 0.1

    def pace(self):
        return self.chosen_pace

    def prefers_stillness(self):
        return self.is_still

    def form(self):
        return self.fields

    def reread_settings(self):
        pass

    def language(self):
        return self.code

    def notify(self, text, button=None):
        self.notices += [text] if text else []
        self.notice = text
        self.notice_button = button

    def keep_link(self, fragment):
        self.link = fragment


class StandInDevice:
    slept = 0  # seconds

    def __init__(self, stored):
        self.store = MemoryStore()
        merge_own(dict(stored), self.store)
        self.day = date(2026, 12, 26)
        self.clock = 0.0
        self.has_update = False
        self.keeps_storage = True
        self.is_installed = False
        self.share_ends = "shared"
        self.clipboard = ""
        self.sent = []
        self.downloads = []
        self.reloads = []

    def today(self):
        return self.day

    def minutes_left_today(self):
        return 312

    def day_text(self, language, day, part):
        return str(day)

    def date_text(self, language, moment):
        return "today"

    def plural_form(self, language, count):
        return "one" if count == 1 else "other"

    def address(self):
        return "https://example.org/"

    @property
    def storage_trouble(self):
        return self.store.trouble if isinstance(self.store, DeviceStore) else ""

    async def is_all_stored(self):
        return await self.store.sync() if isinstance(self.store, DeviceStore) else True

    async def load_validation(self):
        await asyncio.sleep(0)

    async def sleep(self, seconds):
        self.slept += seconds
        await asyncio.sleep(0)

    def copy(self, text):
        self.sent.append(text)
        return _at_once("copied")

    def share(self, text):
        self.sent.append(text)
        return _at_once(self.share_ends)

    async def photograph(self, drawing):
        return drawing

    def share_picture(self, address):
        return self.share(address)

    def paste(self):
        return _at_once(self.clipboard)

    async def fetch_update(self):
        return self.has_update

    async def fetch_licences(self):
        return "MIT License"

    def now(self):
        self.clock += 1
        return self.clock

    def download(self, text, name, suffix):
        self.downloads.append(text)

    def keep_awake(self, wanted):
        pass

    def keep_storage(self):
        pass

    def reload(self, fragment):
        self.reloads.append(fragment)


class StandInBots:
    def wake(self):
        pass

    async def work(self, job, question):
        await asyncio.sleep(0)
        return work(job, question)
