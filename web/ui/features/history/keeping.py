"""The one place for files: backups, opening a file or a pasted link, and moving into the installed app."""

from ui.core.buttons import Button, file_button
from ui.core.context import Context
from ui.core.html import icon, tag
from ui.core.routes import OpenCopied
from ui.core.sharing import link_form
from ui.core.sheets import Sheet
from ui.features.history.commands import BackUp, CopyBackup


def keeping_sheet(context: Context) -> Sheet:
    say, device = context.say, context.device
    is_safe = device.keeps_storage or device.is_installed
    body = tag("p", say("keeping.kept" if is_safe else "keeping.may_forget"))
    body += Button(BackUp(), say("record.back_up"), "main", icon("download"))
    body += tag("h3", say("keeping.open")) + file_button(say("keeping.choose_file")) + link_form(say)
    if device.is_installed:
        body += tag("h3", say("keeping.from_browser")) + tag("p", say("keeping.how_to_bring"))
        body += Button(OpenCopied(), say("keeping.bring"))
    else:
        body += tag("h3", say("keeping.install")) + tag("p", say("keeping.how_to_install"))
        body += Button(CopyBackup(), say("keeping.copy"))
    return Sheet(say("keeping.title"), body)
