"""The ways to the start screen."""

from functools import partial

from ui.core.commands import Route
from ui.core.context import Context
from ui.core.effects import Effects, OpenScreen, WaitFor
from ui.core.feature import Feature
from ui.core.routes import ToSetUp, ToStart
from ui.features.start.commands import ShowLicences
from ui.features.start.screen import StartScreen


def follow(context: Context, route: Route) -> Effects | None:
    match route:
        case ToStart() | ToSetUp():
            return [OpenScreen(StartScreen(context, is_setting_up=isinstance(route, ToSetUp)))]
        case ShowLicences():
            from ui.features.start.licences import show_licences

            return [WaitFor(partial(show_licences, context.say))]
    return None


FEATURE = Feature(follow, fragments={"#set-up": lambda _: ToSetUp()})
