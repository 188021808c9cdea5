"""The update for the commands that mean the same on every screen.

Screens, modes and sheets are imported when they are first wanted, so that the page starts sooner.
"""

from functools import partial
from importlib import import_module

from game.session.storage.migrations import migrate
from game.session.storage.saves import Slot, find_save
from ui import loading
from ui.commands import Command
from ui.commands import general as commands
from ui.context import Context
from ui.effects import Download, Effects, OpenSheet, WaitFor, Write
from ui.ports import Device
from ui.scenes import Sheet
from ui.sheets.notices import restored_sheet


def update(command: Command, context: Context, sheet: Sheet | None) -> Effects | None:
    """Returns None for a command that is the current screen's business. `sheet` is the one that is open."""
    match command:
        case commands.Go(name, argument):
            return _opened(f"ui.screens.{name}", context, argument)
        case commands.Play(name, argument):
            return _opened(f"ui.modes.{name}", context, argument)
        case commands.Show(name, argument):
            return [OpenSheet(import_module(f"ui.sheets.{name}").sheet(context, argument))]
        case commands.SitDown(session, save):
            from ui.modes.saved import sit_down_to_saved

            return sit_down_to_saved(context, session, Slot(context.store, save))
        case commands.OpenFile():
            return [WaitFor(partial(loading.load_file, context, command), is_opening=True)]
        case commands.OpenLink(text):
            return [WaitFor(partial(loading.load_link, context, text), is_opening=True)]
        case commands.OpenSave(key):
            return [WaitFor(partial(loading.load_save, context, find_save(context.store, key)))]
        case commands.Receive(session, seats):
            from ui.receiving import receive_game

            return receive_game(context, session, seats)
        case commands.DownloadSave(key):
            return [Download(find_save(context.store, key).record_text)]
        case commands.BackUp():
            from game.session.storage.backups import backup_of

            return [Download(backup_of(context.store).to_json(), f"jungle-ascent-backup-{context.device.today()}")]
        case commands.BackupRestored():
            return [OpenSheet(restored_sheet(context.say, command))]
        case commands.StoreRecovered():
            return [Write(partial(migrate, context.store)), commands.StoreChanged()]
    return _update_sheet(command, context, sheet) if sheet else None


def _opened(module: str, context: Context, argument: str) -> Effects:
    effects: Effects = import_module(module).opened(context, argument)
    return effects


def _update_sheet(command: Command, context: Context, sheet: Sheet) -> Effects | None:
    match command:
        case commands.AcceptOffer() if sheet.offer:
            return [sheet.offer]
        case commands.TakeSeats(seats) if isinstance(sheet.offer, commands.Receive):
            return [commands.Receive(sheet.offer.session, tuple(map(int, seats.split())))]
        case commands.CopyText():
            return [WaitFor(partial(_copy, sheet.text))]
        case commands.ShareText():
            return [WaitFor(partial(_share, sheet.text))]
        case commands.TextHandedOn(text, how) if text == sheet.text:
            return [OpenSheet(sheet._replace(status=context.say(f"files.{how}")))]
    return None


async def _copy(text: str, device: Device) -> Effects:
    return [commands.TextHandedOn(text, await device.copy(text))]


async def _share(text: str, device: Device) -> Effects:
    return [commands.TextHandedOn(text, await device.share(text))]
