"""The way to the review."""

from ui.core.commands import Route
from ui.core.context import Context
from ui.core.effects import Effects, OpenScreen
from ui.core.feature import Feature
from ui.core.routes import ToReview


def follow(context: Context, route: Route) -> Effects | None:
    match route:
        case ToReview(session, back, look):
            from ui.features.review.screen import ReviewScreen

            return [OpenScreen(ReviewScreen(context, session, back, look))]
    return None


FEATURE = Feature(follow)
