"""The daily climb. The first attempt at a date counts, and any later one is practice."""

from datetime import date
from functools import partial

from game.formats.record import fresh_id
from game.session.modes import daily
from game.session.modes.daily import Attempt
from game.session.storage.saves import Slot, saves
from game.session.storage.store import Store
from game.session.table.seating import replay_from, solo_table
from game.session.table.session import Session
from ui.commands.general import DAILY_FRAGMENT, Go, Show
from ui.commands.table import Rematch, ShareResult
from ui.context import Context
from ui.drawing.markup import Button
from ui.drawing.units import icon
from ui.effects import Effects, Write
from ui.scenes.surroundings import side_button
from ui.table.mode import Captions, HintCost, Outcome, PlayMode
from ui.table.screen import sit_down
from ui.text.stars import stars_html, stars_text


def opened(context: Context, argument: str) -> Effects:
    """The argument is a date, or nothing for today. A climb that has been begun is carried on."""
    store, today = context.store, context.device.today()
    day = min(daily.read_day(argument) or today, today)
    attempt = daily.attempt_at(store, day)
    if attempt:
        for save in saves(store):
            if save.id == attempt.game and (record := save.trusted_record()):
                return sit_down(context, DAILY, Session(record), Slot(store, save))
    record = daily.daily_record(day, solo_table(context.form()))
    record = record._replace(id=fresh_id(), daily=str(day), practice=bool(attempt))
    playing = sit_down(context, DAILY, Session(record), Slot(store))
    if attempt:
        return playing
    return [Write(partial(daily.note_attempt, store, day, Attempt(record.id, is_on_the_day=day == today))), *playing]


def _day(session: Session) -> date:
    return daily.read_day(session.record.daily) or daily.FIRST_DAY


def _attempt(session: Session, store: Store) -> Attempt | None:
    """The day's attempt, if it is this very game."""
    attempt = daily.attempt_at(store, _day(session))
    return attempt if attempt and attempt.game == session.record.id else None


def _captions(session: Session, context: Context) -> Captions:
    say, day = context.say, _day(session)
    par, welcome = daily.par_of(day), ""
    if session.moves_made == 0:
        key = "daily.welcome" if _attempt(session, context.store) else "daily.welcome_back"
        welcome = say(key, day=context.device.day_text(say.code, day, "day"), par=par)
    calendar = side_button(Show("calendar", str(day)), "calendar", say("daily.par", par=par))
    return Captions(welcome=welcome, side_buttons=calendar)


def _hint_warning(session: Session, context: Context) -> str:
    attempt = _attempt(session, context.store)
    return context.say("daily.hint_costs") if attempt and not attempt.had_hint else ""


def _note_hint(session: Session, store: Store) -> None:
    if attempt := _attempt(session, store):
        daily.note_attempt(store, _day(session), attempt._replace(had_hint=True))


def _note_end(session: Session, store: Store) -> None:
    if (attempt := _attempt(session, store)) and not attempt.is_over:
        rounds = session.view().round if session.result == "won" else 0
        daily.note_attempt(store, _day(session), attempt._replace(is_over=True, rounds=rounds))


def _outcome(session: Session, context: Context) -> Outcome:
    say, day, attempt = context.say, _day(session), _attempt(session, context.store)
    par = daily.par_of(day)
    score = say("daily.won" if session.result == "won" else "daily.lost", count=session.view().round, par=par)
    buttons = (Button(Go("start"), say("ending.leave")), Button(Rematch(), say("daily.again"), "main"))
    calendar = Button(Show("calendar", str(day)), say("daily.calendar"), "quiet", icon("calendar"))
    if not attempt:
        return Outcome(f"{score} {say('daily.practice')}", buttons, (calendar,))

    if attempt.had_hint:
        score += f" {say('daily.with_hints')}"
    days, _ = daily.streaks(daily.attempts(context.store), context.device.today())
    streak = [say("daily.streak", count=days)] if days else []
    stars, address = attempt.stars(par), context.device.address() + DAILY_FRAGMENT
    return Outcome(
        " ".join([score, *streak]),
        buttons,
        links=(calendar, Button(ShareResult(), say("daily.share"), "quiet", icon("send"))),
        badge=stars_html(say, stars),
        shared="\n".join([f"{say('page.title')} {day}", f"{stars_text(stars)} {score}", *streak, address]),
    )


DAILY = PlayMode(
    _outcome,
    captions=_captions,
    hint_cost=HintCost(_hint_warning, _note_hint),
    keep_progress=_note_end,
    rematch=lambda session: replay_from(session.record, 0),
)
