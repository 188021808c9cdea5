"""The deck editor. It has one of four pages open: the deck, its cliff, a card, or the try-out."""

from typing import cast

from game.decks import shipped_deck
from game.decks.cliffs import TERRAINS, usual_cliff
from game.rules.deck import Deck
from game.session.editor.drafts import DeckData, with_cliff
from game.session.editor.workshop import empty_deck
from game.session.storage.own_decks import new_key
from ui.context import Context
from ui.effects import Effects
from ui.screens.editor.deck import edit


def opened(context: Context, shipped: str) -> Effects:
    """Begin a new deck: a copy of the shipped one that has this name, or an empty one."""
    data = empty_deck()
    if shipped:
        deck = shipped_deck(shipped)
        data = cast(DeckData, {**deck.data, "name": context.say("editor.my_deck")})
        if cliff := usual_cliff(deck):  # The copy is played on its own cliff, so it takes the usual one with it.
            data = with_cliff(data, list(TERRAINS[cliff].lines))
    return edit(context, new_key(), Deck(data))
