"""The player's own decks, and the ways to begin one. With a deck's key, the question before it is deleted."""

from game.decks import NAMED_DECKS
from game.session.storage.own_decks import own_decks
from ui.commands.general import Go, Show
from ui.drawing.markup import Button, file_button, group, tag
from ui.drawing.units import icon
from ui.ports import Device
from ui.scenes import Sheet
from ui.screens.start import DeleteDeck, EditDeck
from ui.text.language import Language


def sheet(say: Language, device: Device, doomed: str) -> Sheet:
    names = {key: name or say("editor.unnamed") for key, name in own_decks(device.store).items()}
    if doomed in names:
        keep = Button(Show("decks"), say("files.keep"))
        delete = Button(DeleteDeck(doomed), say("files.delete"), "danger", is_final=True)
        return Sheet(
            say("files.delete"), tag("p", say("editor.confirm_delete", name=names[doomed])) + group("row", keep, delete)
        )
    rows = "".join(
        f"<li>{Button(EditDeck(key), name, '', icon('pencil')).html}"
        f"{Button(Show('decks', key), say('files.delete'), 'tool', icon('delete')).html}</li>"
        for key, name in names.items()
    )
    body = f'<ul class="saves">{rows}</ul>' if rows else tag("p", say("editor.why"))
    starts = [Button(Go("editor", name), say(f"page.deck_{name}"), "quiet") for name in NAMED_DECKS]
    starts.append(Button(Go("editor"), say("editor.from_nothing"), "quiet"))
    buttons = "".join(button.html for button in starts) + file_button(say("editor.from_file"))
    return Sheet(say("page.decks"), f'{body}{tag("h3", say("editor.start_from"))}<div class="links">{buttons}</div>')
