"""The look back at a finished game, with every hand open: its best moment, one thing to learn, and then the chart."""

from functools import partial
from typing import Literal, cast
from weakref import WeakKeyDictionary

from game.rules.moves import Seat
from game.session.jobs.review import Review, Reviewed
from game.session.table.feats import Shown, with_feats
from game.session.table.heights import heights
from game.session.table.highlights import highlight
from game.session.table.seating import replay_from
from game.session.table.session import Session
from game.session.table.suggestion import Suggestion, Written
from ui.board.scene import Marks
from ui.core.buttons import Button
from ui.core.commands import Command
from ui.core.common import Back
from ui.core.context import Context
from ui.core.effects import AskWorker, DropPendingWork, Effects, OpenScreen, Pause, Perform, Screen
from ui.core.html import NOTHING, Html, icon, tag
from ui.core.routes import SitDown
from ui.features.review import commands, notes
from ui.features.review.second_try import Mistake
from ui.table.commands import AskHint, Scrub, StepThrough
from ui.table.held_up import card_held_up
from ui.table.log import LatestLines
from ui.table.looking import look
from ui.table.marks import plan_marks
from ui.table.scene import Animate, BeginMove, Ending, TableScene
from ui.table.screen import TableScreen
from ui.table.setting import Setting, setting_of
from ui.table.surroundings import side_button
from ui.words.wording import Wording

SNAP = 0.03  # of the chart's width: a tap so near a turning point is meant for it
REPLAY_PAUSE = 0.7  # seconds, in which to see how things stood
# What has been worked out of each game, by seat, so that a second look need not do it again.
_FOUND: WeakKeyDictionary[Session, dict[Seat, Review]] = WeakKeyDictionary()


