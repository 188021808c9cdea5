"""The real app, with stand-ins for the browser. Time passes only when a test lets it."""

import asyncio
import html
import re

from markupsafe import escape

from game.rules.grid import NOWHERE
from game.rules.notation import read_cell, write_move
from game.session.table.session import Session
from game.tools.site.archives import WEB
from tests.games import FIXTURES, record_of
from tests.tapping import next_button, next_cell
from tests.ui.stand_ins import StandInBots, StandInDevice, StandInPage
from ui.app import App
from ui.core.commands import read_command
from ui.core.common import StoreChanged
from ui.core.routes import OpenFile, SitDown
from ui.table.commands import PressMove, TapCard, TapCell

PAGE = "".join(path.read_text(encoding="utf-8") for path in sorted(WEB.rglob("*.html")))
ART = "".join(path.read_text(encoding="utf-8") for path in WEB.rglob("*.symbols.svg"))


def plain(markup):
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", markup)).split())


class StrictApp(App):
    """While a view is made, the world is out of its reach."""

    def _picture(self):
        self.context.device, self.context._page = None, None
        try:
            return super()._picture()
        finally:
            self.context.device, self.context._page = self.device, self.page


class Stage:
    def __init__(self, is_still=True, language="en", stored=(), store=None):
        self.loop = asyncio.new_event_loop()
        asyncio.set_event_loop(self.loop)
        self.page, self.device, self.bots = StandInPage(is_still, language), StandInDevice(stored), StandInBots()
        self.store = self.device.store = self.device.store if store is None else store
        self.store.on_change = lambda: self.app.dispatch(StoreChanged())
        self.errors = []
        self.app = StrictApp(self.page, self.device, self.bots, self.errors.append)
        self.app.dispatch()

    def close(self):
        asyncio.set_event_loop(self.loop)
        self.app.pending.drop()
        self.app.waits.drop()
        self.wait()
        self.loop.close()
        asyncio.set_event_loop(None)

    def do(self, *commands):
        asyncio.set_event_loop(self.loop)  # A test may have several devices.
        for command in commands:
            self.app.dispatch(command)
            self._raise_errors()
        return self

    @property
    def is_at_rest(self):
        return not (self.app.pending.is_under_way or self.app.waits.is_under_way)

    def wait(self):
        """Let time pass until nothing is under way that would end by itself."""
        for _ in range(10_000):
            self.tick()
            if self.is_at_rest:
                return self
        raise AssertionError("it never came to rest")

    def tick(self):
        self.loop.run_until_complete(asyncio.sleep(0))
        self._raise_errors()
        return self

    def sync(self):
        """Let a `DeviceStore` talk to its database."""
        asyncio.set_event_loop(self.loop)
        self.loop.run_until_complete(self.store.sync())
        return self.wait()

    def open(self, start, *moves, reveal=True, **fields):
        self.do(SitDown(Session(record_of(start, *moves, **fields))))
        return self.reveal() if reveal and self.scene.name == "curtain" else self

    def open_fault(self, name):
        """One of the games in `fixtures/faults`, each of which once showed a fault."""
        return self.bring((FIXTURES / "faults" / f"{name}.json").read_bytes())

    def reveal(self):
        return self.do(self.scene.dock.slider.command)

    def bring(self, content, name="file"):
        """Open a file, as if it had been picked."""

        async def read():
            return content.encode() if isinstance(content, str) else content

        return self.do(OpenFile(name, read)).wait()

    def downloaded(self, command):
        self.do(command)
        return self.device.downloads[-1]

    @property
    def sheet(self):
        """The open sheet's words."""
        return plain(f"{self.page.dialog.title} {self.page.dialog.body}")

    def tap(self, *targets, by="pointer"):
        """Each is a cell, a card in the hand, or a button's words."""
        for target in targets:
            if re.fullmatch(r"[a-z]\d+", target):
                self.do(TapCell(self.cell(target), by))
            elif target in self.hand:
                self.do(TapCard(target))
            else:
                [command] = [button.command for button in self.scene.dock.buttons if button.text == target]
                self.do(command)
        return self

    def tap_seat(self, seat):
        chip = self.scene.seats[seat].attributes
        return self.do(read_command(chip["data-action"], chip["data-value"]))

    def press(self, words):
        """Press a button in the open sheet."""
        pattern = rf'data-action="([\w-]+)" data-value="([^"]*)"(?:(?!</button>).)*{re.escape(escape(words))}'
        action, value = re.search(pattern, self.page.dialog.body).groups()
        return self.do(read_command(action, html.unescape(value)))

    def make(self, move):
        """Make the move by taps that the scene offers, and no others."""
        made, press = self.session.moves_made, PressMove(write_move(move, self.scene.board.cliff.grid))
        if self.scene.name == "curtain" and not self.targets and press not in self._offered:
            self.reveal()
        move = self.session.read(press.written)
        if move.card.id in self.hand and press not in self._offered:
            self.do(TapCard(move.card.id))
        for _ in range(3):
            press = PressMove(write_move(next_button(self.model.draft, move), self.scene.board.cliff.grid))
            if press in self._offered:
                self.do(press)
            else:
                cell = next_cell(self.model.draft, move)
                assert cell in self.scene.marks.classes or self.model.draft.ghost or move in self.model.draft.wasted
                self.do(TapCell(cell, "finger"))
            if self.session.moves_made > made:
                return self
        raise AssertionError(f"{press.written} was not made: {self.words}")

    @property
    def _offered(self):
        return [button.command for button in self.scene.dock.buttons]

    @property
    def model(self):
        return self.app.screen.model

    @property
    def session(self):
        return self.model.session

    @property
    def scene(self):
        return self.page.scene

    @property
    def words(self):
        dock = self.scene.dock
        return plain(dock.heading) if hasattr(dock, "heading") else dock.words

    @property
    def buttons(self):
        return [button.text for button in self.scene.dock.buttons]

    @property
    def hand(self):
        return [node.attributes["data-value"] for node in getattr(self.scene.dock, "hand", ()) if node.tag == "button"]

    @property
    def moves(self):
        return self.session.record.moves

    @property
    def targets(self):
        return sorted(map(self.scene.board.cliff.grid.name, self.scene.marks.classes))

    def cell(self, name):
        return read_cell(name, self.scene.board.cliff.grid) if name else NOWHERE

    def _raise_errors(self):
        if self.errors:
            raise self.errors.pop()
