"""A race or a co-op game, as it was set up on the start screen. Any seat may be a bot's, or somebody's who is away."""

from game.rules.shuffle import fresh_seed
from game.session.table.seating import rematch, tallied
from game.session.table.session import Session
from ui.commands.general import Go
from ui.commands.table import Rematch
from ui.context import Context
from ui.drawing.markup import Button
from ui.table.mode import Outcome, PlayMode
from ui.text.wording import player_name


def _outcome(session: Session, context: Context) -> Outcome:
    say, table = context.say, tallied(session.table, session.result)
    if session.ruleset.mode == "coop":
        words = say("ending.team_tally", won=table.players[0].wins, played=table.games_played)
    else:
        wins = (f"{player_name(say, player)} {player.wins}" for player in table.players)
        words = say("ending.tally", tally=" · ".join(wins))
    return Outcome(words, (Button(Go("start"), say("ending.leave")), Button(Rematch(), say("ending.again"), "main")))


FREE_PLAY = PlayMode(_outcome, has_free_seats=True, rematch=lambda session: rematch(session, fresh_seed()))
