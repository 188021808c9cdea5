"""The ways into the editor, and to the player's own decks."""

from functools import partial

from ui.core.buttons import Button
from ui.core.commands import Route
from ui.core.common import StoreChanged
from ui.core.context import Context
from ui.core.effects import Effects, OpenSheet, WaitFor, Write
from ui.core.feature import Feature
from ui.core.html import icon
from ui.core.routes import ReceiveDeck, ShowDecks
from ui.features.editor.commands import AskToDeleteDeck, DeleteDeck, EditDeck, NewDeck


def follow(context: Context, route: Route) -> Effects | None:
    match route:
        case ShowDecks():
            from ui.features.editor.sheets import decks_sheet

            return [OpenSheet(decks_sheet(context))]
        case AskToDeleteDeck(key):
            from ui.features.editor.sheets import deleting_sheet

            return [OpenSheet(deleting_sheet(context, key))]
        case DeleteDeck(key):
            return [Write(partial(context.store.remove, key)), StoreChanged(), ShowDecks()]
        case NewDeck(like):
            from ui.features.editor.opening import begin_deck

            return begin_deck(context, like)
        case EditDeck(key):
            from ui.features.editor.opening import edit_stored

            return [WaitFor(partial(edit_stored, context, key))]
        case ReceiveDeck(deck, name, fragment):
            from ui.features.editor.opening import receive_deck

            return receive_deck(context, deck, name, fragment)
    return None


FEATURE = Feature(
    follow, menu=lambda say: Button(ShowDecks(), say("page.make_deck"), picture=icon("pencil"), id="own-decks")
)
