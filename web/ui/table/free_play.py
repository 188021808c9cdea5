"""A race or a co-op game, as it was set up on the start screen. Any seat may be given to a bot."""

from game.decks.cliffs import lines_on_offer, next_cliff
from game.rules.shuffle import fresh_seed
from game.session.modes.counting import is_tallied
from game.session.storage.results import beaten
from game.session.table.characters import CHARACTERS, next_rival, strength, strongest
from game.session.table.seating import duel, next_level, rematch, tallied
from game.session.table.session import Session
from ui.board.terrain import cliff_thumbnail
from ui.core.buttons import Button
from ui.core.context import Context
from ui.core.html import head, icon
from ui.core.routes import ToStart
from ui.table.commands import NextCliff, NextLevel, NextRival, Rematch, ShowPicture
from ui.table.mode import Captions, Outcome, PlayMode, keep_what_counts
from ui.table.surroundings import practice_label
from ui.words.quips import quip
from ui.words.wording import player_name


def _captions(session: Session, context: Context) -> Captions:
    say, cliff, welcome = context.say, session.ruleset.deck.cliff, ""
    if cliff and session.moves_made < len(session.table.players):
        welcome = say("ask.welcome", cliff=say(f"page.cliff_{cliff.name}"), idea=say(f"page.cliff_{cliff.name}_note"))
    if session.ruleset.mode == "coop" and session.moves_made < len(session.table.players):
        welcome = say("ask.team_goal", count=len(session.table.players))
    return Captions(welcome=welcome, side_buttons=practice_label(say, not is_tallied(session.record)))


def _outcome(session: Session, context: Context) -> Outcome:
    say, table = context.say, tallied(session, session.table)
    if not is_tallied(session.record):
        words = say("ending.practice")
    elif session.ruleset.mode == "coop":
        words = say("ending.team_tally", won=max(player.wins for player in table.players), played=table.games_played)
    else:
        wins = (f"{player_name(say, player)} {player.wins}" for player in table.players)
        words = say("ending.tally", tally=" · ".join(wins))
    leave, again = Button(ToStart(), say("ending.leave")), Button(Rematch(), say("ending.again"))
    buttons: tuple[Button, ...] = (leave, again._replace(css_class="main"))
    if level := next_level(session):
        buttons = (leave, again, Button(NextLevel(), say(f"ending.to_{level}"), "main"))
    links = [Button(ShowPicture(), say("ending.picture"), "quiet", icon("send"))]
    if cliff := session.ruleset.deck.cliff:
        following = next_cliff(cliff.name)
        move_on = say("ending.next_cliff", name=say(f"page.cliff_{following}"))
        links.insert(0, Button(NextCliff(), move_on, "quiet", cliff_thumbnail(following, lines_on_offer(following))))
    return _with_rival(Outcome(words, buttons, tuple(links)), session, context)


def _with_rival(outcome: Outcome, session: Session, context: Context) -> Outcome:
    """The strongest character has the last word. To beat a stronger one than ever before is an event."""
    say, players, own = context.say, session.table.players, session.seats.own
    name = strongest(players)
    if not (name and own and session.ruleset.mode == "race" and is_tallied(session.record)):
        return outcome
    rival = next(player for player in players if player.character == name)
    winner = next((players[seat] for seat in own if session.view().has_won(seat)), None)
    if not winner:
        has_won = session.view().has_won(players.index(rival))
        return outcome._replace(words=f"{quip(say, rival, 'bad_luck')} {outcome.words}") if has_won else outcome
    outcome = outcome._replace(words=f"{quip(say, rival, 'well_done')} {outcome.words}")
    if beaten(context.store, winner, but_for=session.record.id) >= strength(name):
        return outcome
    outcome = outcome._replace(title=say("ending.first_win", name=player_name(say, rival)), stars=(True,))
    following = next_rival(strength(name), winner.climber)
    if len(players) > 2 or strength(following) <= strength(name):
        return outcome
    onward = Button(
        NextRival(),
        say("door.race", name=say(f"page.{following}")),
        "main",
        head(CHARACTERS[following].climber),
    )
    return outcome._replace(buttons=(outcome.buttons[0], Button(Rematch(), say("ending.again")), onward))


def _rematch(session: Session, command: Rematch) -> Session:
    if isinstance(command, NextRival):
        person = session.table.players[session.seats.own[0]]
        rival = next_rival(strength(strongest(session.table.players) or ""), person.climber)
        solo = session.table._replace(players=(person,))
        return duel(solo, rival, next_cliff(session.ruleset.deck.terrain.name), fresh_seed())
    level = next_level(session) if isinstance(command, NextLevel) else None
    return rematch(session, fresh_seed(), moves_on=isinstance(command, NextCliff), level=level)


FREE_PLAY = PlayMode(
    _outcome,
    captions=_captions,
    seat_choices=lambda session, seat: ["person", "easy", "normal", "expert"],
    keep_progress=keep_what_counts,
    rematch=_rematch,
)
