"""Reading saves, files and links. It can be slow, since what is not our own must go through pydantic."""

from collections.abc import Awaitable

from game.errors import BadFile, GameError, excerpt, naming
from game.formats import link
from game.formats.backup import Backup
from game.formats.problems import Problem
from game.formats.record import Record, fresh_id
from game.rules.deck import Deck
from game.session.apart.arrivals import Arrival
from game.session.storage.saves import Save
from game.session.storage.slot import Slot
from ui.core.buttons import Button
from ui.core.common import AcceptOffer, Reload
from ui.core.context import Context
from ui.core.effects import Effects, KeepLink, OpenSheet
from ui.core.language import Language
from ui.core.ports import Device
from ui.core.routes import (
    DownloadSave,
    OpenFile,
    OpenLink,
    ReceiveBackup,
    ReceiveDeck,
    ReceiveGame,
    ShowLinkForm,
    SitDown,
)
from ui.words.errors import refusal_sheet

_NEWER = (Problem.NEWER_FORMAT, Problem.NEWER_DECK, Problem.NEWER_CLIFF)


async def load_file(context: Context, file: OpenFile, device: Device) -> Effects:
    await device.load_validation()
    with naming(file.name):
        content = await file.read()
    return _load(context, content, file.name, OpenLink())


async def load_link(context: Context, opening: OpenLink, device: Device) -> Effects:
    """Open a link or a pasted file. A link from a newer release stays in the address, so that a reload can open it."""
    say, text = context.say, opening.text
    may_be_file = "{" in text or "\n" in text.strip()
    if not (may_be_file or link.is_link(text)):
        return [KeepLink(""), OpenSheet(refusal_sheet(say, BadFile(Problem.BROKEN_LINK)))]
    await device.load_validation()
    try:
        return _load(context, text, say("files.link" if link.is_link(text) else "files.pasted"), opening)
    except GameError as error:
        if error.cause not in _NEWER:
            return [KeepLink(""), OpenSheet(refusal_sheet(say, error))]
        if await device.fetch_update():
            return [Reload(link.fragment_of(text))]
        return [OpenSheet(refusal_sheet(say, error, note=say("files.how_to_update")))]


async def load_save(context: Context, save: Save, device: Device) -> Effects:
    say, record = context.say, None
    try:
        with naming(say("files.saved_game")):
            if not (record := save.trusted_record()):
                await device.load_validation()
                from game.formats.reading import read_record

                record = read_record(save.record_text)
            record = record._replace(id=record.id or save.id or fresh_id())
            return [SitDown(save.session(record), Slot(context.store, save))]
    except GameError as error:
        return _refusal(say, error, record, Button(DownloadSave(save.key), say("page.save_file")))


def _load(context: Context, content: str | bytes, name: str, opening: OpenLink) -> Effects:
    from game.formats.reading import read_anything

    with naming(name):
        found = read_anything(content)
    if isinstance(found, Backup):
        return [ReceiveBackup(found)]
    fragment = link.fragment_of(opening.text)
    if isinstance(found, Deck):
        if opening.is_reload:
            return []
        deck_name = found.name or excerpt(name.rpartition(".")[0] or name)
        return [ReceiveDeck(found, deck_name, fragment)]
    try:
        with naming(name):
            arrival = Arrival.of(found)
    except GameError as error:
        return [KeepLink(""), *_refusal(context.say, error, found)]
    if fragment and not found.id:  # Otherwise each reload would begin the game anew.
        fragment = f"#{link.pack(arrival.record._replace(to=found.to).to_short_json())}"
    return [ReceiveGame(arrival._replace(fragment=fragment, is_reload=opening.is_reload))]


def _refusal(say: Language, error: GameError, record: Record | None, *buttons: Button) -> Effects:
    """Say why the game cannot be opened. If the fault is one move, offer the game up to that move."""
    if not (record and error.move_number):
        return [OpenSheet(refusal_sheet(say, error, *buttons))]
    salvage = Button(AcceptOffer(), say("files.salvage", number=error.move_number), "main")
    offer = ReceiveGame(Arrival.of(record._replace(id=""), up_to_bad_move=True))
    return [OpenSheet(refusal_sheet(say, error, salvage, *buttons, offer=offer))]


async def open_copied(pasting: Awaitable[str]) -> Effects:
    text = await pasting
    return [OpenLink(text) if text.strip() else ShowLinkForm()]
