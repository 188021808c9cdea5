"""Making a backup, and restoring one."""

from collections.abc import Awaitable, Iterator

from game.formats.backup import Backup
from game.session.storage.backups import Restore, backup_of
from ui.core.context import Context
from ui.core.effects import Download, Effects, OpenSheet, RereadSettings, WaitFor
from ui.core.language import Language
from ui.core.long_work import with_progress
from ui.core.ports import Device, Handed
from ui.core.routes import ToStart
from ui.core.sheets import Sheet, notice_sheet
from ui.features.history.commands import BackupRestored


def back_up(context: Context, as_file: bool) -> Effects:
    say = context.say
    if context.device.storage_trouble == "unread":
        return [OpenSheet(notice_sheet(say, say("record.backup"), say("record.unread")))]
    text = backup_of(context.store).to_json()
    if as_file:
        return [Download(text, f"jungle-ascent-backup-{context.device.today()}")]
    return [WaitFor(lambda device: _copied(say, device.copy(text)))]


async def _copied(say: Language, handing: Awaitable[Handed]) -> Effects:
    words = say("keeping.paste_it" if await handing == "copied" else "keeping.not_copied")
    return [OpenSheet(notice_sheet(say, say("keeping.title"), words))]


def receive_backup(context: Context, backup: Backup) -> Effects:
    from game.session.storage.checking import Check  # It needs pydantic, which has come by now.

    check = Check(backup, context.store)
    restore = Restore(check.sound, context.store)

    def steps() -> Iterator[float]:
        yield from (share / 2 for share in check.steps())
        yield from (0.5 + share / 2 for share in restore.steps())

    async def report(device: Device) -> Effects:
        is_stored = await device.is_all_stored()
        # The backup may change the language, so its sheet is made afterwards, by a command.
        restored = BackupRestored(restore.games, restore.decks, restore.others, check.damaged, is_stored)
        return [RereadSettings(), ToStart(), restored]

    return with_progress(context.say("record.restoring"), steps(), lambda: [WaitFor(report)])


def restored_sheet(say: Language, restored: BackupRestored) -> Sheet:
    if not restored.is_stored:
        words = say("record.not_restored")
    elif restored.games or restored.decks or restored.others:
        words = say("record.restored", games=restored.games, decks=restored.decks)
    else:
        words = say("record.nothing_sound" if restored.damaged else "record.nothing_new")
    if restored.damaged:
        words += f" {say('record.damaged', count=restored.damaged)}"
    return notice_sheet(say, say("record.backup"), words)
