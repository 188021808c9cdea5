"""A climb of the expedition. Any line that works is accepted, and its stars are judged from what happened."""

from functools import partial
from html import escape

from game.formats.record import fresh_id
from game.session.modes.coaching import tip
from game.session.modes.expedition import CHARACTERS, LEARNER, Climb, climbs, regions
from game.session.modes.goals import STARS, Ascent, Star
from game.session.modes.journey import Journey
from game.session.storage.saves import delete_save, open_games
from game.session.storage.slot import Slot
from game.session.storage.store import Store
from game.session.table.seating import solo_table
from game.session.table.session import Session
from ui.commands.general import Back, Go, Play, Show
from ui.context import Context
from ui.drawing.markup import Button, Html, classes, head, tag
from ui.drawing.units import icon, picture
from ui.effects import Effect, Effects, Write
from ui.scenes.surroundings import practice_label, side_button
from ui.table.mode import Captions, Outcome, PlayMode, expert_hint, hint_from_line, keep_what_counts
from ui.table.screen import sit_down
from ui.text.climbs import climb_title, star_text
from ui.text.language import Language


def opened(context: Context, argument: str) -> Effects:
    """The argument is a climb's id, which carries on with it. After that, "alone" or "together" begins it afresh."""
    id, _, company = argument.partition(" ")
    climb, store = climbs()[id], context.store
    begun = [save for save in open_games(store) if save.climb == id and not save.is_practice]
    if not company:
        for save in begun:
            if record := save.trusted_record():
                return sit_down(context, climb_mode(climb, store), Session(record), Slot(store, save))
        if climb.friend:
            return [Show("company", id)]
    name = context.say(f"character.{climb.character}") if climb.character else ""
    record = climb.record(solo_table(context.form()), name, company == "together")._replace(id=fresh_id())
    given_up = [Write(partial(delete_save, store, save.key)) for save in begun if save.is_intact]
    slot = Slot.new(store, record.id)
    return [*given_up, *sit_down(context, climb_mode(climb, store), Session(record), slot, saves_at_once=False)]


def climb_mode(climb: Climb, store: Store) -> PlayMode:
    had_hat = climb.region in Journey(store).hats()
    return PlayMode(
        partial(_outcome, climb, had_hat),
        captions=partial(_captions, climb),
        hint=partial(_hint, climb),
        keep_progress=keep_what_counts,
        commands={Back: lambda: [Go("map")]},
    )


def _again(climb: Climb, session: Session) -> Play:
    return Play("expedition", f"{climb.id} {'together' if len(session.seats.people) > 1 else 'alone'}")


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
        aims="  ".join([_aim(say, ascent, star) for star in STARS[1:]]),
        side_buttons=practice_label(say, session.record.practice) + retry,
    )


def _aim(say: Language, ascent: Ascent, star: Star) -> Html:
    words = star_text(say, ascent.climb, star)
    if ascent.has_missed(star):
        return f"☆\N{NO-BREAK SPACE}{tag('s', words)}"
    return f"★\N{NO-BREAK SPACE}{escape(words)}"


def _speech(say: Language, ascent: Ascent) -> tuple[Html, str]:
    """The goal is always said first. After that it gives way to the coach, or once to the rival or the friend."""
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
    """The expert may pass over what the first region teaches, and may fail a climb that has no deck."""
    has_own_line = not climb.deck or climb.region == next(iter(regions()))
    line = climb.way_on(session.record.moves) if has_own_line else []
    return hint_from_line(session, line) if line else expert_hint(session)


def _outcome(climb: Climb, had_hat: bool, session: Session, context: Context) -> Outcome:
    say, ascent, journey = context.say, Ascent.of(climb, session), Journey(context.store)
    deeds = "".join([_deed(say, climb, star, star in journey.stars(climb)) for star in STARS])
    outcome = Outcome("", (), (Button(Go("map"), say("expedition.map"), "quiet", icon("flag")),))
    outcome = outcome._replace(details=f'<ul class="deeds">{deeds}</ul>')
    words = [_line_of(say, climb, "well_done" if ascent.stars else "bad_luck")] if climb.character else []
    again, following = Button(_again(climb, session), say("daily.again")), journey.next_climb(after=climb)
    onward = Button(Go("map"), say("expedition.map"))
    if following:
        onward = Button(Play("expedition", following.id), say("expedition.next" if ascent.stars else "expedition.skip"))
    if session.record.practice:
        return outcome._replace(words=say("ending.practice"), buttons=(onward, again._replace(css_class="main")))
    if not ascent.stars:
        title = ""
        if ascent.state.has_won(LEARNER):
            title = say("expedition.gem_left" if ascent.state.is_home(LEARNER) else "daily.lost")
        return outcome._replace(title=title, words=" ".join(words), buttons=(onward, again._replace(css_class="main")))
    if climb.region in journey.hats() and not had_hat:
        words.append(say("expedition.hat_won", hat=say(f"region.{climb.region}_hat")))
    words = words or [say("daily.won", count=ascent.state.round)]
    return outcome._replace(words=" ".join(words), buttons=(again, onward._replace(css_class="main")))


def _deed(say: Language, climb: Climb, star: Star, is_won: bool) -> Html:
    label = escape(say("expedition.won" if is_won else "expedition.not_won"))
    sign = f'<span class="stars" role="img" aria-label="{label}">{"★" if is_won else "☆"}</span>'
    return f'<li class="{classes(won=is_won)}">{sign} {tag("span", star_text(say, climb, star))}</li>'
