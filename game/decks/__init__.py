"""The shipped decks. They are validated by the tests and when the site is built, so a new game needs no pydantic."""

import tomllib
from functools import cache
from pathlib import Path

from game.rules.deck import Deck

UNKIND_EFFECTS = ("thief", "club", "slip")


@cache
def shipped_deck(name: str = "starter") -> Deck:
    return Deck(tomllib.loads((Path(__file__).parent / f"{name}.toml").read_text(encoding="utf-8")))


def gentle(deck: Deck) -> Deck:
    """The deck without the cards that make small children cry."""
    cards = {id: card for id, card in deck.data["cards"].items() if card.get("effect") not in UNKIND_EFFECTS}
    return Deck({**deck.data, "cards": cards})
