"""A climb of the expedition. Any line that works is accepted, and its stars are judged from what happened."""

from functools import partial

from game.formats.record import Player, fresh_id
from game.session.modes.coaching import tip
from game.session.modes.expedition import LEARNER, Climb, climb_in, climbs
from game.session.modes.goals import STARS, Ascent, Star
from game.session.modes.journey import Journey
from game.session.storage.people import choose, chosen_owner, leader_of, owner_of
from game.session.storage.saves import delete_save
from game.session.storage.slot import Slot
from game.session.storage.store import Store
from game.session.table.session import Session
from ui.core.buttons import Button
from ui.core.common import Back
from ui.core.context import Context
from ui.core.effects import AskWorker, Effect, Effects, Write
from ui.core.html import Html, head, icon, joined, picture, tag
from ui.core.language import Language
from ui.core.routes import SitDown, ToMap
from ui.features.expedition.commands import ALONE, GUEST, AskToRestart, PlayClimb
from ui.features.expedition.company import begun_games, partner_named
from ui.features.expedition.words import climb_title, deeds, star_text
from ui.table.mode import Captions, Outcome, PlayMode, keep_what_counts, plan_or_none
from ui.table.screen import sit_down_to_saved
from ui.table.surroundings import practice_label, side_button
from ui.words.quips import quip


def play_climb(context: Context, id: str, company: str) -> Effects:
    climb, store = climbs()[id], context.store
    begun = begun_games(store, climb)
    for save in [] if company else begun:
        if record := save.trusted_record():
            return [SitDown(Session(record), Slot(store, save))]
    partner = None if climb.rival else partner_named(context, company)
    record = climb.record(context.solo_table(), partner)._replace(id=fresh_id())
    given_up = [Write(partial(delete_save, store, save.key)) for save in begun if save.is_intact]
    return [*given_up, SitDown(Session(record), saves_at_once=False)]


def sit_down_to_climb(context: Context, game: SitDown) -> Effects | None:
    climb = climb_in(game.session.record)
    if not climb:
        return None
    owner = leader_of(context.store, game.session.table.players[LEARNER])
    choosing = [Write(partial(choose, context.store, owner))] if owner != chosen_owner(context.store) else []
    return [*choosing, *sit_down_to_saved(context, _mode_of(climb, Journey(context.store, owner)), game)]


def _mode_of(climb: Climb, journey: Journey) -> PlayMode:
    """The journey is as it stood before this game."""
    return PlayMode(
        partial(_outcome, climb, journey),
        captions=partial(_captions, climb),
        hint=partial(_hint, climb),
        keep_progress=keep_what_counts,
        commands={Back: lambda: [ToMap()]},
    )


def _company(session: Session, store: Store) -> str:
    partners = [session.table.players[seat] for seat in session.seats.people if seat != LEARNER]
    return (owner_of(store, partners[0]) or GUEST) if partners else ALONE


def _captions(climb: Climb, session: Session, context: Context) -> Captions:
    say, ascent = context.say, Ascent.of(climb, session)
    captions = Captions(look=climb.region)
    if session.result is not None:
        return captions
    pointed = next(iter(climb.way_on(session.record)), "") if climb.id == next(iter(climbs())) else ""
    speaker, words = _speech(say, ascent, session.table.players)
    if pointed:
        move = session.read(pointed)
        speaker, words = icon("hint"), say(f"lesson.{move.card.id if move.verb == 'play' else move.verb}")
    leave = side_button(ToMap(), "flag", say("expedition.map"))
    if session.moves_made:
        leave = side_button(AskToRestart(climb.id, _company(session, context.store)), "again", say("puzzle.retry"))
    return captions._replace(
        title=f"{climb_title(say, climb)} · {say('expedition.turn', turn=ascent.state.round)}",
        goal=words,
        speaker=speaker,
        aims=joined("  ").join([_aim(say, ascent, star) for star in STARS[1:]]),
        pointed=pointed,
        side_buttons=practice_label(say, session.record.practice) + leave,
    )


def _aim(say: Language, ascent: Ascent, star: Star) -> Html:
    words = star_text(say, ascent.climb, star)
    sign = "★" if ascent.is_safe(star) else "☆"
    return joined(sign, "\N{NO-BREAK SPACE}", tag("s", words) if ascent.has_missed(star) else words)


def _speech(say: Language, ascent: Ascent, players: tuple[Player, ...]) -> tuple[Html, str]:
    """Who speaks above the cliff, and what: first the goal, and then the coach, or once the rival or the friend."""
    climb, name = ascent.climb, tip(ascent)
    goal, emblem = say(f"climb.{climb.id}_goal"), picture("gem" if ascent.gems_left else "treasure")
    advice = say(f"coach.{name}") if name else ""
    if not ascent.events:
        return emblem, f"{goal} {advice}".strip()
    if advice:
        return icon("hint"), advice
    is_first_meeting = ascent.state.round == (2 if ascent.state.turn == LEARNER else 1)
    if players[-1].character and is_first_meeting:
        return head(players[-1].climber), quip(say, players[-1], "hello" if climb.rival else "follows")
    return emblem, goal


def _hint(climb: Climb, session: Session) -> Effect:
    return AskWorker("guide", (session.record.to_json(), climb.way_on(session.record)), plan_or_none)


def _outcome(climb: Climb, before: Journey, session: Session, context: Context) -> Outcome:
    say, ascent, journey = context.say, Ascent.of(climb, session), Journey(context.store)
    outcome = Outcome("", ())
    details = deeds(say, climb, ascent.stars, journey.stars(climb))
    outcome = outcome._replace(details=details, stars=tuple([it in ascent.stars for it in STARS]))
    other, company = session.table.players[-1], _company(session, context.store)
    moments = ("well_done", "bad_luck") if climb.rival else ("thanks", "comforts")
    words = [quip(say, other, moments[not ascent.stars])] if other.character else []
    again, following = Button(PlayClimb(climb.id, company), say("daily.again")), journey.next_climb(after=climb)
    onward = Button(ToMap(), say("expedition.map"))
    if following:
        command = PlayClimb(following.id, "" if company == ALONE else company)
        onward = Button(command, say("expedition.next" if ascent.stars else "expedition.skip"))
        outcome = outcome._replace(links=(Button(ToMap(), say("expedition.map"), "quiet", icon("flag")),))
    if session.record.practice:
        return outcome._replace(words=say("ending.practice"), buttons=(onward, again._replace(css_class="main")))
    if not ascent.stars:
        title = ""
        if ascent.state.has_won(LEARNER):
            title = say("expedition.gem_left" if ascent.state.is_home(LEARNER) else "daily.lost")
        outcome = outcome._replace(title=title, falls_short=bool(title))
        return outcome._replace(words=" ".join(words), buttons=(onward, again._replace(css_class="main")))
    if climb.region in journey.hats() and climb.region not in before.hats():
        words.append(say("expedition.hat_won", hat=say(f"region.{climb.region}_hat")))
    if journey.is_whole and not before.is_whole:
        outcome = outcome._replace(title=say("expedition.all_won"))
    words = words or [say("daily.won", count=ascent.state.round)]
    return outcome._replace(words=" ".join(words), buttons=(again, onward._replace(css_class="main")))
