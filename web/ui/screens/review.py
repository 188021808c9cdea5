"""The review of a finished game, with every hand open. It can be looked through while the worker is still at it."""

from typing import cast

from game.rules.view import View
from game.session.jobs.review import Reviewed
from game.session.table.heights import heights
from game.session.table.seating import replay_from
from game.session.table.suggestion import Suggestion
from ui.commands import Command
from ui.commands.table import AskHint, Scrub, Wind
from ui.drawing.markup import Button, tag
from ui.opening import Play
from ui.scenes import Ending, TableScene, review
from ui.scenes.surroundings import seats, side_button
from ui.screens.ending import EndingScreen
from ui.screens.game import GameScreen

SNAP = 0.03  # of the chart's width: a tap so near a turning point is meant for it


class NextTurningPoint(Command):
    may_repeat = True


class PlayFromHere(Command): ...


class SameDealAgain(Command): ...


class SwitchChart(Command): ...


class LeaveReview(Command): ...


class MoreReviewed(Command):
    reviewed: list[Reviewed]


class HintInReview(Command):
    suggestion: Suggestion


class ReviewScreen(GameScreen):
    def __init__(self, ending: EndingScreen) -> None:
        super().__init__(ending.app, ending.session)
        self._ending = ending
        self._review = ending.review
        self._record_json = self.session.record.to_json()
        self._rounds = [self.session.view(made).round for made in range(self._review.positions)]
        self._shown = self.session.moves_made
        self._hint: Suggestion | None = None
        self._shows_heights = False

    def begin(self) -> None:
        super().begin()
        self._work_on()

    def view(self) -> View:
        return self.session.open_view(self._shown)

    def scene(self) -> TableScene:
        say, wording, session, view, shown = self.app.say, self.wording, self.session, self.view(), self._shown
        scene, points = self.setting(view, shown), self._review.turning_points
        better = self._hint or (points[shown].better if shown in points else None)
        if self._shows_heights:
            chart = review.heights_picture(wording, heights(session))
        else:
            chart = review.chances_picture(wording, self._review, self._rounds, shown, view.ruleset.mode)
        buttons = [Button(SameDealAgain(), say("review.same_deal"))]
        buttons += [Button(PlayFromHere(), say("review.play_from_here"))] * (view.result is None)
        buttons += [Button(NextTurningPoint(), say("review.next_point"), "main")] * bool(points)
        sides = side_button(LeaveReview(), "close", say("page.close"))
        sides += side_button(SwitchChart(), "chart", say("review.chances" if self._shows_heights else "review.heights"))
        note = review.note(wording, session, self._review, shown, self._hint)
        return scene._replace(
            marks=review.with_move(wording, view, scene.marks, better) if better else scene.marks,
            seats=seats(wording, view, session, hides_hands=False),
            piles=sides + scene.piles,
            dock=Ending(tag("h2", say("ending.review"), "unseen"), chart, note, tuple(buttons)),
            tools=frozenset([AskHint] * (view.result is None)),
            kind="review",
        )

    def handle(self, command: Command) -> None:
        app, last, points = self.app, self.session.moves_made, self._review.turning_points
        match command:
            case MoreReviewed(reviewed):
                self._review.add(reviewed)
                self._work_on()
            case Wind(to):
                self._go_to({"first": 0, "previous": self._shown - 1, "next": self._shown + 1, "last": last}[to])
            case Scrub(share, is_tap):
                near = [made for made in points if is_tap and abs(made - share * last) <= SNAP * last]
                self._go_to(min(near, key=lambda made: abs(made - share * last), default=round(share * last)))
            case NextTurningPoint() if points:
                self._go_to(next((made for made in points if made > self._shown), min(points)))
            case AskHint() if self._shown < last:
                app.wait_for(self._fetch_hint())
            case HintInReview(suggestion):
                self._hint = suggestion
            case SwitchChart():
                self._shows_heights = not self._shows_heights
            case PlayFromHere() | SameDealAgain():
                app.handle(Play(replay_from(self.session.record, self._shown * isinstance(command, PlayFromHere))))
            case LeaveReview():
                self.go_back()
            case _:
                super().handle(command)

    def go_back(self) -> None:
        self.app.show(self._ending)

    def _go_to(self, moves_made: int) -> None:
        self.app.wait_for(None)
        self._shown, self._hint = max(0, min(moves_made, self.session.moves_made)), None

    def _work_on(self) -> None:
        self.app.run(None if self._review.is_done else self._fetch_more())

    async def _fetch_more(self) -> Command:
        await self.app.page.next_frame()
        more = await self.app.work("review", self._record_json, len(self._review.chances))
        return MoreReviewed(cast(list[Reviewed], more))

    async def _fetch_hint(self) -> Command:
        record = self.session.record
        return HintInReview(await self.app.suggest(record._replace(moves=record.moves[: self._shown]), "expert"))