class ReviewScreen:
    has_game = True
    keeps_awake = False
    drawer = staticmethod(TableScreen.drawer)

    def __init__(self, context: Context, session: Session, back: Screen, place: str) -> None:
        self._context = context
        self._session = session
        self._back = back
        self._place = place
        self._record_json = session.record.to_json()
        self._rounds = [session.view(made).round for made in range(session.moves_made + 1)]
        self._highlight = highlight(session)
        self._page: Literal["moment", "lesson", "chart"] = "moment" if self._highlight else "lesson"
        self._shown = session.moves_made  # how many moves have been made in the position on show
        self._replay: list[Shown] | None = None  # the events that are still to come, while the moment is replayed
        self._replays = 0  # how many have begun or been stopped, so that a late step of one is known
        self._setting: tuple[int, Setting] | None = None
        self._hint: Suggestion | None = None
        self._shows_heights = False
        self._is_asking = False
        # A person who has lost has the most to learn.
        self._seat = min(session.seats.own, key=session.view().has_won, default=0)

    @property
    def _review(self) -> Review:
        return _FOUND.setdefault(self._session, {}).setdefault(self._seat, Review(self._session.moves_made))

    def begin(self) -> Effects:
        session = self._session
        self._wording = Wording(self._context.say, session.table.players, session.view())
        self._log = LatestLines(self._wording, session)
        self._setting, self._is_asking = None, False
        return [DropPendingWork(), *self._work_on(), *([commands.Replay()] if self._page == "moment" else [])]

    def update(self, command: Command) -> Effects:
        session, last, points = self._session, self._session.moves_made, self._review.turning_points
        match command:
            case commands.MoreReviewed(seat, reviewed):
                _FOUND[session][seat].add(reviewed)
                self._is_asking = False
                return [*self._work_on(), *([commands.ShowLesson()] if self._page == "lesson" else [])]
            case commands.Replay() if self._highlight:
                self._go_to(self._highlight.moves.start, "moment")
                return [Pause(REPLAY_PAUSE, commands.Replayed(self._replays))]
            case commands.Replayed(number) if number == self._replays:
                return self._replay_on()
            case commands.ShowLesson():
                lesson = self._review.lesson(session) if self._review.is_done else None
                self._go_to(last if lesson is None else lesson, "lesson")
            case commands.ShowChart():
                self._go_to(self._shown)
            case StepThrough(to):
                self._go_to({"first": 0, "previous": self._shown - 1, "next": self._shown + 1, "last": last}[to])
            case Scrub(share, is_tap):
                near = [made for made in points if is_tap and abs(made - share * last) <= SNAP * last]
                self._go_to(min(near, key=lambda made: abs(made - share * last), default=round(share * last)))
            case commands.NextTurningPoint() if points:
                self._go_to(next((made for made in points if made > self._shown), min(points)))
            case AskHint() if self._shown < last:
                self._go_to(self._shown)
                so_far = session.record._replace(moves=session.record.moves[: self._shown])
                return [AskWorker("suggest", (so_far.to_json(), "expert"), partial(_hint, self._shown))]
            case commands.HintInReview(moves_made, suggestion) if moves_made == self._shown:
                self._hint = suggestion
            case commands.ReviewSeat(seat):
                self._seat = seat
                return [*self._work_on(), *([commands.ShowLesson()] if self._page == "lesson" else [])]
            case commands.ShowBetter() | commands.TryAgain() if self._shown in points and points[self._shown].better:
                mistake = Mistake(self._context, session, self._shown, points[self._shown], self)
                return mistake.try_again() if isinstance(command, commands.TryAgain) else mistake.show_better()
            case commands.SwitchChart():
                self._shows_heights = not self._shows_heights
            case commands.PlayFromHere():
                return [SitDown(replay_from(session, self._moves_to_play_on_from))]
            case commands.LeaveReview() | Back():
                return [OpenScreen(self._back)]
            case _:
                return look(command, self._context, self._wording, session, session.open_view(self._shown))
        return []

    def view(self) -> TableScene:
        say, setting = self._context.say, self._setting_now()
        position, point = self._session.open_view(self._shown), self._review.turning_points.get(self._shown)
        better = point.better if point and self._page != "moment" else None
        sides = side_button(commands.LeaveReview(), "close", say("page.close"))
        if self._page == "chart":
            other_chart = say("review.chances" if self._shows_heights else "review.heights")
            sides += side_button(commands.SwitchChart(), "chart", other_chart)
        else:
            sides += side_button(commands.ShowChart(), "chart", say("review.to_chart"))
        picture, note = self._words_and_note()
        buttons = self._buttons(has_better=bool(better))
        marks = setting.marks._replace(preview=plan_marks(position, self._hint or better))
        return TableScene(
            board=setting.board,
            marks=marks if self._replay is None else Marks(marks.labels),
            seats=setting.seats,
            piles=sides,
            log=setting.log,
            dock=Ending(tag("h2", say("ending.review"), class_="unseen"), picture, note, buttons),
            question=("review", tuple([button.command for button in buttons])),
            occasion="review",
            tools=frozenset([AskHint] if position.result is None else []),
            is_moving=self._replay is not None,
            kind="review",
            look=self._place,
        )

    def _setting_now(self) -> Setting:
        session, shown = self._session, self._shown
        if not self._setting or self._setting[0] != shown:
            position, log = session.open_view(shown), self._log.nodes(shown)
            self._setting = shown, setting_of(self._wording, session, position, shown, log, opens_hands=True)
        return self._setting[1]

    @property
    def _moves_to_play_on_from(self) -> int:
        if self._page == "moment" and self._highlight:
            return self._highlight.moves.start
        return 0 if self._shown == self._session.moves_made else self._shown

    def _buttons(self, has_better: bool) -> tuple[Button, ...]:
        say, is_at_end = self._context.say, self._page != "moment" and self._shown == self._session.moves_made
        play = Button(commands.PlayFromHere(), say("review.same_deal" if is_at_end else "review.play_from_here"))
        if self._page == "moment":
            again = Button(commands.Replay(), say("review.replay"), "tool", icon("again"))
            return again, play, Button(commands.ShowLesson(), say("review.lesson"), "main")
        buttons = [play]
        if has_better:
            buttons.append(Button(commands.ShowBetter(), say("review.show")))
            buttons.append(
                Button(commands.TryAgain(), say("review.try_again"), "main" if self._page == "lesson" else "")
            )
        if self._page == "chart" and self._review.turning_points:
            buttons.append(Button(commands.NextTurningPoint(), say("review.next_point"), "tool", icon("last")))
        return tuple(buttons)

    def _words_and_note(self) -> tuple[Html, Html]:
        """What fills the dock, and under a chart the words about the move on show."""
        wording, session, review, seat = self._wording, self._session, self._review, self._seat
        if self._page == "moment" and self._highlight:
            return notes.moment(wording, self._highlight), NOTHING
        if self._page == "lesson":
            return notes.lesson(wording, session, review, seat), NOTHING
        note = notes.note(wording, session, review, seat, self._shown, self._hint)
        if self._shows_heights:
            return notes.heights_picture(wording, heights(session)), note
        return notes.chances_picture(wording, review, self._rounds, self._shown, seat), note

    def _go_to(self, moves_made: int, page: Literal["moment", "lesson", "chart"] = "chart") -> None:
        self._shown, self._hint = max(0, min(moves_made, self._session.moves_made)), None
        self._page, self._replay, self._replays = page, None, self._replays + 1

    def _replay_on(self) -> Effects:
        assert self._highlight
        moves, following = self._highlight.moves, commands.Replayed(self._replays)
        if self._replay is None:
            self._replay = [event for made in moves for event in with_feats(self._session, made)]
            return [Perform(BeginMove(self._setting_now().board)), following]
        if not self._replay:
            self._go_to(moves.stop, "moment")
            return []
        event = self._replay.pop(0)
        return [Perform(Animate(event, card_held_up(self._wording, event)), following)]

    def _work_on(self) -> Effects:
        if self._review.is_done or self._is_asking:
            return []
        self._is_asking = True
        question = self._record_json, len(self._review.chances), self._seat
        return [AskWorker("review", question, partial(_more_reviewed, self._seat))]


def _more_reviewed(seat: Seat, answer: object) -> Command:
    return commands.MoreReviewed(seat, cast(list[Reviewed], answer))


def _hint(moves_made: int, answer: object) -> Command:
    return commands.HintInReview(moves_made, Suggestion.read(cast(Written, answer)))
