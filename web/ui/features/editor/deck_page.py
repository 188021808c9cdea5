"""The editor's page of the whole deck."""

import json
from typing import cast

from game.errors import BadFile
from game.formats import limits, link
from game.formats.deck_file import deck_toml
from game.formats.problems import Problem
from game.formats.record import TIGHT
from game.rules.deck import Deck
from game.session.editor.drafts import DeckData, hyphenated
from game.session.editor.workshop import Spot, Workshop
from game.session.storage import own_decks
from ui.core.commands import Command
from ui.core.context import Context
from ui.core.effects import Download, Effects, OpenScreen, OpenSheet, Write
from ui.core.routes import ToSetUp
from ui.core.sharing import share_sheet
from ui.features.editor.card_page import CardPage
from ui.features.editor.cliff_page import CLIFF_FIELDS, CliffPage
from ui.features.editor.commands import AddCard, DownloadDeck, OpenCard, OpenCliff, OpenTryout, PlayWithDeck, ShareDeck
from ui.features.editor.deck_view import deck_foot, deck_form, deck_preview
from ui.features.editor.flaws import flaw_texts
from ui.features.editor.page import EditorPage
from ui.features.editor.scene import EditorScene
from ui.features.editor.tryout_page import TryoutPage

LONGEST_FILE_NAME = 60


class DeckPage(EditorPage):
    def view(self) -> EditorScene:
        say, deck = self.context.say, self.workshop.deck
        faults = flaw_texts(say, deck) if deck.cards else [say("editor.begin")]
        preview = deck_preview(say, deck, self.workshop.cliff_lines)
        return self.framed(say("page.deck"), deck_form(say, deck), deck_foot(say), faults, preview)

    def set_field(self, field: str, held: str) -> Effects:
        if field == "name":
            self.workshop.set_field(None, field, held)
        elif field == "handholds":
            self.workshop.set_field(None, field, bool(held))
        elif held.strip().isdecimal():
            self.workshop.set_number(field, int(held))
        return []

    def show_change(self, spot: Spot) -> Effects:
        page: EditorPage = self
        if spot.place is not None:
            page = CardPage(self.context, self.workshop, self, spot.place)
        elif spot.field in CLIFF_FIELDS:
            page = CliffPage(self.context, self.workshop, self)
        page.changed_field = spot.field
        return [OpenScreen(page)]

    def press(self, command: Command) -> Effects:
        context, workshop, say = self.context, self.workshop, self.context.say
        if isinstance(command, OpenTryout | DownloadDeck | ShareDeck | PlayWithDeck) and not workshop.cards:
            raise BadFile(Problem.NO_CARDS)
        match command:
            case OpenCard(place):
                return [OpenScreen(CardPage(context, workshop, self, place))]
            case OpenCliff():
                return [OpenScreen(CliffPage(context, workshop, self))]
            case AddCard():
                return [OpenCard(workshop.add_card(say("editor.new_card")))]
            case OpenTryout():
                return [OpenScreen(TryoutPage(context, workshop, self))]
            case DownloadDeck():
                name = hyphenated(workshop.deck.name)[:LONGEST_FILE_NAME] or "deck"
                if len(toml := deck_toml(workshop.data)) > limits.TOML_CHARACTERS:  # It could not be opened again.
                    return [Download(workshop.text, name, "json")]
                return [Download(toml, name, "toml")]
            case ShareDeck():
                fragment = link.pack(json.dumps(workshop.data, separators=TIGHT, ensure_ascii=False), "deck")
                address = f"{context.device.address()}#{fragment}"
                return [OpenSheet(share_sheet(say, say("page.share"), say("editor.link_note"), address))]
            case PlayWithDeck():
                return [Write(self._choose), ToSetUp()]
        return []

    def _choose(self) -> None:
        self.workshop.keep()  # This comes first, as it may change the key.
        own_decks.choose(self.context.store, self.workshop.key)


def edit(context: Context, key: str, deck: Deck) -> Effects:
    workshop = Workshop(context.store, key, cast(DeckData, deck.data))
    return [OpenScreen(DeckPage(context, workshop))]
