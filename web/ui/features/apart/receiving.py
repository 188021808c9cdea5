"""What becomes of a game that has come from outside, once it has been read."""

from functools import partial

from game.rules.moves import NOBODY
from game.session.apart.arrivals import Arrival, Reception, receive
from game.session.storage.slot import Slot
from game.session.table.seating import replay_from
from game.session.table.session import Session
from ui.core.common import StoreChanged
from ui.core.context import Context
from ui.core.effects import Effect, Effects, KeepLink, Notify, OpenSheet, SaveGame, Write
from ui.core.routes import ReceiveGame, SitDown
from ui.core.sheets import notice_sheet
from ui.features.apart.commands import CatchUp
from ui.features.apart.sheets import earlier_sheet, for_another_sheet, not_kept_sheet, parted_sheet, who_sheet
from ui.features.apart.words import changes_of_players
from ui.table.mode import keep_what_counts
from ui.words.wording import Wording


def receive_game(context: Context, arrival: Arrival) -> Effects:
    """Open the game. Its save moves on, or stays as it is, or gets a second version beside it."""
    reception = receive(arrival, context.store)
    if not reception:
        return [OpenSheet(who_sheet(context.say, arrival))]
    verdict, session, save, post, moves_seen = reception
    is_stranger = session.curtain.meets_stranger
    if arrival.is_reload and not (save or is_stranger):
        return [KeepLink(""), OpenSheet(not_kept_sheet(context.say, ReceiveGame(arrival._replace(is_reload=False))))]
    slot = Slot(context.store, save) if save else Slot.new(context.store, arrival.record.id)
    slot.post = post
    effects: list[Effect] = [SitDown(session, slot, saves_at_once=False)]
    is_news = not save or verdict in ("later", "overtaken") or session.seats.here != save.here
    if is_news and not is_stranger:  # Whoever has opened a link by mistake can close it again, and leave no trace.
        effects.append(SaveGame(slot, session))
    was_played_here = not save.is_over if save else session.is_apart
    if was_played_here and not is_stranger:
        effects += [Write(partial(keep_what_counts, session, context)), StoreChanged()]
    if session.is_apart and is_news:
        effects.append(CatchUp(moves_seen))
    words = [] if arrival.is_reload or is_stranger else _words_about(context, arrival, reception, is_news)
    return [*effects, KeepLink(arrival.fragment), *words]


def _words_about(context: Context, arrival: Arrival, reception: Reception, is_news: bool) -> Effects:
    say, verdict, session = context.say, reception.verdict, reception.session
    crossed = say(f"apart.{verdict}") if verdict in ("overtaken", "outrun") else ""
    wording = Wording(say, session.table.players, session.view())
    more = f"{changes_of_players(wording, session, reception.moves_seen)} {crossed}".strip()
    is_waiting = session.seats.is_away(session.to_act) or verdict != "later"
    if arrival.picked == NOBODY and session.result is None and session.seats.is_away(arrival.to) and is_waiting:
        return [OpenSheet(for_another_sheet(say, session, arrival, more))]
    if crossed:
        return [OpenSheet(notice_sheet(say, say("apart.crossed"), more))]
    if verdict == "parted":
        return [OpenSheet(parted_sheet(say, reception.moves_seen + 1))]
    if arrival.picked != NOBODY:
        return []
    moves_ago = session.moves_made - len(arrival.record.moves)
    # Both may have begun the same rematch, and then a link has no moves.
    if verdict == "earlier" and moves_ago > 0 and (arrival.record.moves or not session.is_apart):
        copy = None
        if not session.is_apart or session.result is not None:  # A copy would show the hands of those who are away.
            copy = SitDown(replay_from(Session(arrival.record), len(arrival.record.moves)))
        return [OpenSheet(earlier_sheet(say, moves_ago, copy))]
    return [] if is_news else [Notify(say("apart.nothing_new"))]
