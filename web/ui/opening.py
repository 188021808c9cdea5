"""Reading saves, files and links. What is not our own goes through pydantic. `arriving` then acts on it."""

import json
from typing import TYPE_CHECKING

from game.errors import BadFile, GameError, excerpt, naming
from game.formats import link
from game.formats.backup import Backup
from game.formats.problems import Problem
from game.formats.record import Record
from game.rules.deck import Deck
from game.session.storage.own_decks import own_decks
from game.session.storage.saves import Save
from game.session.table.session import Session
from ui.commands import Command
from ui.commands.general import AcceptOffer, DownloadSave, OpenFile, Reload
from ui.drawing.markup import Button
from ui.ports import Device
from ui.scenes import Sheet
from ui.scenes.general_sheets import refusal_sheet

if TYPE_CHECKING:
    from ui.app import App

_NEWER = (Problem.NEWER_FORMAT, Problem.NEWER_DECK)


class Opened(Command): ...


class Play(Opened):
    session: Session
    save: Save | None = None


class GameCame(Opened):
    """From outside. Its moves have been checked."""

    session: Session


class DeckCame(Opened):
    deck: Deck
    name: str  # if it has none of its own


class BackupCame(Opened):
    backup: Backup


class Refuse(Command):
    sheet: Sheet


async def open_file(app: "App", file: OpenFile) -> Command:
    await app.device.load_validation()
    with naming(file.name):
        content = await file.read()
    return await _open(app, content, file.name)


async def open_link(app: "App", text: str) -> Command:
    """A link from a newer release stays in the address, so that a reload can open it."""
    if not link.is_link(text):
        raise BadFile(Problem.BROKEN_LINK)
    await app.device.load_validation()
    try:
        return await _open(app, text, app.say("files.link"))
    except GameError as error:
        if error.cause not in _NEWER:
            app.device.forget_link()
            raise
        if await app.device.fetch_update():
            return Reload(link.fragment_of(text))
        return Refuse(refusal_sheet(app.say, error, note=app.say("files.how_to_update")))


async def open_save(app: "App", save: Save) -> Command:
    record = None
    try:
        with naming(app.say("files.saved_game")):
            if not (record := save.trusted_record()):
                await app.device.load_validation()
                from game.formats.reading import read_record

                record = read_record(save.record_text)
            return Play(Session(record._replace(id=record.id or save.id), here=save.here, sealed=save.sealed), save)
    except GameError as error:
        return _refusal(app, error, record, Button(DownloadSave(save.key), app.say("page.save_file")))


async def read_own_deck(device: Device, key: str, may_be_empty: bool = False) -> Deck:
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
        stand_in = {"card": {"kind": "path", "count": 0, "shape": ["#"]}}
        return Deck({**checked_deck(json.loads(text) | {"cards": stand_in}).data, "cards": {}})


async def _open(app: "App", content: str | bytes, name: str) -> Command:
    from game.formats.reading import read_anything

    await app.device.store_recovered()
    with naming(name):
        found = read_anything(content)
        if isinstance(found, Deck):
            return DeckCame(found, excerpt(name.rpartition(".")[0] or name))
        if isinstance(found, Backup):
            return BackupCame(found)
    try:
        with naming(name):
            return GameCame(Session(found))
    except GameError as error:
        app.device.forget_link()
        return _refusal(app, error, found)


def _refusal(app: "App", error: GameError, record: Record | None, *buttons: Button) -> Refuse:
    if not (record and error.move_number):
        return Refuse(refusal_sheet(app.say, error, *buttons))
    salvage = Button(AcceptOffer(), app.say("files.salvage", number=error.move_number), "main")
    offer = GameCame(Session(record._replace(id=""), up_to_bad_move=True))
    return Refuse(refusal_sheet(app.say, error, salvage, *buttons, offer=offer))
