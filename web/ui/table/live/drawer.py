"""Everything that is on the page while a game is, and what a tap, a key or a gesture means there."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from pyscript import document, window

from game.rules.events import Drew, Fell, HazardMoved, Went
from game.rules.grid import NOWHERE, Direction
from game.rules.moves import NOBODY, Seat
from game.session.table.feats import Feat, Shown
from ui.board.live.animation import Animator
from ui.board.live.cliff import LiveCliff
from ui.board.places import place_name
from ui.board.scene import Board, Marks
from ui.board.sounds import CRASH, JUNGLE_SECONDS, LEAP, jungle, sound_of
from ui.browser import dom
from ui.browser.dom import Element, JsEvent, OccasionalListener, by_id, listen
from ui.browser.drawer import Drawer
from ui.browser.pointers import Gesture, Press
from ui.browser.speaker import Speaker
from ui.core.commands import KINDS, Command, Dispatch
from ui.core.common import Redo, Undo
from ui.core.html import Html
from ui.core.keys import Key
from ui.core.scenes import Picture, Scene
from ui.table.commands import (
    AimAt,
    AskHint,
    AskToGiveUp,
    HoldCard,
    HoldCell,
    KeyCard,
    PlaceCard,
    PointAt,
    Reveal,
    Scrub,
    TapCard,
    TapCell,
    TapElsewhere,
)
from ui.table.keys import command_for
from ui.table.live.dock import clear_buttons, draw_dock, scroll_hand_towards
from ui.table.live.dragging import Drag, Scrubbing, is_on_chart, share_of_chart
from ui.table.scene import Animate, BeginMove, ClearTypedMove, Controls, FocusCell, TableScene

_TOOLS = {"hint": AskHint, "undo": Undo, "redo": Redo}
_CHEERS = {"fall": CRASH, "leap": LEAP}
_HEADINGS = {"curtain": "curtain-words", "over": "result"}
_ARROWS: dict[str, Direction] = {"ArrowUp": "up", "ArrowDown": "down", "ArrowLeft": "left", "ArrowRight": "right"}


class TableDrawer(Drawer[TableScene]):
    makes_sound = True
    cliff: LiveCliff
    _animator: Animator

    def __init__(self, dispatch: Dispatch, speaker: Speaker) -> None:
        super().__init__(dispatch, speaker)
        self.prefers_typing = False
        self._is_set = False
        self._chain = 0  # rides that one climber has taken, one after another
        self._drag: Drag | None = None
        self._drawn: TableScene | None = None
        self._since_drawn: Literal["", "moved", "animated"] = ""
        self._mouse_leaving = OccasionalListener(by_id("cells"), "pointerleave", self._hover)
        listen(by_id("cells"), "pointerover", self._hover)
        listen(by_id("move").form, "submit", self._note_typing)
        for id in ("hand", "curtain-slider"):  # Otherwise Chromium spends the next tap on stopping an unseen fling.
            listen(by_id(id), "touchmove", _keep_from_browser)

    def draw(self, scene: TableScene, is_new_screen: bool) -> None:
        place = place_name(scene.look or scene.board.cliff.grid.name_of_cliff)
        if not (self._suits(scene.board) and place == self.cliff.place):
            self.clear()
            self.cliff = LiveCliff(scene.board.cliff.grid, scene.board.climbers, place)
            self._animator, self._is_set = Animator(self.cliff, _place_of), True
            self.speaker.set_background((jungle(), JUNGLE_SECONDS))
        if self._drawn and scene.occasion != self._drawn.occasion:
            self._chain = 0
        if self._drag and self._drag.has_lifted and self._drawn and scene.question != self._drawn.question:
            self._drag.cancel()
        dom.set_attribute("game", "data-kind", scene.kind or None)
        self.cliff.climbers.hats = scene.hats or ("",) * len(scene.board.at)
        dom.fill("finale", scene.finale)
        self._draw_cliff(scene)
        self.cliff.label(scene.marks.labels)
        dom.arrange("seats", scene.seats)
        dom.fill("piles", scene.piles)
        dom.fill("goal", scene.goal)
        dom.arrange("log", scene.log)
        dom.arrange("spoken", scene.spoken)
        for id, command in _TOOLS.items():  # Not `disabled`, which would take the keyboard's focus away.
            dom.set_attribute(id, "aria-disabled", None if command in scene.tools else "true")
        dom.set_attribute("give-up", "hidden", None if AskToGiveUp in scene.tools else "")
        dom.set_attribute("dock", "aria-busy", "true" if scene.question is None else None)
        draw_dock(scene.dock)

    def sketch(self, picture: Callable[[], Picture]) -> bool:
        """Show only that a move has begun, or that a card has been lifted, put back or given a new place."""
        if self._since_drawn:
            dom.fill("large-card")
            if self._since_drawn == "moved":  # No animation shows it yet, so its question goes.
                self.cliff.mark(Marks({}))
                clear_buttons()
        elif not (picture().dialog is None and self._sketch_choice(picture().scene)):
            return False
        dom.set_attribute("dock", "aria-busy", "true")
        return True

    def _sketch_choice(self, scene: Scene) -> bool:
        drawn = self._drawn
        if not (
            isinstance(scene, TableScene) and drawn and (scene.question, scene.board) == (drawn.question, drawn.board)
        ):
            return False
        if not (isinstance(scene.dock, Controls) and isinstance(drawn.dock, Controls)):
            return False
        if (scene.dock.hand, scene.marks.ghost) == (drawn.dock.hand, drawn.marks.ghost):
            return False
        self._draw_cliff(scene)
        dom.arrange("hand", scene.dock.hand)
        return True

    def _draw_cliff(self, scene: TableScene) -> None:
        self._drawn, self._since_drawn = scene, ""
        if not scene.is_moving:
            self._put_board(scene.board)
        self.cliff.mark(scene.marks)
        dom.set_attribute("cells", "data-action", (PlaceCard if scene.is_placing else TapCell).action)
        large = scene.large_card
        dom.fill("large-card", large.html if large else "")
        dom.set_attribute("large-card", "class", "low" if large and large.is_low else None)

    def clear(self) -> None:
        if self._is_set:
            self._animator.stop()
        if self._drag:
            self._drag.cancel()
        self._is_set, self._drawn, self._since_drawn = False, None, ""
        self.speaker.set_background(None)
        draw_dock(Controls())
        dom.fill("finale")
        dom.fill("large-card")
        by_id("move").value = ""
        for id in ("log", "spoken"):
            dom.arrange(id, ())

    def question(self, scene: TableScene) -> object:
        return scene.question

    def occasion(self, scene: TableScene) -> object:
        return scene.occasion

    def focus(self, scene: TableScene, is_new_place: bool) -> None:
        """Move the focus if it is lost. It never goes to a button, where the same key would answer a new question."""
        if not is_new_place and document.activeElement != document.body:
            return
        if scene.name in _HEADINGS:
            dom.focus(by_id(_HEADINGS[scene.name]))
        elif self.prefers_typing:
            dom.focus(by_id("move"))
        else:
            self.cliff.move_cursor(scene.board.home, take_focus=True)

    def perform(self, act: object) -> float:
        match act:
            case BeginMove(board) if self._suits(board):
                self._put_board(board)
                self._since_drawn = "moved"
            case Animate(event, card_held_up):
                if (ms := self._animate(event, card_held_up)) and self._since_drawn:
                    self._since_drawn = "animated"
                return ms / 1000
            case FocusCell(cell):
                self.cliff.move_cursor(cell, take_focus=True)
            case ClearTypedMove():
                by_id("move").value = ""
        return 0

    def command_for_tap(self, tap: Press, of_button: Command | None) -> Command | None:
        if not isinstance(of_button, Reveal):
            self.prefers_typing = False
        if isinstance(of_button, TapCard) and tap.was_held:
            return None
        if isinstance(of_button, TapCard) and tap.by == "key":
            return KeyCard(of_button.card)
        if of_button:
            return of_button
        if (cell := self.cliff.cell_of(tap.target)) != NOWHERE:
            if (seat := self.cliff.climbers.fanned_at(tap.x, tap.y)) != NOBODY:
                return AimAt(seat)
            self.cliff.move_cursor(cell)
            kind = KINDS[by_id("cells").getAttribute("data-action")]
            return kind(cell, "finger" if tap.by == "finger" else "pointer", tap.was_held)
        if is_on_chart(tap.target):
            return Scrub(share_of_chart(tap.x), is_tap=True)
        if tap.target.id == "hand":
            scroll_hand_towards(tap.x)
        return TapElsewhere()

    def command_for_hold(self, press: Press) -> Command | None:
        if card := press.target.closest("#hand .card"):
            return HoldCard(card.getAttribute("data-value"))
        cell = self.cliff.cell_of(press.target)
        return HoldCell(cell) if cell != NOWHERE else None

    def command_for_key(self, key: Key, target: Element) -> Command | None:
        cell = self.cliff.cell_of(target)
        if cell != NOWHERE and key.name in _ARROWS:
            cell = self.cliff.step_cursor(cell, _ARROWS[key.name])
            return PointAt(cell, cell)
        return None if target.id == "latest" else command_for(key, cell)  # The log scrolls by the same keys.

    def gesture_for(self, press: Press) -> Gesture | None:
        if (card := press.target.closest("#hand .card")) and not (press.by == "finger" and _scrolls_page(card)):
            self._drag = Drag(self.dispatch, self.cliff, card, press)
            return self._drag
        return Scrubbing(self.dispatch) if is_on_chart(press.target) else None

    def _suits(self, board: Board) -> bool:
        return self._is_set and (board.cliff.grid, board.climbers) == (self.cliff.grid, self.cliff.climber_names)

    def _put_board(self, board: Board) -> None:
        self._animator.stop()
        self.cliff.draw(board)

    def _animate(self, event: Shown, card_held_up: Html) -> int:
        chain = self._chain
        match event:
            case Went(_, "ride"):
                self._chain += 1
            case Fell() | HazardMoved() | Drew():
                self._chain = 0
        cliff = self.cliff
        sound = (
            _CHEERS[event.kind] if isinstance(event, Feat) else sound_of(event, cliff.grid, cliff.climber_names, chain)
        )
        dom.after_paint(partial(self.speaker.play, sound))  # Making a sound is slow, and would hold the frame up.
        if dom.prefers_stillness():
            return 0
        if isinstance(event, Feat):
            return self._animator.cheer(card_held_up, shakes=event.kind == "fall")
        return self._animator.start(event, card_held_up, chain)

    def _note_typing(self, _: JsEvent) -> None:
        self.prefers_typing = True

    def _hover(self, event: JsEvent) -> None:
        if event.pointerType == "mouse":
            self._mouse_leaving.switch(on=True)
            cell = self.cliff.cell_of(event.target)
            self.dispatch(PointAt(cell, cell))


def _place_of(seat: Seat) -> Element:
    if seat != NOBODY:
        return by_id("seats").children[seat]
    return document.getElementById("pile-deck") or by_id("piles")  # A look back shows no deck.


def _scrolls_page(touched: Element) -> bool:
    """Whether a finger that moves from here scrolls the page, as it must where the table is taller than the screen."""
    return bool(window.getComputedStyle(touched).touchAction == "manipulation" and touched.closest(".card"))


def _keep_from_browser(touch: JsEvent) -> None:
    if not _scrolls_page(touch.target):
        dom.prevent_default(touch)
