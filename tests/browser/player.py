"""Somebody at the page. They do only what a person can: look, tap and type."""

import json
import os

from playwright.sync_api import expect

from game.formats.reading import read_record
from game.rules.cards import NO_CARD
from game.rules.grid import NOWHERE
from game.rules.legal import legal_moves
from game.rules.notation import write_move
from game.rules.view import view_of
from game.session.table.draft import Draft
from tests.games import FROZEN, decisions
from tests.tapping import next_button, next_cell

PATIENCE_MS = int(os.environ.get("JUNGLE_ASCENT_PATIENCE_MS", 60_000))
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
# Pyodide knows iOS by this, and then routes its calls of C through JavaScript.
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_4 like Mac OS X) AppleWebKit/605.1.15 Version/18.4 Mobile Safari/604.1"
SIZES = [(360, 640), (390, 844), (844, 390), (820, 1180), (1440, 900)]
DESKTOP = {"viewport": {"width": 1440, "height": 900}}
RESTED = """() => !document.querySelector("[aria-disabled]:not(#hint, #undo, #redo, #editor-head *)")"""
SETTLED = """async (it) => {
  it.scrollIntoView({ block: "nearest" });
  await Promise.allSettled(document.querySelector("#curtain").getAnimations().map(({ finished }) => finished));
}"""


class Player:
    def __init__(self, page, has_touch=False):
        self.page = page
        self.has_touch = has_touch
        self.errors = []
        self.console = []
        self.is_spoilt = False  # A test sets it if the page must be loaded again before another test has it.
        self._session = None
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

    def speak(self, language):
        self.page.select_option("#start [name=language]", language)
        return self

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

    @property
    def bots_workers(self):
        """The page starts no other kind."""
        return self.page.workers

    def patch(self, target, value):
        """Set a name in the page's Python, such as "ui.core.stray_taps:WOBBLE", to the value of an expression."""
        owner, _, name = target.rpartition("." if "." in target.partition(":")[2] else ":")
        self.python(
            f"import asyncio, pkgutil; owner = pkgutil.resolve_name({owner!r})\n"
            f"globals().setdefault('patched', []).append((owner, {name!r}, getattr(owner, {name!r})))\n"
            f"setattr(owner, {name!r}, {value})"
        )
        return self

    def undo_patches(self):
        if self.page.url != "about:blank" and not self.is_spoilt:
            self.python("for undone in reversed(globals().pop('patched', [])): setattr(*undone)")

    def without_resting(self):
        """For a test that taps faster than a person could, and is not about stray taps."""
        return self.patch("ui.core.stray_taps:StrayTaps.note_tap", "lambda *_: None")

    def with_resting(self):
        self.undo_patches()
        return self

    def wait_until_rested(self):
        self.page.wait_for_function(RESTED, polling=30)
        return self

    def touch(self, *moments, before_lifting=lambda: None, time=None):
        """Real fingers. Each moment says where they are, and then they lift. `time` is in seconds since 1970."""
        stamp = {"timestamp": time} if time else {}
        self._session = self._session or self.page.context.new_cdp_session(self.page)
        for number, spots in enumerate(moments):
            points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(spots)]
            kind = "touchMove" if number else "touchStart"
            self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, **stamp})
        before_lifting()
        self._session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": [], **stamp})
        self.page.evaluate("() => new Promise(requestAnimationFrame)")

    def send(self, selector, *events, **fields):
        """Events such as a screen reader makes, all at one element."""
        script = "(it, [events, fields]) => events.forEach((type) => it.dispatchEvent(new PointerEvent(type, fields)))"
        self.page.locator(selector).evaluate(script, [events, {"bubbles": True, **fields}])

    def slide(self, selector, share=0.7):
        """A finger takes the knob this share of the way along."""
        slider = self.page.locator(selector)
        slider.evaluate(SETTLED)
        box = slider.bounding_box()
        x, y = box["x"] + 24, box["y"] + box["height"] / 2
        self.touch([(x, y)], [(x + box["width"] * share, y - 6)])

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
            self.page.dispatch_event("#leave", "click")
        self.choose_file(with_deck(record))
        self.wait_for("curtain", "table", "over")
        if reveal and self.screen == "curtain":
            self.reveal()
        return self

    def set_up(self):
        self.tap("#set-up")
        return self

    def from_menu(self, selector):
        self.press("show-menu")
        self.tap(selector)
        return self

    def leave(self):
        self.from_menu("#leave").wait_for("start")

    def reveal(self):
        # The last curtain's button stays for a frame after a move, while the dock is busy.
        self._wait_until_present('html[data-screen="curtain"] #dock:not([aria-busy])')
        if self.has_touch:
            self.slide("#reveal")
        else:
            self.tap("#reveal")
        self.wait_for("table").wait_until_asked()
        return self

    def wait_until_asked(self):
        return self._wait_until_present("#dock:not([aria-busy])")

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
        return json.loads(self.python("import json; json.dumps(list(device.store.texts('game:')))"))

    def record(self):
        """The game that was saved last."""
        saves = [text.split("\n", 1) for _, text in self.saved_texts()]
        return read_record(max(saves, key=lambda save: json.loads(save[0])["saved_at"])[1])

    def make(self, move, state):
        """By taps alone."""
        self.wait_until_asked()
        if self.screen == "curtain" and move.verb not in ("start", "stop", "steer", "pass"):
            self.reveal()
        for selector in taps_for(move, state, self.has_touch):
            self.tap(selector)
        if self.page.locator("#dock:not([aria-busy]) .warning").count():
            self.tap(selector)

    def start_worker(self):
        """Wait for the worker, and from then on make it an error for the page to do a job itself."""
        self.python(f"import asyncio; app.bots.wake(); await asyncio.wait_for(app.bots.starting, {PATIENCE_MS / 1000})")
        return self.patch("ui.browser.worker:work", "None")

    def ask_worker(self, job, *question):
        return json.loads(self.python(f"await app.bots.work({job!r}, {json.dumps(question)!r})"))

    def follow(self, record):
        """Tap through a whole game that the page has been given the start of."""
        for before, move in decisions(record):
            self.make(move, before)
        self.wait_for("over")


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def taps_for(move, state, has_touch=False):
    """The fewest taps that make the move, but for a second press of a button that asks again."""
    grid, draft, taps = state.cliff.grid, Draft(view_of(state, state.to_act), legal_moves(state)), []
    if move.card is not NO_CARD and state.question != "interrupt":
        taps.append(f'#hand [data-value="{move.card.id}"]')
        draft.choose(move.card)
    if move.cell == NOWHERE or move.target is not NO_CARD:
        pressed = [next_button(draft, move), move] if move in draft.handholds_as_one else [move]
        return taps + [f'[data-action="press-move"][data-value="{write_move(it, grid)}"]' for it in pressed]
    if not has_touch:
        draft.aimed = None  # A mouse takes the ghost with it.
    while True:
        cell = next_cell(draft, move)
        taps.append(f'[data-cell="{grid.name(cell)}"]')
        if draft.tap_cell(cell, was_previewed=not has_touch):
            return taps


def with_deck(record):
    record = {"position": record} if "players" in record else record
    return {"deck": FROZEN.data, **record}
