"""The update for the commands that mean the same on every screen.

Screens, modes and sheets are imported when they are first wanted, so that the page starts sooner.
"""

from collections.abc import Awaitable
from functools import partial
from importlib import import_module

from game.session.storage.saves import find_save, seal_save
from ui import loading
from ui.commands import Command
from ui.commands import general as commands
from ui.context import Context
from ui.effects import Download, Effects, OpenSheet, WaitFor, Write
from ui.ports import Handed
from ui.scenes import Sheet
from ui.sheets.notices import notice_sheet, restored_sheet
from ui.text.language import Language


def update(command: Command, context: Context, sheet: Sheet | None) -> Effects | None:
    """Returns None for a command that is the current screen's business. `sheet` is the one that is open."""
    match command:
        case commands.Go(name, argument):
            return _opened(f"ui.screens.{name}", context, argument)
        case commands.Play(name, argument):
            return _opened(f"ui.modes.{name}", context, argument)
        case commands.Show(name, argument):
            return [OpenSheet(import_module(f"ui.sheets.{name}").sheet(context, argument))]
        case commands.ShowLicences():
            from ui.sheets.licences import show_licences

            return [WaitFor(partial(show_licences, context.say))]
        case commands.SitDown(session, save):
            from ui.modes.saved import sit_down_to_saved

            return sit_down_to_saved(context, session, save)
        case commands.OpenFile():
            return [WaitFor(partial(loading.load_file, context, command), is_opening=True)]
        case commands.OpenLink():
            return [WaitFor(partial(loading.load_link, context, command), is_opening=True)]
        case commands.OpenCopied():
            return [WaitFor(lambda device: _open_copied(device.paste()))]
        case commands.OpenSave(key):
            return [WaitFor(partial(loading.load_save, context, find_save(context.store, key)))]
        case commands.Receive(arrival):
            from ui.receiving import receive_game

            return receive_game(context, arrival)
        case commands.DownloadSave(key):
            return [Write(partial(seal_save, context.store, key)), Download(find_save(context.store, key).record_text)]
        case commands.BackUp() | commands.CopyBackup() if context.device.storage_trouble == "unread":
            return [OpenSheet(notice_sheet(context.say, context.say("record.backup"), context.say("record.unread")))]
        case commands.BackUp():
            return [Download(_backup_text(context), f"jungle-ascent-backup-{context.device.today()}")]
        case commands.CopyBackup():
            return [WaitFor(lambda device: _backup_copied(context.say, device.copy(_backup_text(context))))]
        case commands.BackupRestored():
            return [OpenSheet(restored_sheet(context.say, command))]
    return _update_sheet(command, context, sheet) if sheet else None


def copying(say: Language, text: str) -> Effects:
    from ui.sheets.sharing import share_sheet

    return [OpenSheet(share_sheet(say, say("files.as_text"), say("files.as_text_note"), text)), commands.CopyText()]


def _backup_text(context: Context) -> str:
    from game.session.storage.backups import backup_of

    return backup_of(context.store).to_json()


def _opened(module: str, context: Context, argument: str) -> Effects:
    effects: Effects = import_module(module).opened(context, argument)
    return effects


def _update_sheet(command: Command, context: Context, sheet: Sheet) -> Effects | None:
    match command:
        case commands.AcceptOffer() if sheet.offer:
            return [commands.CloseDialog(), sheet.offer]
        case commands.TakeSeat(seat) if isinstance(sheet.offer, commands.Receive):
            return [commands.Receive(sheet.offer.arrival._replace(picked=seat))]
        case commands.CopyText():
            return [WaitFor(lambda device: _handed_on(sheet, device.copy(sheet.text)))]
        case commands.ShareText():
            return [WaitFor(lambda device: _handed_on(sheet, device.share(sheet.text)))]
        case commands.SharePicture():
            return [WaitFor(lambda device: _handed_on(sheet, device.share_picture(sheet.text)))]
        case commands.TextHandedOn(text, how) if text == sheet.text:
            return [OpenSheet(sheet._replace(status=context.say(f"files.{how}")))]
    return None


async def _handed_on(sheet: Sheet, handing: Awaitable[Handed]) -> Effects:
    how = await handing
    told = commands.TextHandedOn(sheet.text, how)
    return [told, sheet.once_passed_on] if sheet.once_passed_on and how in ("shared", "copied") else [told]


async def _backup_copied(say: Language, handing: Awaitable[Handed]) -> Effects:
    words = say("keeping.paste_it" if await handing == "copied" else "keeping.not_copied")
    return [OpenSheet(notice_sheet(say, say("keeping.title"), words))]


async def _open_copied(pasting: Awaitable[str]) -> Effects:
    text = await pasting
    return [commands.OpenLink(text) if text.strip() else commands.Show("reply")]
