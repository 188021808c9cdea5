"""Reading saves, files, links and decks. It can be slow, since what is not our own must go through pydantic."""

import json

from game.errors import BadFile, GameError, excerpt, naming
from game.formats import link
from game.formats.backup import Backup
from game.formats.problems import Problem
from game.formats.record import Record, fresh_id
from game.rules.deck import Deck
from game.session.storage.own_decks import own_decks
from game.session.storage.saves import Save
from game.session.table.session import Session
from ui.commands.general import AcceptOffer, DownloadSave, OpenFile, Receive, Reload, SitDown
from ui.context import Context
from ui.drawing.markup import Button
from ui.effects import Effects, OpenSheet
from ui.ports import Device
from ui.sheets.notices import refusal_sheet
from ui.text.language import Language

_NEWER = (Problem.NEWER_FORMAT, Problem.NEWER_DECK)


async def load_file(context: Context, file: OpenFile, device: Device) -> Effects:
    await device.load_validation()
    with naming(file.name):
        content = await file.read()
    return await _load(context, content, file.name, device)


async def load_link(context: Context, text: str, device: Device) -> Effects:
    """A link from a newer release stays in the address, so that a reload can open it."""
    if not link.is_link(text):
        raise BadFile(Problem.BROKEN_LINK)
    await device.load_validation()
    try:
        return await _load(context, text, context.say("files.link"), device)
    except GameError as error:
        if error.cause not in _NEWER:
            device.forget_link()
            raise
        if await device.fetch_update():
            return [Reload(link.fragment_of(text))]
        return [OpenSheet(refusal_sheet(context.say, error, note=context.say("files.how_to_update")))]


async def load_save(context: Context, save: Save, device: Device) -> Effects:
    say, record = context.say, None
    try:
        with naming(say("files.saved_game")):
            if not (record := save.trusted_record()):
                await device.load_validation()
                from game.formats.reading import read_record

                record = read_record(save.record_text)
            record = record._replace(id=record.id or save.id or fresh_id())
            return [SitDown(Session(record, here=save.here, sealed=save.sealed), save)]
    except GameError as error:
        return _refusal(say, error, record, Button(DownloadSave(save.key), say("page.save_file")))


async def load_own_deck(device: Device, key: str, may_be_empty: bool = False) -> Deck:
    await device.load_validation()
    from game.formats.reading import checked_deck, read_deck

    text = device.store.get(key) or ""
    with naming(own_decks(device.store).get(key)):
        try:
            return read_deck(text)
        except GameError as error:
            if (error.cause, error.place) != (Problem.TOO_SHORT, "cards"):
                raise
            if not may_be_empty:
                raise BadFile(Problem.NO_CARDS) from None
        # The rest of a deck with no cards is validated with a card that is then taken out again.
        stand_in = {"card": {"kind": "path", "count": 0, "shape": ["#"]}}
        return Deck({**checked_deck(json.loads(text) | {"cards": stand_in}).data, "cards": {}})


async def _load(context: Context, content: str | bytes, name: str, device: Device) -> Effects:
    from game.formats.reading import read_anything
    from ui.receiving import receive_backup, receive_deck

    await device.store_recovered()
    with naming(name):
        found = read_anything(content)
    if isinstance(found, Deck):
        return receive_deck(context, found, found.name or excerpt(name.rpartition(".")[0] or name))
    if isinstance(found, Backup):
        return receive_backup(context, found)
    try:
        with naming(name):
            return [Receive(Session(found))]
    except GameError as error:
        device.forget_link()
        return _refusal(context.say, error, found)


def _refusal(say: Language, error: GameError, record: Record | None, *buttons: Button) -> Effects:
    """If the fault is one move, the game up to that move is offered."""
    if not (record and error.move_number):
        return [OpenSheet(refusal_sheet(say, error, *buttons))]
    salvage = Button(AcceptOffer(), say("files.salvage", number=error.move_number), "main")
    offer = Receive(Session(record._replace(id=""), up_to_bad_move=True))
    return [OpenSheet(refusal_sheet(say, error, salvage, *buttons, offer=offer))]
