"""The ways to what the device keeps."""

from functools import partial

from game.session.storage.saves import clear_finished, delete_save, find_save, seal_save
from ui.core.buttons import Button
from ui.core.commands import Route
from ui.core.common import StoreChanged
from ui.core.context import Context
from ui.core.effects import Download, Effects, OpenSheet, Write
from ui.core.feature import Feature
from ui.core.html import Html, icon, joined
from ui.core.language import Language
from ui.core.long_work import with_progress
from ui.core.routes import DownloadSave, ReceiveBackup, ShowKeeping
from ui.features.history.commands import (
    AskToClear,
    AskToDelete,
    BackUp,
    BackupRestored,
    ClearFinished,
    CopyBackup,
    DeleteSave,
    ShowRecord,
    ShowSaves,
)


def follow(context: Context, route: Route) -> Effects | None:
    match route:
        case ShowSaves(skipped):
            from ui.features.history.games import saves_sheet

            return [OpenSheet(saves_sheet(context, skipped))]
        case ShowRecord():
            from ui.features.history.record import record_sheet

            return [OpenSheet(record_sheet(context))]
        case ShowKeeping():
            from ui.features.history.keeping import keeping_sheet

            return [OpenSheet(keeping_sheet(context))]
        case AskToDelete(place, key):
            from ui.features.history.deleting import deleting_sheet

            return [OpenSheet(deleting_sheet(context, place, key))]
        case AskToClear():
            from ui.features.history.deleting import clearing_sheet

            return [OpenSheet(clearing_sheet(context))]
        case DeleteSave(place, key):
            return [Write(partial(delete_save, context.store, key)), StoreChanged(), ShowSaves(place)]
        case ClearFinished():
            return with_progress(context.say("files.clear"), clear_finished(context.store), lambda: [ShowSaves()])
        case DownloadSave(key):
            return [Write(partial(seal_save, context.store, key)), Download(find_save(context.store, key).record_text)]
        case BackUp() | CopyBackup():
            from ui.features.history.backups import back_up

            return back_up(context, as_file=isinstance(route, BackUp))
        case ReceiveBackup(backup):
            from ui.features.history.backups import receive_backup

            return receive_backup(context, backup)
        case BackupRestored():
            from ui.features.history.backups import restored_sheet

            return [OpenSheet(restored_sheet(context.say, route))]
    return None


def _menu(say: Language) -> Html:
    saves = Button(ShowSaves(), say("page.saves"), picture=icon("chart"), id="saves")
    return joined(saves, Button(ShowKeeping(), say("keeping.title"), picture=icon("download"), id="files"))


FEATURE = Feature(follow, menu=_menu)
