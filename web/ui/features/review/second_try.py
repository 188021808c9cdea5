"""A mistake that the review has found: its better line is played out, or the player looks for one as in a puzzle."""

from typing import NamedTuple, cast

from game.rules.moves import END, PASS
from game.session.jobs.review import TurningPoint
from game.session.table.seating import replay_from, seat_alone_at
from game.session.table.session import Session
from game.session.table.sources import Script
from ui.core.buttons import Button
from ui.core.common import Back
from ui.core.context import Context
from ui.core.effects import AskWorker, Effects, OpenScreen, Screen
from ui.features.review.notes import better_text
from ui.table.commands import Judged, Rematch, StartOver
from ui.table.mode import Captions, Outcome, PlayMode
from ui.table.screen import sit_down
from ui.table.surroundings import side_button
from ui.words.wording import Wording

FORGIVEN = 5  # points of a chance, or a quarter of what the mistake cost


class Mistake(NamedTuple):
    context: Context
    game: Session
    made: int  # how many moves came before it
    point: TurningPoint
    review: Screen

    @property
    def seat(self) -> int:
        return self.game.view(self.made).to_act

    def try_again(self) -> Effects:
        say = self.context.say
        mode = self._mode(say("review.try_again"), say("review.try_goal"), Outcome(say("review.judging"), ()))
        mode = mode._replace(
            judge=lambda session: AskWorker("second_try", (session.record.to_json(), self.made, self.seat), Judged),
            judged=self._judged,
            rematch=self._play_on,
        )
        return sit_down(self.context, mode, seat_alone_at(self.game, self.made, self.seat))

    def show_better(self) -> Effects:
        """Play the better line out, up to the first card that it turns up, which the plan did not know."""
        say, plan, made = self.context.say, self.point.better, self.made
        assert plan
        session = seat_alone_at(self.game, made, self.seat)
        gains = better_text(Wording(say, session.table.players, session.view()), self.point)
        buttons = (Button(StartOver(), say("review.try_again")), Button(Back(), say("review.back"), "main"))

        def next_move(session: Session) -> str:
            rest = plan.after(session, made)
            assert rest
            return rest.rest[0]

        mode = self._mode(say("review.better_way"), gains, Outcome(gains, buttons))._replace(
            is_over=lambda session: plan.after(session, made) is None,
            scripts={seat: Script(_no_answer) for seat in range(len(session.table.players))}
            | {self.seat: Script(next_move, is_marked=True)},
            hint=None,
            has_undo=False,
        )
        return sit_down(self.context, mode, session)

    def _mode(self, title: str, goal: str, outcome: Outcome) -> PlayMode:
        captions = Captions(title, goal, side_buttons=side_button(Back(), "chart", self.context.say("ending.review")))
        return PlayMode(
            lambda session, context: outcome,
            is_over=self._is_turn_over,
            captions=lambda session, context: captions,
            layout="exercise",
            commands={Back: lambda: [OpenScreen(self.review)], StartOver: self.try_again},
        )

    def _play_on(self, tried: Session, _: Rematch) -> Session:
        """The game with the better turn in it, and its own players back in their seats."""
        moves = (*self.game.record.moves[: self.made], *tried.record.moves[self.made :])
        return Session(replay_from(self.game, 0).record._replace(moves=moves))

    def _is_turn_over(self, session: Session) -> bool:
        since = session.record.moves[self.made :]
        had_ended = self.game.view(self.made).question not in ("action", "steer", "stop")
        is_over = had_ended or END.verb in since or session.view().turn != self.seat
        return session.result is not None or (bool(since) and is_over)

    def _judged(self, answer: object) -> Outcome:
        say, lost = self.context.say, cast(int, answer)
        if lost <= max(FORGIVEN, (self.point.before - self.point.after) // 4):
            return Outcome(
                say("review.well_done"),
                (Button(Back(), say("review.back")), Button(Rematch(), say("play.play_on"), "main")),
            )
        buttons = (Button(Back(), say("review.back")), Button(StartOver(), say("review.try_again"), "main"))
        return Outcome(say("review.not_yet"), buttons)


def _no_answer(session: Session) -> str:
    """The move of somebody who lets the plan run. One who is knocked onto a ring stays where they land."""
    view = session.view()
    return PASS.verb if view.question == "interrupt" else f"stop {view.cliff.grid.name(view.at[view.to_act])}"
