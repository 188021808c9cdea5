"""The sheets about the player's own decks."""

from game.decks import NEW_GAME_DECK
from game.rules.deck import Deck
from ui.board.faces import gallery, in_order
from ui.core.buttons import Button, file_button, group
from ui.core.common import CloseDialog
from ui.core.context import Context
from ui.core.html import icon, tag
from ui.core.routes import ShowDecks
from ui.core.sheets import Sheet
from ui.features.editor.commands import AskToDeleteDeck, DeleteDeck, EditDeck, NewDeck
from ui.features.editor.flaws import flaw_texts, warnings
from ui.words.decks import deck_names


def decks_sheet(context: Context) -> Sheet:
    """The player's own decks, and the ways to begin one."""
    say, rows = context.say, []
    for key, name in deck_names(say, context.store).items():
        if key != NEW_GAME_DECK:
            delete = Button(AskToDeleteDeck(key), say("files.delete"), "tool", icon("delete"))
            rows.append(tag("li", Button(EditDeck(key), name, "", icon("pencil")), delete))
    body = tag("ul", *rows, class_="saves") if rows else tag("p", say("editor.why"))
    copy = Button(NewDeck(NEW_GAME_DECK), say("page.usual_deck"), "quiet")
    starts = group(
        "links", copy, Button(NewDeck(), say("editor.from_nothing"), "quiet"), file_button(say("editor.from_file"))
    )
    return Sheet(say("page.decks"), body + tag("h3", say("editor.start_from")) + starts)


def deleting_sheet(context: Context, key: str) -> Sheet:
    """The question before a deck is deleted, or the list if another tab has deleted it already."""
    say = context.say
    if not (name := deck_names(say, context.store).get(key)):
        return decks_sheet(context)
    keep, delete = Button(ShowDecks(), say("files.keep")), Button(DeleteDeck(key), say("files.delete"), "danger")
    return Sheet(say("files.delete"), tag("p", say("editor.confirm_delete", name=name)) + group("row", keep, delete))


def new_deck_sheet(context: Context, deck: Deck, name: str, key: str, is_stored: bool) -> Sheet:
    """Shows a deck that has come in a file or a link, under the name that the lists give it."""
    say = context.say
    name = deck_names(say, context.store).get(key, name)
    if is_stored:
        body = tag("p", say("editor.came")) + warnings(flaw_texts(say, deck))
    else:
        body = warnings([say("editor.not_stored"), *flaw_texts(say, deck)])
    edit = Button(EditDeck(key), say("editor.edit"), "", icon("pencil"))
    body += group("row", edit, Button(CloseDialog(), say("files.ok"), "main"))
    return Sheet(name, body + gallery(say, [(card, card.count) for card, _ in in_order(deck.cards.values())]))
