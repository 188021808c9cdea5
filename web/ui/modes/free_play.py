"""A race or a co-op game, as it was set up on the start screen. Any seat may be a bot's, or somebody's who is away."""

from game.rules.shuffle import fresh_seed
from game.session.storage.results import note_result
from game.session.table.seating import rematch, tallied
from game.session.table.session import Session
from ui.commands.general import Go
from ui.commands.table import Rematch
from ui.context import Context
from ui.drawing.markup import Button, tag
from ui.drawing.units import icon
from ui.table.mode import Captions, Outcome, PlayMode
from ui.text.wording import player_name


def _captions(session: Session, context: Context) -> Captions:
    if not session.record.practice:
        return Captions()
    return Captions(side_buttons=f'<div class="pile">{icon("again")}{tag("span", context.say("play.practice"))}</div>')


def _note_result(session: Session, context: Context) -> None:
    record, mode, now = session.record, session.ruleset.mode, context.device.now()
    if session.result is not None and not record.practice:
        note_result(context.store, record.id, mode, record.table, session.people, session.result, now)


def _outcome(session: Session, context: Context) -> Outcome:
    say, table = context.say, tallied(session)
    if session.record.practice:
        words = say("ending.practice")
    elif session.ruleset.mode == "coop":
        words = say("ending.team_tally", won=table.players[0].wins, played=table.games_played)
    else:
        wins = (f"{player_name(say, player)} {player.wins}" for player in table.players)
        words = say("ending.tally", tally=" · ".join(wins))
    return Outcome(words, (Button(Go("start"), say("ending.leave")), Button(Rematch(), say("ending.again"), "main")))


FREE_PLAY = PlayMode(
    _outcome,
    captions=_captions,
    has_free_seats=True,
    keep_progress=_note_result,
    rematch=lambda session: rematch(session, fresh_seed()),
)
