"""The ways to open something."""

from functools import partial

from game.session.storage.saves import find_save
from ui.core.commands import Route
from ui.core.context import Context
from ui.core.effects import Effects, OpenSheet, WaitFor
from ui.core.feature import Feature
from ui.core.routes import OpenCopied, OpenFile, OpenLink, OpenSave, ShowLinkForm
from ui.core.sharing import link_form
from ui.core.sheets import Sheet
from ui.features.files.loading import load_file, load_link, load_save, open_copied


def follow(context: Context, route: Route) -> Effects | None:
    match route:
        case OpenFile():
            return [WaitFor(partial(load_file, context, route), is_opening=True)]
        case OpenLink():
            return [WaitFor(partial(load_link, context, route), is_opening=True)]
        case OpenCopied():
            return [WaitFor(lambda device: open_copied(device.paste()))]
        case OpenSave(key):
            return [WaitFor(partial(load_save, context, find_save(context.store, key)))]
        case ShowLinkForm():  # An installed app is not given the links that are tapped.
            return [OpenSheet(Sheet(context.say("apart.open_reply"), link_form(context.say)))]
    return None


FEATURE = Feature(follow)
