"""What every screen with a game on it shares: the cliff and its surroundings, and the sheets."""

from game.formats import link
from game.rules.moves import Seat
from game.rules.view import View
from game.session.table.session import Session
from ui.app import App
from ui.commands import Command
from ui.commands.general import ShowGallery, ShowRules
from ui.commands.table import SaveFile, Share, ShowLog, ShowPile, TapSeat
from ui.scenes import Board, Controls, TableScene
from ui.scenes.game_sheets import pile_sheet, seat_sheet
from ui.scenes.log import LatestLines, log_sheet
from ui.scenes.marks import standing_marks
from ui.scenes.sharing import share_sheet
from ui.scenes.surroundings import piles, seats
from ui.scenes.transcript import Transcript
from ui.screens import Screen
from ui.text.wording import Wording


class GameScreen(Screen):
    has_game = True

    def __init__(self, app: App, session: Session, transcript: Transcript | None = None) -> None:
        super().__init__(app)
        self.session = session
        self.transcript = transcript or Transcript()

    def begin(self) -> None:
        self.wording = Wording(self.app.say, self.session.table.players, self.session.view().cliff.grid)
        self._log = LatestLines(self.wording, self.session)

    def view(self) -> View:
        """That on show."""
        return self.session.view()

    def setting(self, view: View, moves_made: int) -> TableScene:
        """The scene with an empty dock."""
        wording, session = self.wording, self.session
        home = max(view.at[view.to_act], 0) if view.result is None else max(view.at)
        return TableScene(
            Board(view.cliff, wording.climbers, view.at, home),
            standing_marks(wording, view),
            seats(wording, view, session, session.hides_hands),
            piles(wording, view),
            self._log.nodes(moves_made),
            Controls(),
            moves_made,
        )

    def handle(self, command: Command) -> None:
        app, session = self.app, self.session
        match command:
            case ShowRules() | ShowGallery():
                from ui.scenes.rules import rules_sheet

                deck, mode = session.ruleset.deck, session.ruleset.mode
                app.dialog = rules_sheet(app.say, deck, isinstance(command, ShowGallery), mode)
            case ShowLog(until):
                app.dialog = log_sheet(self.wording, session, until)
            case ShowPile(pile):
                app.dialog = pile_sheet(app.say, self.view(), pile)
            case TapSeat(seat):
                app.dialog = seat_sheet(self.wording, session, self.view(), seat, self.seat_choices(seat))
            case SaveFile():
                app.device.download(session.record.to_json(indent=1))
            case Share():
                app.dialog = share_sheet(app.say, app.say("page.share"), app.say("page.shows_hands"), self.link())

    def seat_choices(self, seat: Seat) -> list[str]:
        """Who may take the seat over."""
        return []

    def link(self) -> str:
        return f"{self.app.device.address()}#{link.pack(self.session.record.to_short_json())}"
