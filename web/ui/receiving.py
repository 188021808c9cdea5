"""What becomes of a game, a deck or a backup that has come from outside, once it has been read."""

import json
from collections.abc import Iterator
from functools import partial

from game.formats.backup import Backup
from game.rules.deck import Deck
from game.rules.moves import NOBODY
from game.session.apart.arrivals import Arrival, Reception, receive
from game.session.storage import own_decks
from game.session.storage.slot import Slot
from game.session.table.seating import replay_from
from game.session.table.session import Session
from ui.commands.general import BackupRestored, Go, Receive, SitDown
from ui.commands.table import CatchUp
from ui.context import Context
from ui.effects import Effect, Effects, KeepLink, Notify, OpenSheet, RereadSettings, SaveGame, WaitFor, Write
from ui.long_work import with_progress
from ui.modes.saved import mode_of
from ui.ports import Device
from ui.sheets.apart import earlier_sheet, for_another_sheet, not_kept_sheet, parted_sheet, who_sheet
from ui.sheets.decks import new_deck_sheet
from ui.sheets.notices import notice_sheet
from ui.table.screen import sit_down
from ui.text.apart import changes_of_players
from ui.text.wording import Wording


def receive_game(context: Context, arrival: Arrival) -> Effects:
    """The game's save moves on, or stays as it is, or gets a second version beside it."""
    reception = receive(arrival, context.store)
    if not reception:
        return [OpenSheet(who_sheet(context.say, arrival))]
    verdict, session, save, post, moves_seen = reception
    is_stranger = session.curtain.meets_stranger
    if arrival.is_reload and not (save or is_stranger):
        return [KeepLink(""), OpenSheet(not_kept_sheet(context.say, Receive(arrival._replace(is_reload=False))))]
    mode = mode_of(session, context)
    slot = Slot(context.store, save) if save else Slot.new(context.store, arrival.record.id)
    slot.post = post
    effects: list[Effect] = [*sit_down(context, mode, session, slot, saves_at_once=False)]
    is_news = not save or verdict in ("later", "overtaken") or session.seats.here != save.here
    if is_news and not is_stranger:  # Whoever has opened a link by mistake can close it again, and leave no trace.
        effects.append(SaveGame(slot, session))
    was_played_here = not save.is_over if save else session.is_apart
    if was_played_here and not is_stranger and mode.keep_progress:
        effects.append(Write(partial(mode.keep_progress, session, context)))
    if session.is_apart and is_news:
        effects.append(CatchUp(moves_seen))
    words = [] if arrival.is_reload or is_stranger else _words_about(context, arrival, reception, is_news)
    return [*effects, KeepLink(arrival.fragment), *words]


def _words_about(context: Context, arrival: Arrival, reception: Reception, is_news: bool) -> Effects:
    say, verdict, session = context.say, reception.verdict, reception.session
    crossed = say(f"apart.{verdict}") if verdict in ("overtaken", "outrun") else ""
    wording = Wording(say, session.table.players, session.view().cliff.grid)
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


def receive_deck(context: Context, deck: Deck, name: str, fragment: str) -> Effects:
    text = json.dumps({**deck.data, "name": name})
    key = own_decks.key_for(context.store, text)
    context.store.set(key, text)
    own_decks.choose(context.store, key)

    async def show(device: Device) -> Effects:
        sheet = new_deck_sheet(context, deck, name, key, await device.is_all_stored())
        return [Go("start", "set-up"), OpenSheet(sheet), KeepLink(fragment)]

    return [WaitFor(show)]


def receive_backup(context: Context, backup: Backup) -> Effects:
    from game.session.storage.backups import Restore
    from game.session.storage.checking import Check

    check = Check(backup, context.store)
    restore = Restore(check.sound, context.store)

    def steps() -> Iterator[float]:
        yield from (share / 2 for share in check.steps())
        yield from (0.5 + share / 2 for share in restore.steps())

    async def report(device: Device) -> Effects:
        is_stored = await device.is_all_stored()
        # The backup may change the language, so its sheet is made afterwards, by a command.
        restored = BackupRestored(restore.games, restore.decks, restore.others, check.damaged, is_stored)
        return [RereadSettings(), Go("start"), restored]

    return with_progress(context.say("record.restoring"), steps(), lambda: [WaitFor(report)])
