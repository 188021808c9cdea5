"""The names under which decks are listed."""

from itertools import count

from game.decks import NEW_GAME_DECK
from game.session.storage.own_decks import own_decks
from game.session.storage.store import Store
from ui.core.language import Language


def deck_names(say: Language, store: Store) -> dict[str, str]:
    """A name for the usual deck and then for each own deck's key. No two are alike: a later namesake gets a number."""
    names = {NEW_GAME_DECK: say("page.usual_deck")}
    own = {key: name or say("editor.unnamed") for key, name in own_decks(store).items()}
    for key, name in own.items():
        if name in names.values():
            taken = {*names.values(), *own.values()}
            name = next(numbered for number in count(2) if (numbered := f"{name} ({number})") not in taken)
        names[key] = name
    return names
