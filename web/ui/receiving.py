"""What becomes of a game, a deck or a backup that has come from outside, once it has been read."""

import json
from collections.abc import Iterator
from functools import partial

from game.errors import BadFile, GameError
from game.formats.backup import Backup
from game.formats.problems import Problem
from game.rules.deck import Deck
from game.rules.moves import NOBODY
from game.session.storage import own_decks
from game.session.storage.arrivals import Arrival, Reception, receive
from game.session.storage.saves import GAME_KEY, Save
from game.session.storage.slot import Slot
from game.session.storage.store import Store
from game.session.table.seating import replay_from
from game.session.table.session import Session
from ui.commands.general import BackupRestored, Go, SitDown
from ui.commands.table import CatchUp
from ui.context import Context
from ui.effects import Effect, Effects, KeepLink, Notify, OpenSheet, RereadSettings, SaveGame, Write
from ui.long_work import with_progress
from ui.modes.saved import mode_of
from ui.sheets.apart import earlier_sheet, for_another_sheet, parted_sheet, seats_sheet
from ui.sheets.decks import new_deck_sheet
from ui.sheets.notices import notice_sheet
from ui.table.screen import sit_down
from ui.text.wording import player_name


def receive_game(context: Context, arrival: Arrival) -> Effects:
    """The game's save moves on, or stays as it is, or gets a second version beside it."""
    reception = receive(arrival, context.store)
    if not (session := reception.session):
        return [OpenSheet(seats_sheet(context.say, arrival))]
    (kind, save, moves_shared), mode = reception.comparison, mode_of(session, context)
    is_own_save = save is not None and (kind != "parted" or arrival.is_reload)
    slot = Slot(context.store, save) if save and is_own_save else Slot.new(context.store, arrival.record.id)
    if reception.is_first_look:
        session.cover_for_newcomer()
    # Whoever has opened a link by mistake can close it again, and the device has then taken no seat.
    may_be_stranger = reception.is_first_look and session.is_covered and slot.is_new
    effects: list[Effect] = [*sit_down(context, mode, session, slot, saves_at_once=False)]
    is_news = not save or (session.record.moves, session.apart) != (_moves_in(save), save.apart)
    if is_news and not may_be_stranger:
        effects.append(SaveGame(slot, session))
    was_played_here = not save.is_over if save else session.apart is not None
    if session.result is not None and was_played_here and mode.keep_progress:
        effects.append(Write(partial(mode.keep_progress, session, context)))
    if session.apart and kind in ("new", "later", "parted"):
        effects.append(CatchUp(moves_shared if save else session.news_from(session.apart.here[0])))
    words = [] if arrival.is_reload else _words_about(context, arrival, reception, session)
    return [*effects, KeepLink(arrival.fragment), *words]


def _moves_in(save: Save) -> tuple[str, ...]:
    record = save.trusted_record()
    return record.moves if record else ()


def _words_about(context: Context, arrival: Arrival, reception: Reception, session: Session) -> Effects:
    say, (kind, save, moves_shared) = context.say, reception.comparison
    if kind == "earlier" and len(arrival.record.moves) > moves_shared:
        return [OpenSheet(notice_sheet(say, say("apart.over_title"), say("apart.came_too_late")))]
    if kind == "later" and save and save.moves > moves_shared:
        return [OpenSheet(notice_sheet(say, say("apart.over_title"), say("apart.went_too_late")))]
    if kind == "parted":
        return [OpenSheet(parted_sheet(say, moves_shared + 1))]
    if arrival.to != NOBODY and session.is_away(arrival.to):
        return [OpenSheet(for_another_sheet(say, session, arrival.to))]
    if kind == "earlier" and (arrival.record.moves or not session.apart):  # Both may have begun the same rematch.
        copy = None
        if not session.apart or session.result is not None:  # A copy would show the hands of those who are away.
            copy = SitDown(replay_from(Session(arrival.record), len(arrival.record.moves)))
        return [OpenSheet(earlier_sheet(say, session.moves_made - moves_shared, copy))]
    if reception.is_first_look and arrival.to != NOBODY and not session.is_covered:
        return [Notify(say("apart.link_for", name=player_name(say, session.table.players[arrival.to])))]
    return [Notify(say("apart.nothing_new"))] if kind in ("same", "earlier") and not reception.is_first_look else []


def receive_deck(context: Context, deck: Deck, name: str) -> Effects:
    text = json.dumps({**deck.data, "name": name})
    key = own_decks.key_for(context.store, text)
    is_stored = context.store.set(key, text)
    own_decks.choose(context.store, key)
    return [Go("start", "set-up"), OpenSheet(new_deck_sheet(context, deck, name, key, is_stored))]


def receive_backup(context: Context, backup: Backup) -> Effects:
    """All of it is checked before any of it is stored, so that a damaged backup changes nothing."""
    from game.session.storage.backups import Restore

    say, restore = context.say, Restore(backup, context.store)

    def steps() -> Iterator[float]:
        yield from (share / 2 for share in _validating(backup, context.store))
        yield from (0.5 + share / 2 for share in restore.steps())

    def finish() -> Effects:
        # The backup may change the language, so its sheet is made afterwards, by a command.
        restored = BackupRestored(restore.games, restore.decks, restore.others, restore.has_fitted)
        return [RereadSettings(), Go("start"), restored]

    return with_progress(say("record.restoring"), steps(), finish)


def _validating(backup: Backup, store: Store) -> Iterator[float]:
    """Once an intact game is stored, it will be opened on trust."""
    from game.formats.reading import read_record

    for done, (key, text) in enumerate(backup.stored.items()):
        if key.startswith(GAME_KEY) and text != store.get(key) and (save := Save.read(key, text)).is_intact:
            try:
                read_record(save.record_text)
            except GameError:
                raise BadFile(Problem.DAMAGED_BACKUP) from None
        yield done / len(backup.stored)
