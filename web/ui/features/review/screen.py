"""The review of a finished game, with every hand open. It can be looked through while the worker is still at it."""

from functools import partial
from typing import cast
from weakref import WeakKeyDictionary

from game.session.jobs.review import Review, Reviewed
from game.session.table.heights import heights
from game.session.table.seating import replay_from
from game.session.table.session import Session
from game.session.table.suggestion import Suggestion, Written
from ui.core.buttons import Button
from ui.core.commands import Command
from ui.core.common import Back
from ui.core.context import Context
from ui.core.effects import AskWorker, DropPendingWork, Effects, OpenScreen, Screen
from ui.core.html import Html, tag
from ui.core.routes import SitDown
from ui.features.review import commands, notes
from ui.features.review.second_try import Mistake
from ui.table.commands import AskHint, Scrub, StepThrough
from ui.table.log import LatestLines
from ui.table.looking import look
from ui.table.marks import plan_marks
from ui.table.scene import Ending, TableScene
from ui.table.screen import TableScreen
from ui.table.setting import setting_of
from ui.table.surroundings import side_button
from ui.words.wording import Wording

SNAP = 0.03  # of the chart's width: a tap so near a turning point is meant for it
# What has been worked out of each game, so that a second look need not do it again.
_FOUND: WeakKeyDictionary[Session, Review] = WeakKeyDictionary()


class ReviewScreen:
    has_game = True
    keeps_awake = False
    drawer = staticmethod(TableScreen.drawer)

    def __init__(self, context: Context, session: Session, back: Screen) -> None:
        self._context = context
        self._session = session
        self._review = found = _FOUND.setdefault(session, Review(session.moves_made))
        self._back = back
        self._record_json = session.record.to_json()
        self._rounds = [session.view(made).round for made in range(found.positions)]
        self._shown = session.moves_made  # how many moves have been made in the position on show
        self._hint: Suggestion | None = None
        self._shows_heights = False
        # A person who has lost has the most to learn.
        self._seat = min(session.seats.own, key=session.view().has_won, default=0)

    def begin(self) -> Effects:
        session = self._session
        self._wording = Wording(self._context.say, session.table.players, session.view())
        self._log = LatestLines(self._wording, session)
        return [DropPendingWork(), *self._work_on()]

    def update(self, command: Command) -> Effects:
        session, last, points = self._session, self._session.moves_made, self._review.turning_points(self._seat)
        match command:
            case commands.MoreReviewed(reviewed):
                self._review.add(reviewed)
                return self._work_on()
            case StepThrough(to):
                self._go_to({"first": 0, "previous": self._shown - 1, "next": self._shown + 1, "last": last}[to])
            case Scrub(share, is_tap):
                near = [made for made in points if is_tap and abs(made - share * last) <= SNAP * last]
                self._go_to(min(near, key=lambda made: abs(made - share * last), default=round(share * last)))
            case commands.NextTurningPoint() if points:
                self._go_to(next((made for made in points if made > self._shown), min(points)))
            case AskHint() if self._shown < last:
                so_far = session.record._replace(moves=session.record.moves[: self._shown])
                return [AskWorker("suggest", (so_far.to_json(), "expert"), partial(_hint, self._shown))]
            case commands.HintInReview(moves_made, suggestion) if moves_made == self._shown:
                self._hint = suggestion
            case commands.ReviewSeat(seat):
                self._seat = seat
            case commands.ShowBetter() | commands.TryAgain() if self._shown in points and points[self._shown].better:
                mistake = Mistake(self._context, session, self._shown, points[self._shown], self)
                return mistake.try_again() if isinstance(command, commands.TryAgain) else mistake.show_better()
            case commands.SwitchChart():
                self._shows_heights = not self._shows_heights
            case commands.PlayFromHere():
                return [SitDown(replay_from(session, self._shown))]
            case commands.SameDealAgain():
                return [SitDown(replay_from(session, 0))]
            case commands.LeaveReview() | Back():
                return [OpenScreen(self._back)]
            case _:
                return look(command, self._context, self._wording, session, session.open_view(self._shown))
        return []

    def view(self) -> TableScene:
        say, wording, session, shown = self._context.say, self._wording, self._session, self._shown
        position, points = session.open_view(shown), self._review.turning_points(self._seat)
        setting = setting_of(wording, session, position, shown, self._log.nodes(shown), opens_hands=True)
        better = points[shown].better if shown in points else None
        if better:
            buttons = [
                Button(commands.ShowBetter(), say("review.show")),
                Button(commands.TryAgain(), say("review.try_again")),
            ]
        else:
            buttons = [Button(commands.SameDealAgain(), say("review.same_deal"))]
            if position.result is None:
                buttons.append(Button(commands.PlayFromHere(), say("review.play_from_here")))
        if points:
            buttons.append(Button(commands.NextTurningPoint(), say("review.next_point"), "main"))
        other_chart = say("review.chances" if self._shows_heights else "review.heights")
        sides = side_button(commands.LeaveReview(), "close", say("page.close"))
        sides += side_button(commands.SwitchChart(), "chart", other_chart)
        note = notes.note(wording, session, self._review, self._seat, shown, self._hint)
        return TableScene(
            board=setting.board,
            marks=setting.marks._replace(preview=plan_marks(position, self._hint or better)),
            seats=setting.seats,
            piles=sides + setting.piles,
            log=setting.log,
            dock=Ending(tag("h2", say("ending.review"), class_="unseen"), self._chart(), note, tuple(buttons)),
            question=("review", buttons[0].command, bool(points)),
            occasion="review",
            tools=frozenset([AskHint] if position.result is None else []),
            kind="review",
        )

    def _chart(self) -> Html:
        if self._shows_heights:
            return notes.heights_picture(self._wording, heights(self._session))
        is_team = self._session.ruleset.mode == "coop"
        return notes.chances_picture(self._wording, self._review, self._rounds, self._shown, self._seat, is_team)

    def _go_to(self, moves_made: int) -> None:
        self._shown, self._hint = max(0, min(moves_made, self._session.moves_made)), None

    def _work_on(self) -> Effects:
        if self._review.is_done:
            return []
        return [AskWorker("review", (self._record_json, len(self._review.chances)), _more_reviewed)]


def _more_reviewed(answer: object) -> Command:
    return commands.MoreReviewed(cast(list[Reviewed], answer))


def _hint(moves_made: int, answer: object) -> Command:
    return commands.HintInReview(moves_made, Suggestion.read(cast(Written, answer)))
