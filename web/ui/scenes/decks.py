"""The warnings about a deck."""

from collections.abc import Iterable

from game.rules.deck import Deck
from game.rules.flaws import flaws
from ui.drawing.markup import Html, tag
from ui.text.errors import error_text
from ui.text.language import Language

MOST_FLAWS = 8


def flaw_texts(say: Language, deck: Deck) -> list[str]:
    return [error_text(say, flaw) for flaw in flaws(deck)[:MOST_FLAWS]]


def warnings(texts: Iterable[str]) -> Html:
    items = "".join(tag("li", text) for text in texts)
    return f'<ul class="flaws">{items}</ul>' if items else ""
