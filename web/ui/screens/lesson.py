"""A lesson: a scripted game, with a line of words for each of the learner's moves."""

from game.errors import IllegalMove
from game.rules.moves import Move
from game.session.modes.lessons import LESSONS, Detour
from game.session.storage.progress import tick
from game.session.table.draft import Draft
from game.session.table.session import Session
from ui.app import App
from ui.commands.general import Go
from ui.drawing.markup import Button, tag
from ui.scenes import Controls, TableScene
from ui.screens.live import LiveScreen
from ui.screens.phases import Asking


class LessonScreen(LiveScreen):
    def __init__(self, app: App, name: str) -> None:
        super().__init__(app, Session(LESSONS[name].record))
        self._name = name
        self._script = LESSONS[name].moves
        self._line = 0  # how many moves the learner has made

    @property
    def _is_finished(self) -> bool:
        return self.session.moves_made >= len(self._script)

    @property
    def _words(self) -> str:
        """While the rival moves, the learner's last line stands."""
        is_rivals_move = bool(self.session.pending_bot) and not self._is_finished
        return self.app.say.lessons[self._name]["lines"][self._line - is_rivals_move]

    def _next_move(self) -> Move:
        return self.session.read(self._script[self.session.moves_made])

    def question(self) -> Asking:
        setting, draft, news = super().question()
        if self._is_finished:
            draft = Draft(draft.view, [])
        elif draft.moves:
            draft.hinted = self._next_move()
            draft.choose(None)
        title = f"{list(LESSONS).index(self._name) + 1}/{len(LESSONS)} · {self.app.say.lessons[self._name]['title']}"
        return Asking(setting._replace(lesson=f"{tag('b', title)} {tag('span', self._words)}"), draft, news)

    def question_scene(self, asking: Asking) -> TableScene:
        scene, say = super().question_scene(asking), self.app.say
        if not (self._is_finished and isinstance(scene.dock, Controls)):
            return scene
        following = list(LESSONS)[list(LESSONS).index(self._name) + 1 :][:1]
        buttons = [Button(Go("start"), say("ending.leave"), "" if following else "main", is_final=True)]
        buttons += [Button(Go("lesson", name), say("play.next_lesson"), "main", is_final=True) for name in following]
        return scene._replace(dock=scene.dock._replace(words=say("play.lesson_done"), news="", buttons=tuple(buttons)))

    def ask(self, asking: Asking | None = None) -> None:
        if self._is_finished or self.session.may_move:
            self.transcript.add(self._words)
        if self._is_finished:
            tick(self.app.device.store, "lessons", self._name)
            self.enter(asking or self.question())
        else:
            super().ask(asking)

    def play(self, move: Move) -> None:
        if move != self._next_move():
            raise IllegalMove(Detour.OFF_SCRIPT)
        self._line += self.session.may_move
        super().play(move)

    async def bot_move(self) -> str:
        return self._script[self.session.moves_made]


def opened(app: App, name: str) -> LessonScreen:
    return LessonScreen(app, name)
