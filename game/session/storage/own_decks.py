"""The decks that the player has made or brought. One that is being edited may not be valid yet."""

import json
import time

from game.decks import NEW_GAME_DECK
from game.errors import excerpt
from game.formats import limits
from game.formats.record import fresh_id
from game.rules.terrain import bare_lines
from game.session.storage.store import Store

DECK_KEY = "deck:"
CHOICE_KEY = "chosen-deck"
UNDO_KEY = "undo-deck"  # the last steps of the deck that was edited last
USUAL_LINES = tuple(bare_lines(7, 12))


def own_decks(store: Store) -> dict[str, str]:
    """The decks' names by their keys, in alphabetical order. Of two with one name, the older comes first."""
    names = {key: _name_in(text) for key, text in store.texts(DECK_KEY)}
    # The keys of earlier releases have no time in them, and so are shorter.
    return {key: names[key] for key in sorted(names, key=lambda key: (names[key].casefold(), len(key), key))}


def chosen(store: Store) -> str | None:
    """The deck for new games: a key, or the usual deck's name. With no own deck there is no choice, and it is None."""
    if not (decks := own_decks(store)):
        return None
    choice = store.get(CHOICE_KEY)
    return choice if choice in decks else NEW_GAME_DECK


def choose(store: Store, key: str) -> None:
    store.set(CHOICE_KEY, key)


def key_for(store: Store, text: str) -> str:
    """The key of this very deck if it is stored already, or else a new key."""
    same = (key for key in own_decks(store) if is_same_deck(store.get(key) or "", text))
    return next(same, None) or new_key()


def new_key() -> str:
    """A key for a new deck.

    It begins with the time, so that a new deck is listed after its namesakes, and their numbers stay.
    """
    return f"{DECK_KEY}{time.time_ns():016x}{fresh_id()}"


def is_same_deck(text: str, other: str) -> bool:
    return text == other or _content(text) == _content(other)


def cliff_in(text: str) -> tuple[str, ...]:
    """The lines of a stored deck's cliff, for its picture. A deck that cannot be read gets a bare one."""
    try:
        data = json.loads(text)
        if "cliff" in data:
            return tuple(map(str, data["cliff"])) or USUAL_LINES
        board = data["board"]
        return tuple(bare_lines(min(board["columns"], limits.COLUMNS), min(board["rows"], limits.ROWS)))
    except (ValueError, LookupError, TypeError, RecursionError):
        return USUAL_LINES


def _name_in(text: str) -> str:
    try:
        return " ".join(excerpt(json.loads(text).get("name", "")).split())
    except (ValueError, AttributeError, RecursionError):
        return ""


def _content(text: str) -> object:
    """What two copies of one deck share: the data, and the order of the cards, though no deal depends on that."""
    try:
        return (data := json.loads(text)), list(data["cards"])
    except (ValueError, LookupError, TypeError, RecursionError):
        return text
