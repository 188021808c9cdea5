"""A sitting on the page: it shows each move, then asks the next question, drops the curtain, or calls a bot."""

import asyncio
from collections.abc import Awaitable, Callable
from html import escape

from game.errors import GameError
from game.rules.events import Event
from game.rules.moves import NOBODY, Move, Seat
from game.rules.state import State
from game.rules.view import View
from game.table.review import states_of
from game.table.sitting import Sitting, Step
from ui import counsel, dom, story
from ui.animation import Animator
from ui.announcer import announce, hush
from ui.board import Board
from ui.coach import coach
from ui.controls import Controls
from ui.curtain import show_curtain
from ui.dom import by_id
from ui.ending import show_ending, show_review
from ui.error_words import error_text
from ui.focus import place_focus
from ui.language import Language
from ui.markup import button
from ui.narrator import Narrator
from ui.piles import piles_html
from ui.playback import Playback
from ui.runtime import Runtime
from ui.seats import seat_nodes
from ui.sounds import Sounds


class TableScreen:
    def __init__(
        self, sitting: Sitting, say: Language, runtime: Runtime, sounds: Sounds, save: Callable[[], None]
    ) -> None:
        self.sitting = sitting
        self._runtime = runtime
        self._sounds = sounds
        self._save = save
        self._showing: asyncio.Task[None] | None = None
        self._finish: Callable[[], None] | None = None
        self._thinking: asyncio.Task[None] | None = None
        self._reviewed: int | None = None
        self.is_asking = True  # False while a move is shown that leads to another question
        self._is_stale = False  # the controls are still those of the last question
        self.prefers_typing = False
        self.board = Board(sitting.state.cliff.grid, [player.climber for player in sitting.table.players])
        self.speak(say)

    def speak(self, say: Language) -> None:
        self.skip()
        self.narrator = Narrator(say, self.sitting.table.players, self.board.grid)
        self._log = story.PublicLog(self.sitting, self.narrator)
        self._animator = Animator(self.board, say)
        dom.fill("recap", "")
        self.refresh()

    def close(self) -> None:
        self.halt()
        by_id("move").value = ""
        for region in ("recap", "prompt", "options"):
            dom.fill(region, "")
        for region in ("hand", "log"):
            dom.arrange(region, [])
        hush()

    def play(self, move: Move) -> None:
        before = self.sitting.state
        try:
            steps = self.sitting.play(move)
        except GameError as error:
            self.controls.choose(None)
            self.tell(error_text(self.narrator.say, error))
        else:
            self._present(before, steps)

    def play_typed(self, text: str) -> bool:
        self.skip()
        if not self.sitting.may_move:
            self.tell(self.narrator.say("ask.waiting", name=self.narrator.names[self.sitting.state.to_act]))
            return False
        try:
            self.play(self.sitting.read(text))
        except GameError as error:
            self.tell(error_text(self.narrator.say, error))
            return False
        return True

    def tell(self, remark: str) -> None:
        self.controls.tell(remark)
        announce([remark])

    @property
    def is_ready(self) -> bool:
        """Whether the controls are those of the question now being asked."""
        return self.is_asking and not self._is_stale

    def skip(self) -> None:
        """Go to the end of what is being shown."""
        if finish := self._finish:
            self.halt()
            finish()

    def reveal(self, seat: Seat) -> None:
        """The curtain starts to lift at once. A hand is slow to lay out, and is put under it a frame later."""
        self.halt()
        self.sitting.reveal(seat)
        dom.root.dataset.screen = "table"
        self._show(dom.next_frame, self._show_hand)
        if dom.prefers_stillness():
            self.skip()

    def _show_hand(self) -> None:
        seat = self.sitting.holder
        missed = story.recap(self.sitting, self.narrator)
        dom.fill("recap", story.recap_html(self.narrator, missed, seat))
        is_high = self.board.grid.row(self.sitting.state.at[seat]) * 2 >= self.board.grid.rows
        by_id("recap").className = "below" if is_high else ""
        announce([line.text for line in missed])
        self.refresh()

    def cover(self) -> None:
        self.skip()
        self.sitting.cover()
        self.refresh()

    def undo(self) -> None:
        if self._may_undo:
            self.sitting.undo()
            self._save()
            hush()  # A card that was taken back is a secret again.
            announce([self.narrator.say("table.undone")])
            self.refresh()

    def redo(self) -> None:
        if self.sitting.can_redo:
            self._present(self.sitting.state, self.sitting.redo())

    def hint(self) -> None:
        if self.sitting.may_move and not self._thinking and not self.sitting.is_lesson:
            self.tell(self.narrator.say("ask.hint_coming"))
            self._thinking = dom.spawn(self._fetch_hint())

    def review(self, moves: int) -> None:
        """Step a finished game back or forth."""
        last = len(self.sitting.steps)
        self._reviewed = max(0, min((last if self._reviewed is None else self._reviewed) + moves, last))
        self.refresh()

    def refresh(self) -> None:
        self.halt()
        sitting, narrator = self.sitting, self.narrator
        made = len(sitting.steps) if self._reviewed is None else self._reviewed
        view = sitting.view(sitting.state if self._reviewed is None else states_of(sitting)[made])
        screen, was = sitting.screen, dom.root.dataset.screen
        if screen != "table":
            dom.fill("recap", "")
        if sitting.hides_hands and sitting.viewer == NOBODY:
            hush(only_secrets=True)
            by_id("move").value = ""
        self.is_asking, self._is_stale = True, False
        by_id("dock").removeAttribute("aria-busy")
        self.board.show(view)
        self._show_controls(view, sitting.moves())
        if screen == "over" and not sitting.is_lesson:
            show_ending(sitting, narrator)
            show_review(sitting, narrator, made)
        elif sitting.pending_bot:
            self._thinking = dom.spawn(self._let_bot_move())
        words = show_curtain(sitting, narrator) if screen == "curtain" else self.controls.words
        dom.root.dataset.screen = "table" if sitting.is_lesson else screen
        self._catch_up(view, made, words, is_new_screen=dom.root.dataset.screen != was)

    def _catch_up(self, view: View, made: int, words: str, is_new_screen: bool = False) -> None:
        """What can wait until the move has been shown."""
        sitting, narrator = self.sitting, self.narrator
        dom.arrange("log", self._log.nodes(made))
        if sitting.may_move and view.question == "action":
            words = f"{narrator.names[view.to_act]}: {narrator.say('table.actions', count=view.actions)}. {words}"
        if words and not sitting.pending_bot:
            announce([words], is_public=sitting.screen != "table")
        place_focus(self.board, view, is_new_screen, self.prefers_typing)

    @property
    def _may_undo(self) -> bool:
        """Not for somebody who has only borrowed the device to look at their hand."""
        sitting = self.sitting
        return sitting.can_undo and (
            sitting.may_move or sitting.screen == "curtain" or sitting.viewer == sitting.state.turn
        )

    def _show_controls(self, view: View, moves: list[Move]) -> None:
        sitting, narrator = self.sitting, self.narrator
        dom.arrange("seats", seat_nodes(sitting, narrator, view))
        dom.fill("piles", piles_html(narrator, view))
        controls = self.controls = Controls(self.board, narrator, view, sitting.viewer, moves, self.play)
        if sitting.screen == "table" and not sitting.may_move:
            name = narrator.names[view.to_act]
            controls.standing_by = narrator.say("ask.thinking" if sitting.pending_bot else "ask.waiting", name=name)
            if not sitting.pending_bot:
                controls.extra_buttons = button("cover", narrator.say("curtain.done"), css_class="main")
        coach(sitting, narrator, controls)
        controls.show()
        by_id("undo").disabled = not self._may_undo
        by_id("redo").disabled = not sitting.can_redo
        by_id("hint").disabled = not moves or sitting.is_lesson

    def _present(self, before: State, steps: list[Step]) -> None:
        self.halt()
        self._save()
        sitting, state = self.sitting, self.sitting.state
        dom.fill("recap", "")
        self.board.show_ghost(None)
        events = [sitting.as_seen(event, sitting.viewer) for step in steps for event in step.events]
        playback = Playback(events, self._animator, self._sounds)
        seen, public = (story.lines(sitting, self.narrator, steps, reader) for reader in (sitting.viewer, NOBODY))
        for line, public_line in zip(seen, public, strict=True):
            announce([line.text], is_public=line == public_line)
        # Within one action phase the next tap need not wait for the animation.
        same_phase = (before.question, before.turn, before.round) == (state.question, state.turn, state.round)
        self.is_asking = same_phase and state.question == "action" and sitting.may_move
        if not self.is_asking:
            dom.fill("options", "")
        self._show(lambda: playback.watch(self._update_controls, self._caption), self._ask_next)

    def _show(self, watch: Callable[[], Awaitable[None]], finish: Callable[[], None]) -> None:
        """`finish` follows `watch`, or comes sooner if the player will not wait."""

        async def show() -> None:
            await watch()
            self.skip()

        self._is_stale = True
        by_id("dock").setAttribute("aria-busy", "true")
        self._showing, self._finish = dom.spawn(show()), finish

    def _caption(self, event: Event) -> None:
        if not self.is_asking:
            dom.fill("prompt", escape(self.narrator.event(event)))

    def _update_controls(self) -> None:
        self._is_stale = False
        if self.is_asking:
            self._show_controls(self.sitting.view(), self.sitting.moves())
            by_id("dock").removeAttribute("aria-busy")
        else:
            self.controls.withdraw()

    def _ask_next(self) -> None:
        self.sitting.move_on()
        if self.is_ready:  # The next question's controls may be in use already.
            view = self.sitting.view()
            self.board.show(view)
            self._catch_up(view, len(self.sitting.steps), self.controls.words)
        else:
            self.refresh()

    def halt(self) -> None:
        for task in (self._showing, self._thinking):
            if task:
                task.cancel()
        self._showing = self._finish = self._thinking = None
        self._animator.stop()

    async def _let_bot_move(self) -> None:
        move = await counsel.bot_move(self.sitting, self._runtime)
        self._thinking = None
        if move:
            self.play(move)

    async def _fetch_hint(self) -> None:
        move, remark = await counsel.hint(self.sitting, self._runtime, self.narrator)
        self._thinking = None
        self.controls.suggest(move, remark)
        announce([remark])
