"""The real app, with stand-ins for the browser. Time passes only when a test lets it."""

import asyncio
import html
import re
from datetime import date

from game.rules.grid import NOWHERE
from game.rules.notation import read_cell, write_move
from game.session.jobs.running import work
from game.session.table.session import Session
from tests.games import record_of
from tests.session.test_saves import MemoryStore
from ui.app import App
from ui.commands import read_command
from ui.commands.general import OpenFile
from ui.commands.table import PressMove, Reveal, TapCard, TapCell
from ui.opening import Play

FORM = {"mode": "race", "players": "2", "first": "1", "deck": "jungle", "difficulty": "rulebook"}
for seat, climber in enumerate(("parrot", "frog", "jaguar", "monkey"), 1):
    FORM |= {f"climber-{seat}": climber, f"name-{seat}": "", f"bot-{seat}": "", f"head-start-{seat}": "0"}


def plain(markup):
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", markup)).split())


class World:
    """The page, the device and the bots."""

    def __init__(self, is_still):
        self.is_still = is_still
        self.store = MemoryStore()
        self.fields = dict(FORM)
        self.calls = []
        self.sent = []
        self.day = date(2026, 12, 26)
        self.has_update = False

    def draw(self, scene, dialog, is_busy):
        self.scene, self.dialog = scene, dialog

    def form(self):
        return self.fields

    def prefers_stillness(self):
        return self.is_still

    def animate(self, event, picture):
        return 0 if self.is_still else 0.1

    def now(self):
        return len(self.calls) + 1.0

    def plural_form(self, language, count):
        return "one" if count == 1 else "other"

    def date_text(self, language, moment):
        return "today"

    def address(self):
        return "https://example.org/"

    def today(self):
        return self.day

    def day_text(self, language, day, part):
        return str(day)

    def language(self):
        return "en"

    async def share(self, text):
        self.sent.append(text)
        return "shared"

    async def fetch_update(self):
        return self.has_update

    async def work(self, job, question):
        return work(job, question)

    async def sleep(self, *_):
        await asyncio.sleep(0)

    next_frame = load_validation = store_recovered = sleep

    def __getattr__(self, name):
        return lambda *given: self.calls.append((name, *given))


class Stage:
    def __init__(self, is_still=True, language="en"):
        self.loop = asyncio.new_event_loop()
        asyncio.set_event_loop(self.loop)
        self.world = world = World(is_still)
        self.errors = []
        self.app = App(world, world, world, language, self.errors.append)
        self.app.draw()

    def close(self):
        asyncio.set_event_loop(self.loop)
        self.app.run(None)
        self.app.wait_for(None)
        self.wait()
        self.loop.close()
        asyncio.set_event_loop(None)

    def do(self, *commands):
        asyncio.set_event_loop(self.loop)  # A test may have several devices.
        for command in commands:
            self.app.dispatch(command)
            self._raise_errors()
        return self

    def wait(self):
        """Until nothing is under way that would end by itself."""
        for _ in range(10_000):
            self.tick()
            if not any(task for task in (self.app._errand, self.app._wait)):
                return self
        raise AssertionError("it never came to rest")

    def tick(self):
        self.loop.run_until_complete(asyncio.sleep(0))
        self._raise_errors()

    def open(self, start, *moves, reveal=True, **fields):
        self.do(Play(Session(record_of(start, *moves, **fields))))
        return self.do(Reveal()) if reveal and self.scene.name == "curtain" else self

    def bring(self, content, name="file"):
        """As if it had been picked."""

        async def read():
            return content.encode() if isinstance(content, str) else content

        return self.do(OpenFile(name, read)).wait()

    def downloaded(self, command):
        self.do(command)
        return next(call[1] for call in reversed(self.world.calls) if call[0] == "download")

    @property
    def sheet(self):
        """The open sheet's words."""
        return plain(f"{self.world.dialog.title} {self.world.dialog.body}")

    def tap(self, *targets, by="pointer", is_repeat=False):
        """Each is a cell, a card in the hand, or a button's words."""
        for target in targets:
            if re.fullmatch(r"[a-z]\d+", target):
                self.do(TapCell(self.cell(target), by, is_repeat))
            elif target in self.hand:
                self.do(TapCard(target))
            else:
                [command] = [button.command for button in self.scene.dock.buttons if button.text == target]
                self.do(command)
        return self

    def press(self, words):
        """A button in the open sheet."""
        pattern = rf'data-action="([\w-]+)" data-value="([^"]*)"(?:(?!</button>).)*{re.escape(html.escape(words))}'
        action, value = re.search(pattern, self.world.dialog.body).groups()
        return self.do(read_command(action, html.unescape(value)))

    def make(self, move):
        """By taps that the scene offers, and no others."""
        if self.scene.name == "curtain" and not self.targets:
            self.do(Reveal()).wait()
        made, dock = self.scene.moves_made, self.scene.dock
        grid = self.scene.board.cliff.grid
        press = PressMove(write_move(move, grid))
        move = self.app.screen.session.read(press.written)
        if move.card.id in self.hand and press not in [button.command for button in dock.buttons]:
            self.do(TapCard(move.card.id))
        while self.app.screen.session.moves_made == made:
            if press in [button.command for button in self.scene.dock.buttons]:
                self.do(press)
            else:
                choices = self.app.screen.phase.draft.choices
                cell = next(cell for cell, moves in choices.cells.items() if moves == [move])
                assert cell in self.scene.marks.classes
                self.do(TapCell(cell, "finger"))
        return self

    @property
    def scene(self):
        return self.world.scene

    @property
    def words(self):
        return self.scene.dock.words

    @property
    def buttons(self):
        return [button.text for button in self.scene.dock.buttons]

    @property
    def hand(self):
        return [node.attributes["data-value"] for node in getattr(self.scene.dock, "hand", ()) if node.tag == "button"]

    @property
    def moves(self):
        return self.app.screen.session.record.moves

    @property
    def targets(self):
        return sorted(map(self.scene.board.cliff.grid.name, self.scene.marks.classes))

    def cell(self, name):
        return read_cell(name, self.scene.board.cliff.grid) if name else NOWHERE

    def _raise_errors(self):
        if self.errors:
            raise self.errors.pop()
