"""The round of a live game: show each move, then ask the next question, drop the curtain, or wait for a bot."""

from abc import abstractmethod
from collections.abc import Iterator

from game.errors import GameError
from game.rules.events import Event
from game.rules.moves import NOBODY, Move
from game.session.table.draft import Draft
from game.session.table.news import news
from ui.app import Errand
from ui.commands import Command
from ui.commands.general import StoreChanged
from ui.commands.table import Answer, PointAt, SaveFile, TapElsewhere
from ui.drawing.faces import card_held_up
from ui.scenes import Controls, Marks, TableScene
from ui.scenes.controls import controls
from ui.scenes.log import lines_of
from ui.scenes.marks import draft_marks
from ui.scenes.news import News, news_of
from ui.screens.answers import answer
from ui.screens.game import GameScreen
from ui.screens.phases import Asking, Lifting, Phase, Showing
from ui.text.events import event_text
from ui.text.prompts import prompt

BOT_PAUSE = 0.65  # seconds before each move, so that people can follow


class Progress(Command):
    """From the screen's own errand, not from a player."""


class Animating(Progress):
    """The first frame of a move has been drawn."""

    event: Event
    seconds: float


class Shown(Progress): ...


class BotMoved(Progress):
    written: str


class LiveScreen(GameScreen):
    """A subclass says where the other seats' moves come from, and what surrounds a question."""

    keeps_awake = True
    phase: Phase

    @abstractmethod
    async def bot_move(self) -> str: ...

    @property
    def drawn(self) -> TableScene:
        assert isinstance(self.app.drawn, TableScene)
        return self.app.drawn

    def question(self) -> Asking:
        session = self.session
        view = session.view()
        happened = news_of(self.wording, view, news(session, session.viewer), session.viewer)
        return Asking(self.setting(view, session.moves_made), Draft(view, session.legal_moves()), happened)

    def question_scene(self, asking: Asking) -> TableScene:
        """The news takes the place of the words only where those would say nothing new."""
        setting, draft, (told, traces) = asking
        dock = controls(self.wording, draft, self.session.viewer)
        if not (draft.remark or draft.card) and (draft.view.question == "action" or not draft.moves):
            dock = dock._replace(news=told)
        if not dock.words and self.session.result is None:
            waiting = "ask.thinking" if self.session.pending_bot else "ask.waiting"
            dock = dock._replace(words=self.app.say(waiting, name=self.wording.names[draft.view.to_act]))
        return setting._replace(
            marks=draft_marks(self.wording, draft, setting.marks._replace(traces=traces)), dock=dock
        )

    def begin(self) -> None:
        super().begin()
        self.session.move_on()
        self.ask()

    def scene(self) -> TableScene:
        phase = self.phase
        if isinstance(phase, Asking):
            scene = self.question_scene(phase)
        else:
            scene = self.question_scene(phase.asking)._replace(is_moving=True) if phase.asking else phase.scene
        return scene._replace(spoken=self.transcript.nodes)

    def handle(self, command: Command) -> None:
        phase = self.phase
        match command:
            case Animating(event, seconds) if isinstance(phase, Showing):
                self._go_on_showing(phase, event, seconds)
            case Shown():
                self._show_next()
            case BotMoved(written):
                self.make(self.session.read(written))
            case PointAt(cell, above_finger):
                if phase.asking:
                    phase.asking.draft.aim(phase.asking.draft.landing(cell, above_finger))
            case StoreChanged() | SaveFile():  # The file must be had even if showing the move has crashed.
                super().handle(command)
            case _ if isinstance(phase, Asking):
                self.handle_while_asking(phase, command)
            case _:
                self.skip()
                self.app.rest_board()
                if not isinstance(command, Answer) or isinstance(phase, Lifting) or phase.is_same_turn:
                    self.app.screen.handle(command)

    def handle_while_asking(self, asking: Asking, command: Command) -> None:
        if asking.draft.moves and asking.draft.view.question == "action" and isinstance(command, Answer | TapElsewhere):
            self.phase = asking._replace(news=News())
        said = prompt(self.wording, asking.draft)
        match answer(command, asking.draft, self.session, self.app.page):
            case Move() as move:
                self.make(move)
            case True:
                if (words := prompt(self.wording, asking.draft)) != said or asking.draft.remark:
                    self.transcript.add(words)
            case False:
                super().handle(command)

    def enter(self, phase: Phase, errand: Errand | None = None) -> None:
        self.phase = phase
        self.app.run(errand)

    def ask(self, asking: Asking | None = None) -> None:
        asking = asking or self.question()
        self.enter(asking, self._fetch_bot_move() if self.session.pending_bot else None)
        view, wording = asking.draft.view, self.wording
        if asking.draft.moves:
            left = f"{wording.names[view.to_act]}: {wording.say('play.actions', count=view.actions)}. "
            self.transcript.add(left * (view.question == "action") + prompt(wording, asking.draft))

    def skip(self) -> None:
        """Go to the end of what is being shown."""
        self.session.move_on()
        self.ask(self.phase.asking)

    def make(self, move: Move) -> None:
        try:
            self.play(move)
        except GameError as error:
            assert isinstance(self.phase, Asking)
            self.phase.draft.choose(None)
            self.phase.draft.remark = error
            self.transcript.add(prompt(self.wording, self.phase.draft))
        else:
            self.show_new_moves()

    def play(self, move: Move) -> None:
        self.session.play(move)

    def show_new_moves(self) -> None:
        """The first animation starts at once, and the redrawing waits, so that the very next frame answers the tap."""
        before = self.drawn
        session, made = self.session, range(before.moves_made, self.session.moves_made)
        seen, public = (lines_of(self.wording, session, made, reader) for reader in (session.viewer, NOBODY))
        for line, public_line in zip(seen, public, strict=True):
            self.transcript.add(line.text, is_public=line == public_line)
        was, now = session.view(before.moves_made), session.view()
        is_same_turn = session.may_move and ("action", was.turn, was.round) == (now.question, now.turn, now.round)
        is_same_turn &= was.question == "action"
        dock = before.dock
        if isinstance(dock, Controls):
            dock = dock._replace(news="") if is_same_turn else dock._replace(news="", buttons=(), note="")
        marks = before.marks._replace(ghost=None, fanned=frozenset())
        scene = before._replace(dock=dock, marks=marks, is_moving=True, is_stale=True)
        events = iter([event for number in made for event in session.events(number, session.viewer)])
        self.phase = showing = Showing(scene, events, is_same_turn)
        if started := self._start_animation(events):
            self.enter(showing, self.after_frame(Animating(*started)))
        elif is_same_turn or self.app.page.prefers_stillness():
            self.skip()
        else:
            self.enter(showing, self.after_frame(Shown()))

    def catch_up(self, moves_seen: int) -> None:
        """Show moves that were made elsewhere, from the cliff as it stood before them."""
        session, made = self.session, range(moves_seen, self.session.moves_made)
        events = iter([event for number in made for event in session.events(number, session.viewer)])
        dock = Controls(words=self.app.say("apart.catching_up"))
        scene = self.setting(session.view(moves_seen), moves_seen)._replace(dock=dock, is_stale=True)
        self.enter(Showing(scene, events, is_same_turn=False), self.after(BOT_PAUSE, Shown()))

    def _go_on_showing(self, showing: Showing, event: Event, seconds: float) -> None:
        scene = showing.scene._replace(is_moving=True)
        if not showing.is_same_turn:
            dock = scene.dock
            if isinstance(dock, Controls):
                dock = dock._replace(words=event_text(self.wording, event), is_warning=False)
            showing = showing._replace(scene=scene._replace(marks=Marks(scene.marks.labels), dock=dock))
        elif not showing.asking:
            showing = showing._replace(asking=self.question())
        self.enter(showing, self.after(seconds, Shown()))

    def _show_next(self) -> None:
        if isinstance(self.phase, Showing) and (started := self._start_animation(self.phase.events)):
            self._go_on_showing(self.phase, *started)
        else:
            self.skip()

    def _start_animation(self, events: Iterator[Event]) -> tuple[Event, float] | None:
        """Of the next event that takes time."""
        for event in events:
            if seconds := self.app.page.animate(event, card_held_up(self.wording, event)):
                return event, seconds
        return None

    async def after_frame(self, command: Command) -> Command:
        await self.app.page.next_frame()
        return command

    async def after(self, seconds: float, command: Command) -> Command:
        await self.app.device.sleep(seconds)
        return command

    async def _fetch_bot_move(self) -> Command:
        began = self.app.device.now()
        written = await self.bot_move()
        return await self.after(BOT_PAUSE - (self.app.device.now() - began) / 1000, BotMoved(written))
