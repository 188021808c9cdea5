"""When to offer the player a way to keep what is stored, since the browser may not."""

from itertools import chain, islice

from game.session.storage.facts import DONE_KEY, RESULT_KEY
from game.session.storage.own_decks import DECK_KEY
from game.session.storage.saves import GAME_KEY
from game.session.storage.store import DEVICE_KEY, Store

OFFERED_KEY = f"{DEVICE_KEY}offered"
WORTH_KEEPING = 3  # results, stars, puzzles and decks in all


def is_worth_keeping(store: Store) -> bool:
    made = chain(store.texts(RESULT_KEY), store.texts(DONE_KEY), store.texts(DECK_KEY))
    return len(list(islice(made, WORTH_KEEPING))) == WORTH_KEEPING


def is_unused(store: Store) -> bool:
    return not any(chain(store.texts(GAME_KEY), store.texts(RESULT_KEY), store.texts(DONE_KEY), store.texts(DECK_KEY)))
