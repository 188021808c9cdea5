"""How a deck comes into the editor, or among the player's own."""

import json
from typing import cast

from game.decks import shipped_deck
from game.decks.cliffs import TERRAINS, usual_cliff
from game.rules.deck import Deck
from game.session.editor.drafts import DeckData, with_cliff
from game.session.editor.workshop import empty_deck
from game.session.storage import own_decks
from game.session.storage.own_decks import new_key
from ui.core.context import Context
from ui.core.effects import Effects, KeepLink, OpenSheet, WaitFor
from ui.core.own_decks import load_own_deck
from ui.core.ports import Device
from ui.core.routes import ToSetUp
from ui.features.editor.deck_page import edit
from ui.features.editor.sheets import new_deck_sheet


def begin_deck(context: Context, shipped: str) -> Effects:
    """Begin a new deck: a copy of the shipped one that has this name, or an empty one."""
    data = empty_deck()
    if shipped:
        deck = shipped_deck(shipped)
        data = cast(DeckData, {**deck.data, "name": context.say("editor.my_deck")})
        if cliff := usual_cliff(deck):  # The copy is played on its own cliff, so it takes the usual one with it.
            data = with_cliff(data, list(TERRAINS[cliff].lines))
    return edit(context, new_key(), Deck(data))


async def edit_stored(context: Context, key: str, device: Device) -> Effects:
    return edit(context, key, await load_own_deck(device, key, may_be_empty=True))


def receive_deck(context: Context, deck: Deck, name: str, fragment: str) -> Effects:
    text = json.dumps({**deck.data, "name": name})
    key = own_decks.key_for(context.store, text)
    context.store.set(key, text)
    own_decks.choose(context.store, key)

    async def show(device: Device) -> Effects:
        sheet = new_deck_sheet(context, deck, name, key, await device.is_all_stored())
        return [ToSetUp(), OpenSheet(sheet), KeepLink(fragment)]

    return [WaitFor(show)]
