"""The player's own decks, and the ways to begin one. With a deck's key, it is the question before it is deleted."""

from game.decks import NEW_GAME_DECK
from game.rules.deck import Deck
from ui.commands.general import CloseDialog, Go, Show
from ui.commands.start import DeleteDeck, EditDeck
from ui.context import Context
from ui.drawing.faces import gallery, in_order
from ui.drawing.markup import Button, file_button, group, tag
from ui.drawing.units import icon
from ui.scenes import Sheet
from ui.scenes.decks import flaw_texts, warnings
from ui.text.decks import deck_names


def sheet(context: Context, key_to_delete: str) -> Sheet:
    say = context.say
    names = {key: name for key, name in deck_names(say, context.store).items() if key != NEW_GAME_DECK}
    if key_to_delete in names:
        keep = Button(Show("decks"), say("files.keep"))
        delete = Button(DeleteDeck(key_to_delete), say("files.delete"), "danger")
        question = tag("p", say("editor.confirm_delete", name=names[key_to_delete]))
        return Sheet(say("files.delete"), question + group("row", keep, delete))
    rows = "".join(
        f"<li>{Button(EditDeck(key), name, '', icon('pencil')).html}"
        f"{Button(Show('decks', key), say('files.delete'), 'tool', icon('delete')).html}</li>"
        for key, name in names.items()
    )
    body = f'<ul class="saves">{rows}</ul>' if rows else tag("p", say("editor.why"))
    starts = [Button(Go("editor", NEW_GAME_DECK), say("page.usual_deck"), "quiet")]
    starts.append(Button(Go("editor"), say("editor.from_nothing"), "quiet"))
    buttons = "".join(button.html for button in starts) + file_button(say("editor.from_file"))
    return Sheet(say("page.decks"), f'{body}{tag("h3", say("editor.start_from"))}<div class="links">{buttons}</div>')


def new_deck_sheet(context: Context, deck: Deck, name: str, key: str, is_stored: bool) -> Sheet:
    """It shows a deck that has come in a file or a link, under the name that the lists give it."""
    say = context.say
    name = deck_names(say, context.store).get(key, name)
    if is_stored:
        body = tag("p", say("editor.came")) + warnings(flaw_texts(say, deck))
    else:
        body = warnings([say("editor.not_stored"), *flaw_texts(say, deck)])
    edit = Button(EditDeck(key), say("editor.edit"), "", icon("pencil"))
    body += group("row", edit, Button(CloseDialog(), say("files.ok"), "main"))
    return Sheet(name, body + gallery(say, [(card, card.count) for card, _ in in_order(deck.cards.values())]))
