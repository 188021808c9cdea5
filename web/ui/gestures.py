"""Taps, drags and keys. Every listener is here, on nodes that stay for the life of the page."""

import asyncio
from typing import NamedTuple

from pyscript import document, window

from game.rules.cards import Card
from game.rules.grid import NOWHERE, Direction
from ui import app_buttons, dom
from ui.announcer import announce
from ui.app import App
from ui.dom import JsEvent, by_id, listen
from ui.drawing.cards import card_picture
from ui.table import TableScreen
from ui.table_buttons import press

DOUBLE_TAP_SECONDS = 0.45
DROP_CLICK_MS = 30  # a mouse clicks as it drops
DRAG_PIXELS = 12
ABOVE_FINGER = 1.5  # cells
_ARROWS: dict[str, Direction] = {"ArrowUp": "up", "ArrowDown": "down", "ArrowLeft": "left", "ArrowRight": "right"}
_REVIEW_KEYS = {"ArrowLeft": "previous", "ArrowRight": "next", "Home": "first", "End": "last"}
_REPEATABLE = ("card", "review-previous", "review-next", "undo", "redo")


class Drag(NamedTuple):
    card: Card
    x: float
    y: float
    has_moved: bool = False


class Gestures:
    def __init__(self, app: App) -> None:
        self._app = app
        self._drag: Drag | None = None
        self._drag_ended_at = float("-inf")
        self._is_finger = False
        self._is_in_dialog = False
        self._unshield: asyncio.TimerHandle | None = None

    def listen(self) -> None:
        app, cells = self._app, by_id("cells")
        listen(document, "click", self._click)
        listen(document, "keydown", self._key)
        listen(document, "pointerdown", self._pointer_down)
        listen(by_id("game"), "pointermove", self._pointer_move)
        listen(document, "pointerup", self._pointer_up)
        listen(document, "pointercancel", lambda _: self._end_drag())
        listen(cells, "pointerover", self._hover)
        listen(cells, "pointerleave", self._hover)
        listen(by_id("move-form"), "submit", self._typed)
        listen(document, "change", self._changed)
        listen(document, "visibilitychange", lambda _: app.visibility_changed())
        listen(by_id("sheet"), "close", lambda _: app.dialogs.forget())
        listen(window, "popstate", lambda _: app.dialogs.went_back())
        listen(window, "hashchange", lambda _: app.follow_link())

    def _click(self, event: JsEvent) -> None:
        app, table, target = self._app, self._app.table, event.target
        if target.id == "shield" or 0 <= event.timeStamp - self._drag_ended_at < DROP_CLICK_MS:
            return
        was_in_dialog, self._is_in_dialog = self._is_in_dialog, app.dialogs.is_open
        if event.detail > 1 and was_in_dialog != self._is_in_dialog:  # The shield cannot follow a dialog's coming.
            return
        if target.tagName == "DIALOG":  # its backdrop
            app.dialogs.close()
            return
        source = target.closest("[data-action], [data-cell]")
        action = (source and source.getAttribute("data-action")) or ""
        value = (source and source.getAttribute("data-value")) or ""
        if not table:
            if action:
                self._shield(event)
                app_buttons.press(app, action, value)
            return
        was_asking = table.is_asking
        table.skip()
        dom.fill("recap", "")
        app.sounds.wake()
        if not was_asking and not target.closest("#tools, dialog"):
            self._shield(event)  # This tap only skipped the animation.
        elif action:
            if action not in _REPEATABLE:
                self._shield(event)
            table.prefers_typing &= action == "reveal"
            press(app, table, action, value)
            if action == "card" and not event.detail:
                self._go_to_target(table)
            elif action in ("reveal", "peek") and not event.detail:
                table.skip()  # The next key needs the focus to be in its place.
        elif source:
            self._tap_cell(table, source, event)

    def _tap_cell(self, table: TableScreen, source: JsEvent, event: JsEvent) -> None:
        cell, made = table.board.cell_named[source.dataset.cell], len(table.sitting.steps)
        table.prefers_typing = False
        table.board.move_cursor(cell)
        table.controls.tap_cell(cell, was_shown=not self._is_finger)
        if len(table.sitting.steps) > made:
            self._shield(event)
        elif table.controls.remark:
            announce([table.controls.remark])

    def _shield(self, event: JsEvent) -> None:
        """Cover the spot for a moment, so that a double tap's second half meets nothing."""
        if event.type == "click" and not event.detail:
            return
        shield = by_id("shield")
        shield.style.transform = f"translate({event.clientX}px, {event.clientY}px)"
        layer = document.querySelector("dialog[open]") if self._is_in_dialog else document.body
        if shield.parentNode != layer:
            layer.append(shield)
        shield.hidden = False
        if self._unshield:
            self._unshield.cancel()
        self._unshield = asyncio.get_running_loop().call_later(DOUBLE_TAP_SECONDS, setattr, shield, "hidden", True)

    def _go_to_target(self, table: TableScreen) -> None:
        """A card chosen by keyboard takes the focus on to where it can be used."""
        if table.controls.chosen and (cell := table.controls.first_target()) != NOWHERE:
            table.board.move_cursor(cell, take_focus=True)
            table.controls.aim(cell)

    def _key(self, event: JsEvent) -> None:
        table, key, target = self._app.table, getattr(event, "key", ""), event.target
        if event.repeat and key in ("Enter", " ") and target.tagName != "INPUT":
            event.preventDefault()
            return
        self._is_finger = False
        if not table or self._app.dialogs.is_open or target.tagName == "INPUT":
            return
        if table.sitting.screen == "over" and key in _REVIEW_KEYS and not target.closest("#cells"):
            press(self._app, table, f"review-{_REVIEW_KEYS[key]}", "")
        elif (event.ctrlKey or event.metaKey) and (letter := _latin_letter(event)) in ("z", "y"):
            table.skip()
            press(self._app, table, "redo" if event.shiftKey or letter == "y" else "undo", "")
        elif key == "Escape":
            table.skip()
            table.controls.choose(None)
        elif target.hasAttribute("data-cell") and key in _ARROWS:
            board = table.board
            cell = board.cell_named[target.dataset.cell] + board.grid.offsets[_ARROWS[key]]
            if board.grid.holds(cell):
                board.move_cursor(cell, take_focus=True)
                table.controls.aim(cell)
        elif target.hasAttribute("data-cell") and key in ("Enter", " "):
            was_asking = table.is_asking
            table.skip()
            if was_asking:
                table.controls.tap_cell(table.board.cell_named[target.dataset.cell], was_shown=True)
                announce([table.controls.remark] if table.controls.remark else [])
        else:
            return
        dom.fill("recap", "")
        event.preventDefault()

    def _typed(self, _: JsEvent) -> None:
        field, table = by_id("move"), self._app.table
        if table and field.value.strip():
            table.prefers_typing = True
            if table.play_typed(field.value):
                field.value = ""
            else:
                field.select()

    def _changed(self, event: JsEvent) -> None:
        if event.target.type == "file":
            app_buttons.file_chosen(self._app, event.target.id)
        elif event.target.name == "language":
            self._app.language_changed()

    def _hover(self, event: JsEvent) -> None:
        table = self._app.table
        if table and table.is_ready and event.pointerType == "mouse" and not self._drag:
            table.controls.aim(table.board.cell_named.get(event.target.getAttribute("data-cell") or "", NOWHERE))

    def _pointer_down(self, event: JsEvent) -> None:
        self._is_finger = event.pointerType != "mouse"
        table = self._app.table
        source = table and event.isPrimary and not event.button and event.target.closest("#hand .card")
        if table and source and table.is_asking and table.sitting.may_move:
            self._drag = Drag(
                table.sitting.state.ruleset.deck.cards[source.dataset.value], event.clientX, event.clientY
            )

    def _pointer_move(self, event: JsEvent) -> None:
        drag, table = self._drag, self._app.table
        if not (drag and table):
            return
        x, y = event.clientX, event.clientY
        if not drag.has_moved:
            if abs(x - drag.x) + abs(y - drag.y) < DRAG_PIXELS:
                return
            self._drag = drag._replace(has_moved=True)
            # The card's button is about to be redrawn, and a touch would be lost with it.
            by_id("game").setPointerCapture(event.pointerId)
            dom.fill("recap", "")
            table.skip()
            table.controls.choose(drag.card)
        cell = table.board.cell_at(x, y, ABOVE_FINGER * self._is_finger)
        table.controls.aim(cell)
        dom.fill("dragged", card_picture(drag.card) if cell == NOWHERE or not drag.card.cells else "")
        by_id("dragged").style.transform = f"translate({x}px, {y}px)"

    def _pointer_up(self, event: JsEvent) -> None:
        drag, table = self._drag, self._app.table
        self._end_drag()
        if drag and drag.has_moved and table and table.controls.chosen is drag.card:
            cell = table.board.cell_at(event.clientX, event.clientY, ABOVE_FINGER * self._is_finger)
            if cell != NOWHERE:
                table.controls.tap_cell(cell, was_shown=True)
            self._drag_ended_at = event.timeStamp

    def _end_drag(self) -> None:
        self._drag = None
        dom.fill("dragged", "")


def _latin_letter(event: JsEvent) -> str:
    """In a layout of another alphabet, a shortcut goes by the key's place."""
    key: str = event.key if event.key.isascii() else event.code.removeprefix("Key")
    return key.lower()
