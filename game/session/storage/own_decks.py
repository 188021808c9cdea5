"""The decks that the player has made or brought. One that is being edited may not be valid yet."""

import json

from game.decks import NAMED_DECKS
from game.errors import excerpt
from game.session.storage.store import Store, fresh_id

DECK_KEY = "deck"  # By itself it is the one deck that format 1 kept.
CHOICE_KEY = "chosen-deck"


def own_decks(store: Store) -> dict[str, str]:
    """Their names, by key."""
    keys = [key for key in store.names() if key.partition(":")[0] == DECK_KEY]
    return dict(sorted([(key, _name_in(store.get(key) or "")) for key in keys], key=lambda it: (it[1].casefold(), it)))


def chosen(store: Store) -> str | None:
    """A key or a shipped deck's name. None while the player has no deck, and the start form chooses."""
    if not (decks := own_decks(store)):
        return None
    choice = store.get(CHOICE_KEY) or DECK_KEY
    return choice if choice in (*decks, *NAMED_DECKS) else NAMED_DECKS[0]


def choose(store: Store, key: str) -> None:
    store.set(CHOICE_KEY, key)


def key_for(store: Store, text: str) -> str:
    """That of the very same deck, or else a new one."""
    same = (key for key in own_decks(store) if _content(store.get(key) or "") == _content(text))
    return next(same, None) or new_key()


def new_key() -> str:
    return f"{DECK_KEY}:{fresh_id()}"


def _name_in(text: str) -> str:
    try:
        return excerpt(json.loads(text).get("name", ""))
    except (ValueError, AttributeError, RecursionError):
        return ""


def _content(text: str) -> object:
    """The order of the cards counts, since a shuffle starts from it. That of their fields does not."""
    try:
        return (data := json.loads(text)), list(data["cards"])
    except (ValueError, LookupError, TypeError, RecursionError):
        return text
