"""A race or a co-op game, as it was set up on the start screen. Any seat may be given to a bot."""

from game.decks.cliffs import lines_on_offer, next_cliff
from game.rules.shuffle import fresh_seed
from game.session.modes.counting import is_tallied
from game.session.table.seating import next_level, rematch, tallied
from game.session.table.session import Session
from ui.board.terrain import cliff_thumbnail
from ui.core.buttons import Button
from ui.core.context import Context
from ui.core.html import icon
from ui.core.routes import ToStart
from ui.table.commands import NextCliff, NextLevel, Rematch, ShowPicture
from ui.table.mode import Captions, Outcome, PlayMode, keep_what_counts
from ui.table.surroundings import practice_label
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
    return Outcome(words, buttons, tuple(links))


def _rematch(session: Session, command: Rematch) -> Session:
    level = next_level(session) if isinstance(command, NextLevel) else None
    return rematch(session, fresh_seed(), moves_on=isinstance(command, NextCliff), level=level)


FREE_PLAY = PlayMode(
    _outcome,
    captions=_captions,
    seat_choices=lambda session, seat: ["person", "easy", "normal", "expert"],
    keep_progress=keep_what_counts,
    rematch=_rematch,
)
