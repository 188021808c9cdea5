"""The end of a game: the winner has the cliff to themselves."""

from game.errors import GameError
from game.rules.events import Ended
from game.rules.moves import NOBODY
from game.rules.shuffle import fresh_seed
from game.session.jobs.review import Review
from game.session.table.seating import rematch, tallied
from game.session.table.session import Session
from ui.commands import Command
from ui.commands.general import Go
from ui.commands.table import Wind
from ui.drawing.markup import Button, Html, group, head, tag
from ui.drawing.units import icon, picture
from ui.opening import Play
from ui.scenes import Ending, Marks, TableScene
from ui.scenes.general_sheets import refusal_sheet
from ui.scenes.surroundings import unsaved_warning
from ui.screens.game import GameScreen
from ui.screens.play import PlayScreen


class Rematch(Command): ...


class ShowReview(Command): ...


class EndingScreen(GameScreen):
    def __init__(self, played: PlayScreen) -> None:
        super().__init__(played.app, played.session, played.transcript)
        self.transcript.forget_secrets()
        self._is_saved = played.is_saved
        self.review = Review(self.session.moves_made)

    def scene(self) -> TableScene:
        session, say = self.session, self.app.say
        scene = self.setting(session.view(), session.moves_made)
        winners = tuple([seat for seat in range(len(scene.board.at)) if session.result in (seat, "won")])
        leave = Button(Go("start"), say("ending.leave"), is_final=True)
        again = Button(Rematch(), say("daily.again" if session.record.daily else "ending.again"), "main", is_final=True)
        more = group("row", Button(ShowReview(), say("ending.review"), "quiet", icon("chart")), *self.extra_buttons())
        return scene._replace(
            board=scene.board._replace(winners=winners),
            marks=Marks(scene.marks.labels),
            dock=Ending(self._result(), more, "", (leave, again)),
            spoken=self.transcript.nodes,
            warning="" if self._is_saved else unsaved_warning(say),
        )

    def handle(self, command: Command) -> None:
        app = self.app
        match command:
            case ShowReview() | Wind():
                from ui.screens.review import ReviewScreen

                app.show(ReviewScreen(self))
                app.screen.handle(command)
            case Rematch():
                try:
                    app.handle(Play(self.next_game()))
                except GameError as error:  # A position's deck may be too small to deal.
                    app.dialog = refusal_sheet(app.say, error)
            case _:
                super().handle(command)

    def extra_buttons(self) -> list[Button]:
        return []

    def next_game(self) -> Session:
        return rematch(self.session, fresh_seed())

    def tally(self) -> Html:
        say, table = self.app.say, tallied(self.session.table, self.session.result)
        if self.session.ruleset.mode == "coop":
            return tag("span", say("ending.team_tally", won=table.players[0].wins, played=table.games_played))
        wins = (f"{name} {player.wins}" for name, player in zip(self.wording.names, table.players, strict=True))
        return tag("span", say("ending.tally", tally=" · ".join(wins)))

    def _result(self) -> Html:
        session, result, why = self.session, self.session.result, ""
        assert result is not None
        if isinstance(result, int):
            emblem = head(self.wording.climbers[result])
        else:
            emblem = picture("treasure" if result == "won" else "nightfall", "head")
        match session.events(session.moves_made - 1, NOBODY):
            case [*_, Ended(_, "nightfall" | "no_cards" as cause)]:
                why = tag("span", self.app.say(f"ending.{cause}")) + " "
        return f"{emblem}<div>{tag('h2', self.wording.result(result))}<p>{why}{self.tally()}</p></div>"
