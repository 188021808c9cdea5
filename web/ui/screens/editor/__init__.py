"""The deck editor. It has one of three pages open: the deck, a card, or the try-out."""

from game.decks import shipped_deck
from game.rules.deck import Deck
from game.session.editor.workshop import empty_deck
from game.session.storage.own_decks import new_key
from ui.context import Context
from ui.effects import Effects
from ui.screens.editor.deck import edit


def opened(context: Context, shipped: str) -> Effects:
    """Begin a new deck: a copy of the shipped one that has this name, or an empty one."""
    data = {**shipped_deck(shipped).data, "name": context.say(f"editor.my_{shipped}")} if shipped else empty_deck()
    return edit(context, new_key(), Deck(data))
