"""The warnings about a deck."""

from collections.abc import Iterable

from game.rules.deck import Deck
from game.rules.flaws import flaws
from ui.core.html import NOTHING, Html, tag
from ui.core.language import Language
from ui.words.errors import error_text

MOST_FLAWS = 8


def flaw_texts(say: Language, deck: Deck) -> list[str]:
    return [error_text(say, flaw) for flaw in flaws(deck)[:MOST_FLAWS]]


def warnings(texts: Iterable[str]) -> Html:
    items = [tag("li", text) for text in texts]
    return tag("ul", *items, class_="flaws") if items else NOTHING
