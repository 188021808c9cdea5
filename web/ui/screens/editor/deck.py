"""The editor's page of the whole deck."""

import json
import re
from functools import partial
from typing import cast

from game.errors import BadFile
from game.formats import link
from game.formats.deck_file import deck_toml
from game.formats.problems import Problem
from game.formats.record import TIGHT
from game.rules.deck import Deck
from game.session.editor.workshop import DeckData, Workshop
from game.session.storage import own_decks
from ui.commands import Command
from ui.commands.editor import AddCard, DownloadDeck, OpenCard, OpenTryout, PlayWithDeck, ShareDeck
from ui.commands.general import Go
from ui.context import Context
from ui.effects import Download, Effects, OpenScreen, OpenSheet, Write
from ui.scenes import EditorScene
from ui.scenes.decks import flaw_texts
from ui.scenes.editor.deck import deck_foot, deck_form, deck_preview
from ui.screens.editor.card import CardPage
from ui.screens.editor.page import EditorPage
from ui.screens.editor.tryout import TryoutPage
from ui.sheets.sharing import share_sheet

LONGEST_FILE_NAME = 60


class DeckPage(EditorPage):
    def view(self) -> EditorScene:
        say, deck = self.context.say, self.workshop.deck
        faults = flaw_texts(say, deck) if deck.cards else [say("editor.begin")]
        return self.framed(say("page.deck"), deck_form(say, deck), deck_foot(say), faults, deck_preview(say, deck))

    def set_field(self, field: str, held: str) -> Effects:
        if field == "name":
            self.workshop.rename_deck(held)
        elif held.strip().isdecimal():
            self.workshop.set_number(field, int(held))
        return []

    def update(self, command: Command) -> Effects:
        context, workshop, say = self.context, self.workshop, self.context.say
        if isinstance(command, OpenTryout | DownloadDeck | ShareDeck | PlayWithDeck) and not workshop.cards:
            raise BadFile(Problem.NO_CARDS)
        match command:
            case OpenCard(place):
                return [OpenScreen(CardPage(context, workshop, OpenScreen(self), place))]
            case AddCard():
                return [OpenCard(workshop.add_card(say("editor.new_card")))]
            case OpenTryout():
                return [OpenScreen(TryoutPage(context, workshop, OpenScreen(self)))]
            case DownloadDeck():
                name = "-".join(re.findall(r"\w+", workshop.deck.name))[:LONGEST_FILE_NAME]
                return [Download(deck_toml(workshop.data), name or "deck", "toml")]
            case ShareDeck():
                fragment = link.pack(json.dumps(workshop.data, separators=TIGHT, ensure_ascii=False), "deck")
                address = f"{context.device.address()}#{fragment}"
                return [OpenSheet(share_sheet(say, say("page.share"), say("editor.link_note"), address))]
            case PlayWithDeck():
                return [
                    Write(workshop.keep),
                    Write(partial(own_decks.choose, context.store, workshop.key)),
                    Go("start"),
                ]
        return super().update(command)


def edit(context: Context, key: str, deck: Deck) -> Effects:
    workshop = Workshop(context.store, key, cast(DeckData, deck.data))
    return [OpenScreen(DeckPage(context, workshop, way_back=Go("start")))]
