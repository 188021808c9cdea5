"""The daily climb. The first attempt at a date counts, and any later one is practice."""

from datetime import date

from game.formats.record import fresh_id
from game.session.modes import daily
from game.session.modes.counting import attempt_of, deal_of_day
from game.session.modes.daily import MOST_STARS, Attempt
from game.session.modes.daily_deals import DailyClimb, climb_of
from game.session.storage.saves import versions_of
from game.session.storage.slot import Slot
from game.session.table.seating import replay_from
from game.session.table.session import Session
from ui.core.buttons import Button, group
from ui.core.context import Context
from ui.core.effects import AskWorker, Effect, Effects, OpenSheet
from ui.core.html import NOTHING, Html, icon, tag
from ui.core.routes import ShowCalendar, SitDown, ToStart
from ui.core.sheets import notice_sheet
from ui.features.daily.commands import FRAGMENT
from ui.features.daily.heights import heights_picture
from ui.table.commands import Rematch, ShareResult
from ui.table.mode import Captions, HintCost, Outcome, PlayMode, keep_what_counts, plan_or_none
from ui.table.screen import sit_down_to_saved
from ui.table.surroundings import side_button
from ui.words.stars import stars_html, stars_text


def play_daily(context: Context, wanted: str) -> Effects:
    """Open a day's climb. A day that has yet to come here gives way to today, with a word."""
    say, today = context.say, context.device.today()
    day = daily.read_day(wanted) if wanted else today
    if day and day <= today:
        return _sit_down_to(context, day)
    words = say("daily.not_yet", day=context.device.day_text(say.code, day, "day")) if day else say("daily.no_such_day")
    return [*_sit_down_to(context, today), OpenSheet(notice_sheet(say, say("page.daily"), words))]


def _sit_down_to(context: Context, day: date) -> Effects:
    """Carry the day's climb on, or begin it. If its save is lost before its end, it begins again and counts."""
    store, attempt = context.store, daily.attempt_at(context.store, day)
    for save in sorted(versions_of(store, attempt.game if attempt else ""), key=lambda save: -save.moves):
        if (record := save.trusted_record()) and deal_of_day(record):
            return [SitDown(Session(record), Slot(store, save))]
    record = climb_of(day).record(context.solo_table())._replace(id=fresh_id(), daily=str(day))
    if attempt:
        record = record._replace(practice=True) if attempt.is_over else record._replace(id=attempt.game)
    return [SitDown(Session(record), saves_at_once=False)]


def sit_down_to_daily(context: Context, game: SitDown) -> Effects | None:
    return sit_down_to_saved(context, DAILY, game) if deal_of_day(game.session.record) else None


def _dealt(session: Session) -> tuple[date, DailyClimb]:
    dealt = deal_of_day(session.record)
    assert dealt
    return dealt


def _attempt(session: Session, context: Context) -> Attempt | None:
    return attempt_of(context.store, session, context.device.today())


def _captions(session: Session, context: Context) -> Captions:
    say, (day, climb), turn = context.say, _dealt(session), session.view().round
    calendar = side_button(ShowCalendar(str(day)), "calendar", say("daily.turn", turn=turn, par=climb.par))
    briefing = _briefing(session, context) if session.moves_made == 0 else NOTHING
    return Captions(briefing=briefing, look=climb.look, side_buttons=calendar)


def _briefing(session: Session, context: Context) -> Html:
    say, (day, climb) = context.say, _dealt(session)
    html = tag("small", context.device.day_text(say.code, day, "day"))
    if climb.twist:
        html += tag("b", say(f"twist.{climb.twist}")) + tag("p", say(f"twist.{climb.twist}_note"))
    html += tag("p", say("daily.goal"))
    if not session.ruleset.deck.has_handholds:
        html += tag("p", say("daily.no_handholds"))
    html += tag("p", say("daily.par", count=climb.par))
    html += tag("small", say("daily.first_try" if _attempt(session, context) else "daily.practice"))
    return group("large-card briefing", icon("close"), tag("div", html))


def _hint(session: Session) -> Effect:
    line = _dealt(session)[1].way_to_par(session.record.moves)
    return AskWorker("guide", (session.record.to_json(), line), plan_or_none)


def _hint_warning(session: Session, context: Context) -> str:
    attempt = _attempt(session, context)
    return context.say("daily.hint_costs") if attempt and not attempt.had_hint else ""


def _note_hint(session: Session, context: Context) -> None:
    if attempt := _attempt(session, context):
        daily.note_attempt(context.store, _dealt(session)[0], attempt._replace(had_hint=True))


def _outcome(session: Session, context: Context) -> Outcome:
    say, (day, climb), attempt = context.say, _dealt(session), _attempt(session, context)
    score = say("daily.won", count=session.view().round) if session.result == "won" else say("daily.lost")
    buttons = (Button(ToStart(), say("ending.leave")), Button(Rematch(), say("daily.again"), "main"))
    calendar = Button(ShowCalendar(str(day)), say("daily.calendar"), "quiet", icon("calendar"))
    details = tag("p", f"{say('daily.par', count=climb.par)} · {_next_climb(context)}", class_="awards")
    if not attempt:
        return Outcome(f"{score} {say('daily.practice')}", buttons, (calendar,), details=details)

    if attempt.had_hint:
        score += f" {say('daily.with_hints')}"
    days, _ = daily.streaks(daily.attempts(context.store, owner=attempt.owner or None), context.device.today())
    streak = [say("daily.streak", count=days)] if days else []
    stars, address = attempt.stars, f"{context.device.address()}{FRAGMENT}={day}"
    heading = f"{say('page.title')} {day}"
    return Outcome(
        " ".join([score, *streak]),
        buttons,
        links=(calendar, Button(ShareResult(), say("daily.share"), "quiet", icon("send"))),
        badge=stars_html(say, stars),
        stars=tuple([star < stars for star in range(MOST_STARS)]),
        shared="\n".join([heading, heights_picture(session), f"{stars_text(stars)} {score}", *streak, address]),
        details=details,
    )


def _next_climb(context: Context) -> str:
    todays = daily.attempt_at(context.store, context.device.today())
    if not (todays and todays.is_over):
        return context.say("daily.is_waiting")
    hours, minutes = divmod(context.device.minutes_left_today(), 60)
    return context.say("daily.next_in", hours=hours, minutes=minutes)


DAILY = PlayMode(
    _outcome,
    captions=_captions,
    hint=_hint,
    hint_cost=HintCost(_hint_warning, _note_hint),
    keep_progress=keep_what_counts,
    rematch=lambda session, _: replay_from(session, 0),
)
