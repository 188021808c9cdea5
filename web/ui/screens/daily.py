"""The daily climb. The first attempt at a date counts, and any later one is practice."""

from datetime import date

from game.rules.view import View
from game.session.modes import daily
from game.session.modes.daily import Attempt
from game.session.storage.saves import Slot, saves
from game.session.storage.store import fresh_id
from game.session.table.seating import replay_from, solo_table
from game.session.table.session import Session
from ui.app import App
from ui.commands import Command
from ui.commands.general import DAILY_FRAGMENT, CloseDialog, ShareText, Show
from ui.commands.table import AskHint
from ui.drawing.markup import Button, Html, group, tag
from ui.drawing.units import icon
from ui.scenes import Controls, Sheet, TableScene
from ui.scenes.sharing import share_sheet
from ui.scenes.surroundings import side_button
from ui.screens.ending import EndingScreen
from ui.screens.phases import Asking
from ui.screens.play import PlayScreen
from ui.screens.tables import table_for
from ui.text.stars import stars_html, stars_text


class ShareResult(Command): ...


class TakeHint(Command): ...


class DailyScreen(PlayScreen):
    def __init__(self, app: App, session: Session, slot: Slot) -> None:
        super().__init__(app, session, slot)
        self.day = daily.read_day(session.record.daily) or daily.FIRST_DAY

    @property
    def attempt(self) -> Attempt | None:
        """If this game is the one that counts."""
        attempt = daily.attempt_at(self.app.device.store, self.day)
        return attempt if attempt and attempt.game == self.session.record.id else None

    def seat_choices(self, seat: int) -> list[str]:
        return []

    def question_scene(self, asking: Asking) -> TableScene:
        say, scene, par = self.app.say, super().question_scene(asking), daily.par_of(self.day)
        if asking.draft.view.question == "start" and isinstance(scene.dock, Controls) and not asking.draft.remark:
            day = self.app.device.day_text(say.code, self.day, "day")
            words = say("daily.welcome" if self.attempt else "daily.welcome_back", day=day, par=par)
            scene = scene._replace(dock=scene.dock._replace(words=words))
        return scene

    def setting(self, view: View, moves_made: int) -> TableScene:
        scene, par = super().setting(view, moves_made), self.app.say("daily.par", par=daily.par_of(self.day))
        return scene._replace(piles=scene.piles + side_button(Show("calendar", str(self.day)), "calendar", par))

    def handle_while_asking(self, asking: Asking, command: Command) -> None:
        say = self.app.say
        if isinstance(command, AskHint) and (attempt := self.attempt) and not attempt.had_hint:
            buttons = (
                Button(CloseDialog(), say("daily.no_hint"), "main"),
                Button(TakeHint(), say("daily.take_hint"), is_final=True),
            )
            self.app.dialog = Sheet(say("page.hint"), tag("p", say("daily.hint_costs")) + group("row", *buttons))
        elif isinstance(command, TakeHint):
            if attempt := self.attempt:
                daily.note_attempt(self.app.device.store, self.day, attempt._replace(had_hint=True))
            self.app.dialog = None
            super().handle_while_asking(asking, AskHint())
        else:
            super().handle_while_asking(asking, command)

    def save(self) -> None:
        super().save()
        if self.session.result is not None and (attempt := self.attempt) and not attempt.is_over:
            rounds = self.session.view().round * (self.session.result == "won")
            daily.note_attempt(self.app.device.store, self.day, attempt._replace(is_over=True, rounds=rounds))

    def ending(self) -> EndingScreen:
        return DailyEnding(self)


class DailyEnding(EndingScreen):
    def __init__(self, played: DailyScreen) -> None:
        super().__init__(played)
        self._day, self._attempt = played.day, played.attempt

    def extra_buttons(self) -> list[Button]:
        say = self.app.say
        calendar = Button(Show("calendar", str(self._day)), say("daily.calendar"), "quiet", icon("calendar"))
        return [calendar] + [Button(ShareResult(), say("daily.share"), "quiet", icon("send"))] * bool(self._attempt)

    def next_game(self) -> Session:
        return replay_from(self.session.record, 0)

    def tally(self) -> Html:
        say, par = self.app.say, daily.par_of(self._day)
        if not self._attempt:
            return tag("span", f"{self._score()} {say('daily.practice')}")
        return f"{stars_html(say, self._attempt.stars(par))} {tag('span', f'{self._score()} {self._streak()}')}"

    def handle(self, command: Command) -> None:
        app, say = self.app, self.app.say
        if isinstance(command, ShareResult) and self._attempt:
            stars = stars_text(self._attempt.stars(daily.par_of(self._day)))
            lines = [f"{say('page.title')} {self._day}", f"{stars} {self._score()}", self._streak()]
            text = "\n".join(filter(None, [*lines, app.device.address() + DAILY_FRAGMENT]))
            app.dialog = share_sheet(say, say("daily.share"), say("daily.spoils_nothing"), text)
            app.handle(ShareText())
        else:
            super().handle(command)

    def _score(self) -> str:
        key = "daily.won" if self.session.result == "won" else "daily.lost"
        score = self.app.say(key, count=self.session.view().round, par=daily.par_of(self._day))
        return f"{score} {self.app.say('daily.with_hints')}" if self._attempt and self._attempt.had_hint else score

    def _streak(self) -> str:
        streak, _ = daily.streaks(daily.attempts(self.app.device.store), self.app.device.today())
        return self.app.say("daily.streak", count=streak) if streak else ""


def opened(app: App, argument: str) -> PlayScreen:
    store, today = app.device.store, app.device.today()
    day: date = min(daily.read_day(argument) or today, today)
    attempt = daily.attempt_at(store, day)
    for save in saves(store) if attempt else ():
        if attempt and save.id == attempt.game and (record := save.trusted_record()):
            return table_for(app, Session(record), Slot(store, save))
    record = daily.daily_record(day, solo_table(app.page.form()))
    record = record._replace(id=fresh_id(), daily=str(day), practice=bool(attempt))
    if not attempt:
        daily.note_attempt(store, day, Attempt(record.id, is_on_the_day=day == today))
    return table_for(app, Session(record), Slot(store))
