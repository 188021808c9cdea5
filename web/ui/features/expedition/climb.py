"""A climb of the expedition. Any line that works is accepted, and its stars are judged from what happened."""

from functools import partial

from game.formats.record import fresh_id
from game.session.modes.coaching import tip
from game.session.modes.expedition import CHARACTERS, LEARNER, Climb, climb_in, climbs, regions
from game.session.modes.goals import STARS, Ascent, Star
from game.session.modes.journey import Journey
from game.session.storage.saves import delete_save, open_games
from game.session.storage.slot import Slot
from game.session.storage.store import Store
from game.session.table.seating import solo_table
from game.session.table.session import Session
from ui.core.buttons import Button
from ui.core.common import Back
from ui.core.context import Context
from ui.core.effects import Effect, Effects, OpenSheet, Write
from ui.core.html import Html, classes, head, icon, joined, labelled, picture, tag
from ui.core.language import Language
from ui.core.routes import SitDown, ToMap
from ui.features.expedition.commands import PlayClimb
from ui.features.expedition.company import company_sheet
from ui.features.expedition.words import climb_title, star_text
from ui.table.mode import Captions, Outcome, PlayMode, expert_hint, hint_from_line, keep_what_counts
from ui.table.screen import sit_down_to_saved
from ui.table.surroundings import practice_label, side_button


def play_climb(context: Context, id: str, company: str) -> Effects:
    climb, store = climbs()[id], context.store
    begun = [save for save in open_games(store) if save.climb == id and not save.is_practice]
    if not company:
        for save in begun:
            if record := save.trusted_record():
                return [SitDown(Session(record), Slot(store, save))]
        if climb.friend:
            return [OpenSheet(company_sheet(context.say, climb))]
    name = context.say(f"character.{climb.character}") if climb.character else ""
    record = climb.record(solo_table(context.form()), name, company == "together")._replace(id=fresh_id())
    given_up = [Write(partial(delete_save, store, save.key)) for save in begun if save.is_intact]
    return [*given_up, SitDown(Session(record), saves_at_once=False)]


def sit_down_to_climb(context: Context, game: SitDown) -> Effects | None:
    climb = climb_in(game.session.record)
    return sit_down_to_saved(context, _mode_of(climb, context.store), game) if climb else None


def _mode_of(climb: Climb, store: Store) -> PlayMode:
    had_hat = climb.region in Journey(store).hats()
    return PlayMode(
        partial(_outcome, climb, had_hat),
        captions=partial(_captions, climb),
        hint=partial(_hint, climb),
        keep_progress=keep_what_counts,
        commands={Back: lambda: [ToMap()]},
    )


def _again(climb: Climb, session: Session) -> PlayClimb:
    return PlayClimb(climb.id, "together" if len(session.seats.people) > 1 else "alone")


def _captions(climb: Climb, session: Session, context: Context) -> Captions:
    say, ascent = context.say, Ascent.of(climb, session)
    captions = Captions(look=climb.region)
    if session.result is not None:
        return captions
    speaker, words = _speech(say, ascent)
    retry = side_button(_again(climb, session), "again", say("puzzle.retry"))
    return captions._replace(
        title=f"{climb_title(say, climb)} · {say('expedition.turn', turn=ascent.state.round)}",
        goal=words,
        speaker=speaker,
        aims=joined("  ").join([_aim(say, ascent, star) for star in STARS[1:]]),
        side_buttons=practice_label(say, session.record.practice) + retry,
    )


def _aim(say: Language, ascent: Ascent, star: Star) -> Html:
    words = star_text(say, ascent.climb, star)
    if ascent.has_missed(star):
        return joined("☆\N{NO-BREAK SPACE}", tag("s", words))
    return joined("★\N{NO-BREAK SPACE}", words)


def _speech(say: Language, ascent: Ascent) -> tuple[Html, str]:
    """Who speaks above the cliff, and what: first the goal, and then the coach, or once the rival or the friend."""
    climb, name = ascent.climb, tip(ascent)
    goal, emblem = say(f"climb.{climb.id}_goal"), picture("gem" if ascent.gems_left else "treasure")
    advice = say(f"coach.{name}") if name else ""
    if not ascent.events:
        return emblem, f"{goal} {advice}".strip()
    if advice:
        return icon("hint"), advice
    is_first_meeting = ascent.state.round == (2 if ascent.state.turn == LEARNER else 1)
    if climb.character and is_first_meeting:
        return head(CHARACTERS[climb.character].climber), _line_of(say, climb, "hello")
    return emblem, goal


def _line_of(say: Language, climb: Climb, moment: str) -> str:
    name, line = say(f"character.{climb.character}"), say(f"character.{climb.character}_{moment}")
    return say("expedition.says", name=name, line=line)


def _hint(climb: Climb, session: Session) -> Effect:
    """The stored line, where the expert might skip a lesson or fail a climb that has no deck; and else the expert."""
    has_own_line = not climb.deck or climb.region == next(iter(regions()))
    line = climb.way_on(session.record.moves) if has_own_line else []
    return hint_from_line(session, line) if line else expert_hint(session)


def _outcome(climb: Climb, had_hat: bool, session: Session, context: Context) -> Outcome:
    say, ascent, journey = context.say, Ascent.of(climb, session), Journey(context.store)
    deeds = [_deed(say, climb, star, star in journey.stars(climb)) for star in STARS]
    outcome = Outcome("", (), (Button(ToMap(), say("expedition.map"), "quiet", icon("flag")),))
    outcome = outcome._replace(
        details=tag("ul", *deeds, class_="deeds"), stars=tuple([it in ascent.stars for it in STARS])
    )
    words = [_line_of(say, climb, "well_done" if ascent.stars else "bad_luck")] if climb.character else []
    again, following = Button(_again(climb, session), say("daily.again")), journey.next_climb(after=climb)
    onward = Button(ToMap(), say("expedition.map"))
    if following:
        onward = Button(PlayClimb(following.id), say("expedition.next" if ascent.stars else "expedition.skip"))
    if session.record.practice:
        return outcome._replace(words=say("ending.practice"), buttons=(onward, again._replace(css_class="main")))
    if not ascent.stars:
        title = ""
        if ascent.state.has_won(LEARNER):
            title = say("expedition.gem_left" if ascent.state.is_home(LEARNER) else "daily.lost")
        outcome = outcome._replace(title=title, falls_short=bool(title))
        return outcome._replace(words=" ".join(words), buttons=(onward, again._replace(css_class="main")))
    if climb.region in journey.hats() and not had_hat:
        words.append(say("expedition.hat_won", hat=say(f"region.{climb.region}_hat")))
    words = words or [say("daily.won", count=ascent.state.round)]
    return outcome._replace(words=" ".join(words), buttons=(again, onward._replace(css_class="main")))


def _deed(say: Language, climb: Climb, star: Star, is_won: bool) -> Html:
    sign = labelled(
        say("expedition.won" if is_won else "expedition.not_won"), "★" if is_won else "☆", css_class="stars"
    )
    return tag("li", sign, " ", tag("span", star_text(say, climb, star)), class_=classes(won=is_won))
