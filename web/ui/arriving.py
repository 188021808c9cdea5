"""What becomes of a game, a deck or a backup once it has been read."""

import json
from itertools import combinations

from game.errors import BadFile, GameError
from game.formats.backup import Backup
from game.formats.problems import Problem
from game.formats.record import Record
from game.rules.moves import Seat
from game.session.storage import own_decks
from game.session.storage.saves import Slot, count_old_results
from game.session.storage.store import fresh_id
from game.session.storage.versions import arrival_of
from game.session.table.seating import replay_from
from game.session.table.session import Session
from ui.app import App
from ui.commands import Command
from ui.commands.general import AcceptOffer, BackUp, Go, TakeSeats
from ui.drawing.markup import Button, group, head, tag
from ui.opening import BackupCame, DeckCame, GameCame, Play
from ui.scenes import Sheet
from ui.scenes.general_sheets import notice_sheet
from ui.screens.tables import table_for
from ui.text.language import Language
from ui.text.wording import player_name


def handle(app: App, command: Command) -> None:
    store = app.device.store
    match command:
        case Play(session, save):
            app.show(table_for(app, session, Slot(store, save)))
        case GameCame(session):
            _receive(app, session, None)
        case TakeSeats(seats) if isinstance(app.dialog, Sheet) and isinstance(app.dialog.offer, GameCame):
            _receive(app, app.dialog.offer.session, tuple(map(int, seats.split())))
        case DeckCame(deck, name):
            from ui.scenes.decks import new_deck_sheet

            text = json.dumps({**deck.data, "name": deck.name or name})
            is_stored = store.set(key := own_decks.key_for(store, text), text)
            own_decks.choose(store, key)
            app.handle(Go("start"))
            app.dialog = new_deck_sheet(app.say, deck, deck.name or name, key, is_stored)
        case BackupCame(backup):
            _restore(app, backup)
        case BackUp():
            from game.session.storage.backups import backup_of

            count_old_results(store)
            app.device.download(backup_of(store).to_json(), f"jungle-ascent-backup-{app.device.today()}")


def _receive(app: App, came: Session, here: tuple[Seat, ...] | None) -> None:
    """One save moves on, or stands, or gets a second version beside it."""
    say, store, record = app.say, app.device.store, came.record
    kind, save, shared = arrival_of(record, store)
    known = save and save.trusted_record()
    if save and known and (kind == "earlier" or (kind == "same" and record.table.apart <= known.table.apart)):
        app.handle(Play(Session(known, here=save.here, sealed=save.sealed), save))
        if kind == "earlier":
            may_copy = save.here is None or save.is_over
            copy = [Button(AcceptOffer(), say("apart.open_as_copy"))] * may_copy
            offer = Play(replay_from(record, len(record.moves))) if may_copy else None
            words = say("apart.earlier", count=len(known.moves) - shared)
            app.dialog = notice_sheet(say, say("apart.earlier_title"), words, *copy, offer=offer)
        return
    here = save.here if save and save.here is not None else here
    if here is None and record.table.apart and came.result is None:
        app.dialog = _seats_sheet(say, record, came)
        return
    session = came
    if here is not None or not record.id:
        session = Session(record._replace(id=record.id or fresh_id()), here=here, sealed=len(record.moves) * bool(here))
    slot = Slot(store, origin="link") if kind == "parted" else Slot(store, save)
    app.show(table_for(app, session, slot, moves_seen=shared if save else session.news_from(session.viewer)))
    if kind == "parted":
        app.dialog = notice_sheet(say, say("apart.parted_title"), say("apart.parted", number=shared + 1))


def _seats_sheet(say: Language, record: Record, came: Session) -> Sheet:
    players = record.table.players

    def button(seats: tuple[Seat, ...]) -> Button:
        names = " + ".join(player_name(say, players[seat]) for seat in seats)
        is_awaited = seats == (came.to_act,)
        heads = "".join(head(players[seat].climber) for seat in seats)
        words = say("apart.seat_to_act", name=names) if is_awaited else names
        return Button(TakeSeats(" ".join(map(str, seats))), words, "main" * is_awaited, heads, is_final=True)

    people = sorted(came.people, key=lambda seat: seat != came.to_act)
    body = tag("p", say("apart.which_seat_note")) + group("stack", *(button((seat,)) for seat in people))
    if several := [button(seats) for size in range(2, len(people)) for seats in combinations(came.people, size)]:
        body += f"<details>{tag('summary', say('apart.several'))}{group('stack', *several)}</details>"
    return Sheet(say("apart.which_seat"), body + tag("small", say("apart.for_friends")), offer=GameCame(came))


def _restore(app: App, backup: Backup) -> None:
    from game.formats.reading import read_record
    from game.session.storage.backups import games_in, restore

    try:
        for save in games_in(backup):
            if save.is_intact:  # So it would be opened on trust.
                read_record(save.record_text)
    except GameError:
        raise BadFile(Problem.DAMAGED_BACKUP) from None
    games, decks, others, has_fitted = restore(backup, app.device.store)
    app.page.reread_settings()
    app.say = say = Language(app.page.language(), app.device.plural_form)
    app.handle(Go("start"))
    words = say("record.restored", games=games, decks=decks) if games or decks or others else say("record.nothing_new")
    app.dialog = notice_sheet(say, say("record.backup"), words if has_fitted else say("record.not_restored"))
