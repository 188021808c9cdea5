"""The shipped decks. They are validated by the tests and when the site is built, so a new game needs no pydantic."""

import pkgutil
import tomllib
from functools import cache

from game.rules.deck import Deck

# A released deck and its variants never change, because links and records that carry no deck depend on them.
NEW_GAME_DECK = "monsoon"
NAMED_DECKS = (NEW_GAME_DECK, "canopy", "jungle", "starter")
DECK_NAMES = [
    *(NEW_GAME_DECK, f"{NEW_GAME_DECK} gentle", "canopy", "canopy gentle"),
    *(name + changes for changes in ("", " short", " gentle", " short gentle") for name in ("jungle", "starter")),
]
FIRST_DECK = "starter"  # for a record that names no deck
SHORT_ROWS = 8
UNKIND_EFFECTS = ("thief", "club", "slip")


@cache
def shipped_deck(name: str) -> Deck:
    content = pkgutil.get_data(__name__, f"{name}.toml")  # In the browser this package is not in a real folder.
    assert content
    return Deck(tomllib.loads(content.decode()))


def gentle(deck: Deck) -> Deck:
    """The deck without Thief, Club and Slip, which upset small children."""
    cards = {id: card for id, card in deck.data["cards"].items() if card.get("effect") not in UNKIND_EFFECTS}
    return Deck({**deck.data, "cards": cards}, deck.cliff)


def _shortened(deck: Deck) -> Deck:
    """The deck with a low board, as stored games can name it."""
    board = {side: length for side, length in deck.data["board"].items() if side != "race_rows"}
    return Deck({**deck.data, "board": board | {"rows": min(board["rows"], SHORT_ROWS)}})


@cache
def named_deck(name: str) -> Deck:
    """The deck that a link names, such as "jungle short gentle": a shipped deck's name, then its variants."""
    shipped, *changes = name.split()
    deck = _shortened(shipped_deck(shipped)) if "short" in changes else shipped_deck(shipped)
    return gentle(deck) if "gentle" in changes else deck


def name_of(deck: Deck) -> str | None:
    return next((name for name in DECK_NAMES if named_deck(name).data == deck.data), None)
