"""Reading a deck that the player has stored."""

from game.errors import BadFile, naming
from game.formats.problems import Problem
from game.rules.deck import Deck
from game.session.storage.own_decks import own_decks
from ui.core.ports import Device


async def load_own_deck(device: Device, key: str, may_be_empty: bool = False) -> Deck:
    await device.load_validation()
    from game.formats.reading import read_deck_in_progress

    with naming(own_decks(device.store).get(key)):
        deck = read_deck_in_progress(device.store.get(key) or "")
        if not (deck.cards or may_be_empty):
            raise BadFile(Problem.NO_CARDS)
    return deck
