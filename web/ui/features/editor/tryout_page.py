"""Trying a deck out. The bots play in the worker, and the figures grow as their games end."""

from typing import cast

from game.errors import GameError
from game.rules.cards import Mode
from game.rules.deck import PLAYER_COUNTS
from game.session.editor.workshop import Workshop
from game.session.jobs.tryouts import GAMES, TriedGame, Tryout
from ui.core.commands import Command
from ui.core.context import Context
from ui.core.effects import AskWorker, DropPendingWork, Effects, WakeBots
from ui.features.editor.commands import PlayedOn, StartTryout, StopTryout
from ui.features.editor.page import EditorPage
from ui.features.editor.scene import EditorScene
from ui.features.editor.tryout_view import tryout_foot, tryout_form, tryout_results
from ui.words.errors import error_text


class TryoutPage(EditorPage):
    def __init__(self, context: Context, workshop: Workshop, parent: EditorPage) -> None:
        super().__init__(context, workshop, parent)
        self._mode: Mode = "race"
        self._players = PLAYER_COUNTS["race"][0]
        self._tryout: Tryout | None = None
        self._misdeal: GameError | None = None
        self._is_running = False

    def begin(self) -> Effects:
        return [WakeBots()]

    def view(self) -> EditorScene:
        say, tryout = self.context.say, self._tryout
        form = tryout_form(say, self._mode, self._players)
        foot = tryout_foot(say, self._is_running, can_start=not tryout or len(tryout.outcomes) < GAMES)
        faults = [error_text(say, self._misdeal)] if self._misdeal else []
        return self.framed(say("editor.try"), form, foot, faults, results=tryout_results(say, tryout))

    def set_field(self, field: str, held: str) -> Effects:
        if field == "mode":
            self._mode = cast(Mode, held)
        else:
            self._players = int(held)
        self._players = max(self._players, PLAYER_COUNTS[self._mode][0])
        self._tryout = self._misdeal = None
        return self._stop()

    def press(self, command: Command) -> Effects:
        match command:
            case StartTryout():
                try:
                    self._tryout = self._tryout or Tryout(self.workshop.deck, self._mode, self._players)
                except GameError as error:
                    self._misdeal = error
                    return []
                return self._play_on(self._tryout)
            case StopTryout():
                return self._stop()
            case PlayedOn(moves, outcome) if self._tryout:
                self._tryout.add(moves, cast(TriedGame | None, outcome))
                return self._play_on(self._tryout)
        return []

    def _stop(self) -> Effects:
        self._is_running = self.keeps_awake = False
        return [DropPendingWork()]

    def _play_on(self, tryout: Tryout) -> Effects:
        if len(tryout.outcomes) >= GAMES:
            return self._stop()
        self._is_running = self.keeps_awake = True
        return [DropPendingWork(), AskWorker("try_out", (tryout.record.to_json(),), _played_on)]


def _played_on(answer: object) -> PlayedOn:
    return PlayedOn(*cast(tuple[list[str], object], answer))
