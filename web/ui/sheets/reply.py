"""Where a link is pasted: an installed app is not given the links that are tapped."""

from ui.context import Context
from ui.scenes import Sheet
from ui.sheets.sharing import link_form


def sheet(context: Context, _: str) -> Sheet:
    return Sheet(context.say("apart.open_reply"), link_form(context.say))
