"""Somebody at the page. They do only what a person can: look, tap and type."""

import json
import os

from playwright.sync_api import expect

from game.formats.reading import read_record
from game.rules.cards import NO_CARD
from game.rules.grid import NOWHERE
from game.rules.notation import write_move
from tests.games import FROZEN, decisions

PATIENCE_MS = int(os.environ.get("JUNGLE_ASCENT_PATIENCE_MS", 60_000))
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
SIZES = [(360, 640), (390, 844), (844, 390), (820, 1180), (1440, 900)]
DESKTOP = {"viewport": {"width": 1440, "height": 900}}


class Player:
    def __init__(self, page, has_touch=False):
        self.page = page
        self.has_touch = has_touch
        self.errors = []
        self.console = []
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._heard)

    def _heard(self, message):
        self.console.append(message.text)
        if message.type == "error":
            self.errors.append(message.text)

    def visit(self, url, screen="start"):
        self.page.goto(url)
        return self.wait_for(screen)

    def wait_for(self, *screens):
        return self._wait_until_present(", ".join(f'html[data-screen="{name}"]' for name in screens))

    def _wait_until_present(self, selector):
        """Playwright's own wait for a selector soon looks only twice a second."""
        self.page.wait_for_function("it => Boolean(document.querySelector(it))", arg=selector, polling=30)
        return self

    def with_motion(self):
        self.page.emulate_media(reduced_motion="no-preference")
        return self

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        return self

    def wait_until_offline(self):
        self._wait_until_present('html[data-offline="ready"]')

    def wait_until_unshielded(self):
        self._wait_until_present("#shield[hidden]")

    @property
    def screen(self):
        return self.page.get_attribute("html", "data-screen")

    def sees(self, selector, text):
        expect(self.page.locator(selector)).to_contain_text(text, timeout=PATIENCE_MS)

    def tap(self, selector):
        target = self.page.locator(selector).filter(visible=True).first
        target.tap() if self.has_touch else target.click()

    def press(self, action, value=None):
        self.tap(f'[data-action="{action}"]' + ("" if value is None else f'[data-value="{value}"]'))

    def cell(self, name):
        return self.page.locator(f'[data-cell="{name}"]')

    def hand(self):
        return self.page.locator("#hand .card").evaluate_all("cards => cards.map(card => card.dataset.value)")

    def choose_file(self, content, name="game.json", input="#open-file"):
        content = content if isinstance(content, bytes) else json.dumps(content).encode()
        self.page.set_input_files(input, {"name": name, "mimeType": "application/json", "buffer": content})

    def open(self, record, reveal=True):
        """A record or a position, played with the frozen deck unless it has its own."""
        if self.screen != "start":
            self.leave()
        self.choose_file(with_deck(record))
        self.wait_for("curtain", "table", "over")
        if reveal and self.screen == "curtain":
            self.reveal()
        return self

    def leave(self):
        self.press("show-menu")
        self.tap("#leave")
        self.wait_for("start")

    def reveal(self):
        self.wait_for("curtain").tap("#reveal")
        self.wait_for("table").wait_until_asked()

    def wait_until_asked(self):
        self._wait_until_present("#dock:not([aria-busy])")

    def type(self, *moves):
        for move in moves:
            self.page.fill("#move", move)
            self.page.press("#move", "Enter")

    def python(self, code):
        """The value of the code's last line, run by the page's own interpreter."""
        return self.page.evaluate(
            """async (code) => {
                const core = document.querySelector("link[href$='/core.js']").href;
                const { interpreter } = await (await import(core)).whenDefined("py");
                return interpreter.runPythonAsync(code);
            }""",
            code,
        )

    def saved_texts(self):
        return self.page.evaluate("() => Object.entries(localStorage).filter(([key]) => key.includes(':game:'))")

    def record(self):
        """The game that was saved last."""
        saves = [text.split("\n", 1) for _, text in self.saved_texts()]
        return read_record(max(saves, key=lambda save: json.loads(save[0])["saved_at"])[1])

    def make(self, move, state):
        """By taps alone."""
        self.wait_until_asked()
        if self.screen == "curtain":
            self.reveal()
        for selector in taps_for(move, state, self.has_touch):
            self.tap(selector)
        if self.page.locator("#dock:not([aria-busy]) .warning").count():
            self.tap(selector)

    def start_worker(self):
        """So that the test does not depend on how soon it comes."""
        self.python("app.bots.wake(); await app.bots.starting; None")
        return self

    def follow(self, record):
        """Tap through a whole game that the page has been given the start of."""
        for before, move in decisions(record):
            self.make(move, before)
        self.wait_for("over")


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def taps_for(move, state, has_touch=False):
    grid = state.cliff.grid
    button = f'[data-action="press-move"][data-value="{write_move(move, grid)}"]'
    taps = [f'#hand [data-value="{move.card.id}"]'] * (move.card is not NO_CARD and state.question != "interrupt")
    if move.cell == NOWHERE or move.target is not NO_CARD:
        return [*taps, button]
    laid = state.agenda[0].card if move.verb == "trap" else move.card
    taps.append(f'[data-cell="{grid.name(move.cell + min(laid.offsets, default=0))}"]')
    return taps + [button] * bool(laid.cells and has_touch)


def with_deck(record):
    record = {"position": record} if "players" in record else record
    return {"deck": FROZEN.data, **record}
