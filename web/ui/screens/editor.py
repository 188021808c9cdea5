"""The deck editor. It has one of three pages open: the deck, a card, or the try-out."""

import json
import re
from abc import abstractmethod
from typing import cast

from game.decks import shipped_deck
from game.errors import BadFile
from game.formats import link
from game.formats.deck_file import deck_toml
from game.formats.problems import Problem
from game.formats.record import TIGHT
from game.rules.deck import Deck
from game.rules.flaws import flaws
from game.session.editor.workshop import (
    BLANK,
    DeckData,
    Workshop,
    canvas_for,
    empty_deck,
    fields_of,
    grown,
    painted,
    shape_of,
    trimmed,
)
from game.session.storage import own_decks
from ui.app import App
from ui.commands import Command
from ui.commands import editor as commands
from ui.commands.general import Go, LeaveField
from ui.commands.table import Redo, Undo
from ui.drawing.cards import named_picture
from ui.drawing.markup import Html
from ui.scenes import EditorParts, EditorScene
from ui.scenes.decks import flaw_texts, warnings
from ui.scenes.editor.card import PLAIN, card_foot, card_form, card_preview
from ui.scenes.editor.deck import deck_foot, deck_form, deck_preview
from ui.scenes.editor.fields import Fields, field_id, heading
from ui.scenes.sharing import share_sheet
from ui.screens import Screen
from ui.text.cards import card_name
from ui.text.errors import error_text

LEAST_CANVAS = 4


class EditorScreen(Screen):
    def __init__(self, app: App, workshop: Workshop) -> None:
        super().__init__(app)
        self.workshop = workshop
        self._typed_in = ""

    @abstractmethod
    def set_field(self, field: str, held: str) -> None: ...

    def begin(self) -> None:
        pass

    def page(
        self, title: str, form: Fields, foot: Html, faults: list[str], preview: Html = "", results: Html = ""
    ) -> EditorScene:
        say, workshop = self.app.say, self.workshop
        faults = [say("editor.not_stored")] * (not workshop.is_stored) + faults
        head = heading(say, title, workshop.can_undo, workshop.can_redo)
        parts = EditorParts(head, preview, warnings(faults), form.html, results, foot)
        return EditorScene(id(self), parts, form.values, self._typed_in)

    def handle(self, command: Command) -> None:
        self._typed_in = self._typed_in * (not isinstance(command, LeaveField | Undo | Redo | commands.Nudge))
        match command:
            case commands.SetField(field, held):
                self._typed_in = field_id(field)
                self.set_field(field, held)
            case commands.Nudge(field, by):
                self.set_field(field, str(max(int(self.scene().values[field_id(field)]) + by, 0)))
            case Undo() if self.workshop.can_undo:
                self.workshop.undo()
                self.wound()
            case Redo() if self.workshop.can_redo:
                self.workshop.redo()
                self.wound()
            case commands.LeavePage():
                self.go_back()

    @abstractmethod
    def scene(self) -> EditorScene: ...

    def wound(self) -> None:
        """The deck has been changed by undo or redo."""

    def go_back(self) -> None:
        self.app.show(DeckScreen(self.app, self.workshop))


