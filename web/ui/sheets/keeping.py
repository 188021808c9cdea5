"""How to keep what the device has stored: as a backup, or in the installed app."""

from ui.commands.general import BackUp, CopyBackup, OpenCopied
from ui.context import Context
from ui.drawing.markup import Button, tag
from ui.drawing.units import icon
from ui.scenes import Sheet


def sheet(context: Context, _: str) -> Sheet:
    say, device = context.say, context.device
    is_safe = device.keeps_storage or device.is_installed
    body = tag("p", say("keeping.kept" if is_safe else "keeping.may_forget"))
    body += Button(BackUp(), say("record.back_up"), "main", icon("download")).html
    if device.is_installed:
        body += tag("h3", say("keeping.from_browser")) + tag("p", say("keeping.how_to_bring"))
        body += Button(OpenCopied(), say("keeping.bring")).html
    else:
        body += tag("h3", say("keeping.install")) + tag("p", say("keeping.how_to_install"))
        body += Button(CopyBackup(), say("keeping.copy")).html
    return Sheet(say("keeping.title"), body)
