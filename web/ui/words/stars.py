"""The stars of a daily climb, or of a climb of the expedition."""

from game.session.modes.daily import MOST_STARS
from ui.core.html import Html, labelled
from ui.core.language import Language


def stars_text(stars: int) -> str:
    return "★" * stars + "☆" * (MOST_STARS - stars)


def stars_html(say: Language, stars: int) -> Html:
    return labelled(say("daily.stars", count=stars), stars_text(stars), css_class="stars")
