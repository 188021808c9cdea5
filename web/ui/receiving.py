"""What becomes of a game, a deck or a backup that has come from outside, once it has been read."""

import json

from game.errors import BadFile, GameError
from game.formats.backup import Backup
from game.formats.problems import Problem
from game.formats.record import fresh_id
from game.rules.deck import Deck
from game.rules.moves import Seat
from game.session.storage import own_decks
from game.session.storage.saves import Slot
from game.session.storage.versions import compare_with_saves
from game.session.table.seating import replay_from
from game.session.table.session import Session
from ui.commands.general import BackupRestored, Go, SitDown
from ui.commands.table import CatchUp
from ui.context import Context
from ui.effects import Effect, Effects, OpenSheet, RereadSettings, SaveGame
from ui.modes.saved import sit_down_to_saved
from ui.sheets.apart import earlier_sheet, parted_sheet, seats_sheet
from ui.sheets.decks import new_deck_sheet


def receive_game(context: Context, came: Session, here: tuple[Seat, ...] | None) -> Effects:
    """The game's save moves on, or stays as it is, or gets a second version beside it."""
    say, store, record = context.say, context.store, came.record
    kind, save, moves_shared = compare_with_saves(record, store)
    if save and (known := save.trusted_record()):
        has_gone_apart = record.table.apart and not known.table.apart
        if kind == "same" and not has_gone_apart:
            return [SitDown(Session(known, here=save.here, sealed=save.sealed), save)]
        if kind == "earlier":
            carry_on = SitDown(Session(known, here=save.here, sealed=save.sealed), save)
            may_copy = save.here is None or save.is_over  # A copy would show the hands of those who are away.
            copy = SitDown(replay_from(record, len(record.moves))) if may_copy else None
            return [carry_on, OpenSheet(earlier_sheet(say, len(known.moves) - moves_shared, copy))]
    if save and save.here is not None:
        here = save.here
    if here is None and record.table.apart and came.result is None:
        return [OpenSheet(seats_sheet(say, came))]

    session = came
    if here is not None or not record.id:
        record = record._replace(id=record.id or fresh_id())
        session = Session(record, here=here, sealed=len(record.moves) if here else 0)
    slot = Slot(store, origin="link") if kind == "parted" else Slot(store, save)
    effects: list[Effect] = [*sit_down_to_saved(context, session, slot)]
    if not slot.is_new:
        effects.append(SaveGame(slot, session))
    if here is not None:
        effects.append(CatchUp(moves_shared if save else session.news_from(session.viewer)))
    if kind == "parted":
        effects.append(OpenSheet(parted_sheet(say, moves_shared + 1)))
    return effects


def receive_deck(context: Context, deck: Deck, name: str) -> Effects:
    text = json.dumps({**deck.data, "name": name})
    key = own_decks.key_for(context.store, text)
    is_stored = context.store.set(key, text)
    own_decks.choose(context.store, key)
    return [Go("start"), OpenSheet(new_deck_sheet(context, deck, name, key, is_stored))]


def receive_backup(context: Context, backup: Backup) -> Effects:
    from game.formats.reading import read_record
    from game.session.storage.backups import games_in, restore

    try:
        for save in games_in(backup):
            if save.is_intact:  # Once it is stored, it will be opened on trust.
                read_record(save.record_text)
    except GameError:
        raise BadFile(Problem.DAMAGED_BACKUP) from None
    restored = restore(backup, context.store)
    return [RereadSettings(), Go("start"), BackupRestored(*restored)]
