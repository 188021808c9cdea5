"""The stars of a daily climb, or of a climb of the expedition."""

from html import escape

from game.session.modes.daily import MOST_STARS
from ui.drawing.markup import Html
from ui.text.language import Language


def stars_text(stars: int) -> str:
    return "★" * stars + "☆" * (MOST_STARS - stars)


def stars_html(say: Language, stars: int) -> Html:
    label = escape(say("daily.stars", count=stars))
    return f'<span class="stars" role="img" aria-label="{label}">{stars_text(stars)}</span>'
