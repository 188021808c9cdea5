"""The decks that the player has made or brought. One that is being edited may not be valid yet."""

import json
import time

from game.decks import NAMED_DECKS
from game.errors import excerpt
from game.formats.record import fresh_id
from game.session.storage.store import Store

DECK_KEY = "deck:"
CHOICE_KEY = "chosen-deck"
UNDO_KEY = "undo-deck"  # the last steps of the deck that was edited last


def own_decks(store: Store) -> dict[str, str]:
    """The decks' names by their keys, in alphabetical order. Of two with one name, the older comes first."""
    names = {key: _name_in(text) for key, text in store.texts(DECK_KEY)}
    # The keys of earlier releases have no time in them, and so are shorter.
    return {key: names[key] for key in sorted(names, key=lambda key: (names[key].casefold(), len(key), key))}


def chosen(store: Store) -> str | None:
    """The deck for new games: a key, or a shipped deck's name. With no own deck it is None, and the form chooses."""
    if not (decks := own_decks(store)):
        return None
    choice = store.get(CHOICE_KEY)
    return choice if choice in (*decks, *NAMED_DECKS) else NAMED_DECKS[0]


def choose(store: Store, key: str) -> None:
    store.set(CHOICE_KEY, key)


def key_for(store: Store, text: str) -> str:
    """The key of this very deck if it is stored already, or else a new key."""
    same = (key for key in own_decks(store) if is_same_deck(store.get(key) or "", text))
    return next(same, None) or new_key()


def new_key() -> str:
    """It begins with the time, so that a new deck is listed after its namesakes, and their numbers stay."""
    return f"{DECK_KEY}{time.time_ns():016x}{fresh_id()}"


def is_same_deck(text: str, other: str) -> bool:
    return text == other or _content(text) == _content(other)


def _name_in(text: str) -> str:
    try:
        return " ".join(excerpt(json.loads(text).get("name", "")).split())
    except (ValueError, AttributeError, RecursionError):
        return ""


def _content(text: str) -> object:
    """What two copies of one deck share. The order of the cards counts, since a shuffle starts from it."""
    try:
        return (data := json.loads(text)), list(data["cards"])
    except (ValueError, LookupError, TypeError, RecursionError):
        return text