class DeckScreen(EditorScreen):
    def scene(self) -> EditorScene:
        say, deck = self.app.say, self.workshop.deck
        faults = flaw_texts(say, deck) if deck.cards else [say("editor.begin")]
        return self.page(say("page.deck"), deck_form(say, deck), deck_foot(say), faults, deck_preview(say, deck))

    def set_field(self, field: str, held: str) -> None:
        if field == "name":
            self.workshop.rename_deck(held)
        elif held.strip().isdecimal():
            self.workshop.set_number(field, int(held))

    def handle(self, command: Command) -> None:
        app, workshop = self.app, self.workshop
        match command:
            case commands.OpenCard(place):
                app.show(CardScreen(app, workshop, place))
            case commands.AddCard():
                app.show(CardScreen(app, workshop, workshop.add_card(app.say("editor.new_card"))))
            case commands.OpenTryout() | commands.DownloadDeck() | commands.ShareDeck() | commands.PlayWithDeck():
                self._use(command)
            case _:
                super().handle(command)

    def go_back(self) -> None:
        self.app.handle(Go("start"))

    def _use(self, command: Command) -> None:
        app, workshop, say = self.app, self.workshop, self.app.say
        if not workshop.cards:
            raise BadFile(Problem.NO_CARDS)
        if isinstance(command, commands.OpenTryout):
            from ui.screens.tryout import TryoutScreen

            app.show(TryoutScreen(app, workshop))
        elif isinstance(command, commands.DownloadDeck):
            name = "-".join(re.findall(r"\w+", workshop.deck.name))[:60]
            app.device.download(deck_toml(workshop.data), name or "deck", "toml")
        elif isinstance(command, commands.ShareDeck):
            fragment = link.pack(json.dumps(workshop.data, separators=TIGHT, ensure_ascii=False), "deck")
            app.dialog = share_sheet(
                say, say("page.share"), say("editor.link_note"), f"{app.device.address()}#{fragment}"
            )
        else:
            workshop.keep()
            own_decks.choose(app.device.store, workshop.key)
            self.go_back()


class CardScreen(EditorScreen):
    def __init__(self, app: App, workshop: Workshop, place: int) -> None:
        super().__init__(app, workshop)
        self._place = place
        self._kinds = len(workshop.cards)
        self._brush = PLAIN
        self._stretch_canvas()

    def scene(self) -> EditorScene:
        say, deck, fields = self.app.say, self.workshop.deck, self.workshop.fields_at(self._place)
        card = self.workshop.card_at(self._place)
        faults = [error_text(say, flaw) for flaw in flaws(deck) if flaw.details.get("card") is card]
        faults += [say("editor.no_cell")] * bool(card.shape and trimmed(self._canvas) == [BLANK])
        form = card_form(say, card, fields_of(fields), self._canvas, self._brush)
        return self.page(card_name(say, card), form, card_foot(say), faults, card_preview(say, card, fields))

    def set_field(self, field: str, held: str) -> None:
        workshop, place = self.workshop, self._place
        if field == "brush":
            self._brush = held
        elif field == "name":
            workshop.rename_card(place, held, named_picture(workshop.card_at(place)))
        elif field in ("count", "cost", "steps", "leg_up"):
            if held.strip().isdecimal():
                workshop.set_number(field, int(held), place)
        else:
            workshop.set_field(place, field, bool(held) if field in ("pulled_up", "from_behind", "trap") else held)
        if field == "kind":
            self.wound()

    def handle(self, command: Command) -> None:
        app, workshop, place = self.app, self.workshop, self._place
        match command:
            case commands.Paint(column, line):
                self._paint(column, line)
            case commands.CopyCard():
                card = workshop.card_at(place)
                name = app.say("editor.copy_of", name=card_name(app.say, card))
                like = workshop.fields_at(place) | {"picture": named_picture(card) or ""}
                app.show(CardScreen(app, workshop, workshop.add_card(name, like, place + 1)))
            case commands.RemoveCard():
                workshop.remove_card(place)
                self.go_back()
            case _:
                super().handle(command)

    def wound(self) -> None:
        if len(self.workshop.cards) != self._kinds:
            self.go_back()
        else:
            self._stretch_canvas()

    def _stretch_canvas(self) -> None:
        fields = self.workshop.fields_at(self._place)
        self._canvas = canvas_for(shape_of(fields), LEAST_CANVAS)
        self._brush = self._brush if fields["kind"] == "path" else PLAIN

    def _paint(self, column: int, line: int) -> None:
        """An empty canvas is only on the screen: the card keeps its last cell until another is painted."""
        self._canvas = grown(painted(self._canvas, column, line, self._brush))
        if (shape := trimmed(self._canvas)) != [BLANK]:
            self.workshop.set_field(self._place, "shape", shape)


def edit(app: App, key: str, deck: Deck) -> DeckScreen:
    return DeckScreen(app, Workshop(app.device.store, key, cast(DeckData, deck.data)))


def opened(app: App, shipped: str) -> DeckScreen:
    data = {**shipped_deck(shipped).data, "name": app.say(f"editor.my_{shipped}")} if shipped else empty_deck()
    return edit(app, own_decks.new_key(), Deck(data))
