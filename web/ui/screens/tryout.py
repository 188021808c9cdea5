"""Trying a deck out. The bots play in the worker, and the figures grow as their games end."""

from typing import cast

from game.errors import GameError
from game.rules.cards import Mode
from game.rules.deck import PLAYER_COUNTS
from game.session.editor.workshop import Workshop
from game.session.jobs.tryouts import GAMES, Outcome, Tryout
from ui.app import App
from ui.commands import Command
from ui.commands.editor import StartTryout, StopTryout
from ui.scenes import EditorScene
from ui.scenes.editor.tryout import tryout_foot, tryout_form, tryout_results
from ui.screens.editor import EditorScreen
from ui.text.errors import error_text


class PlayedOn(Command):
    moves: list[str]
    outcome: Outcome | None


class TryoutScreen(EditorScreen):
    def __init__(self, app: App, workshop: Workshop) -> None:
        super().__init__(app, workshop)
        self._mode: Mode = "race"
        self._players = PLAYER_COUNTS["race"][0]
        self._tryout: Tryout | None = None
        self._misdeal: GameError | None = None
        self.keeps_awake = False  # for as long as the bots play
        app.bots.wake()

    def scene(self) -> EditorScene:
        say, tryout = self.app.say, self._tryout
        form = tryout_form(say, self._mode, self._players)
        foot = tryout_foot(say, self.keeps_awake, can_start=not tryout or len(tryout.outcomes) < GAMES)
        faults = [error_text(say, self._misdeal)] if self._misdeal else []
        return self.page(say("editor.try"), form, foot, faults, results=tryout_results(say, tryout))

    def set_field(self, field: str, held: str) -> None:
        self._mode = cast(Mode, held) if field == "mode" else self._mode
        self._players = max(int(held) if field == "players" else self._players, PLAYER_COUNTS[self._mode][0])
        self.wound()

    def wound(self) -> None:
        self._tryout = self._misdeal = None
        self._run(None)

    def handle(self, command: Command) -> None:
        match command:
            case StartTryout():
                try:
                    self._tryout = self._tryout or Tryout(self.workshop.deck, self._mode, self._players)
                except GameError as error:
                    self._misdeal = error
                self._run(self._tryout)
            case StopTryout():
                self._run(None)
            case PlayedOn(moves, outcome) if self._tryout:
                self._tryout.add(moves, outcome)
                self._run(self._tryout if len(self._tryout.outcomes) < GAMES else None)
            case _:
                super().handle(command)

    def _run(self, tryout: Tryout | None) -> None:
        self.keeps_awake = bool(tryout)
        self.app.run(self._play_on(tryout) if tryout else None)

    async def _play_on(self, tryout: Tryout) -> Command:
        await self.app.page.next_frame()
        moves, outcome = cast(tuple[list[str], Outcome | None], await self.app.work("try_out", tryout.record.to_json()))
        return PlayedOn(moves, outcome)
