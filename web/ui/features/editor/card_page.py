"""The editor's page of one card."""

from functools import partial

from game.rules.cards import named_picture
from game.rules.flaws import flaws
from game.session.editor.canvas import BLANK, PLAIN, canvas_for, grown, painted, trimmed
from game.session.editor.drafts import fields_of, shape_of
from game.session.editor.workshop import Spot, Workshop
from ui.board.cards import picture_of
from ui.core.commands import Command
from ui.core.context import Context
from ui.core.effects import Effects, OpenScreen
from ui.features.editor.card_view import card_foot, card_form, card_preview
from ui.features.editor.commands import CopyCard, Paint, RemoveCard
from ui.features.editor.page import EditorPage
from ui.features.editor.scene import EditorScene
from ui.words.cards import card_name
from ui.words.errors import error_text

LEAST_CANVAS = 4
_NUMBERS = ("count", "cost", "steps", "leg_up", "reach")
_SWITCHES = ("trims", "pulled_up", "from_behind", "late", "trap")


class CardPage(EditorPage):
    place: int

    def __init__(self, context: Context, workshop: Workshop, parent: EditorPage | None, place: int) -> None:
        super().__init__(context, workshop, parent)
        self.place = place
        self._brush = PLAIN
        self._fit_canvas()

    def view(self) -> EditorScene:
        say, deck, fields = self.context.say, self.workshop.deck, self.workshop.fields_at(self.place)
        card = self.workshop.card_at(self.place)
        faults = [error_text(say, flaw) for flaw in flaws(deck) if flaw.details.get("card") is card]
        if card.shape and trimmed(self._canvas) == [BLANK]:
            faults.append(say("editor.no_cell"))
        form = card_form(say, card, fields_of(fields), self._canvas, self._brush)
        return self.framed(card_name(say, card), form, card_foot(say), faults, card_preview(say, card, fields))

    def set_field(self, field: str, held: str) -> Effects:
        workshop, place = self.workshop, self.place
        if field == "brush":
            self._brush = held
        elif field == "name":
            workshop.set_field(place, field, held, shown_for=partial(card_name, self.context.say))
        elif field == "picture":
            workshop.set_field(place, field, held, shown_for=picture_of)
        elif field in _NUMBERS:
            if held.strip().isdecimal():
                workshop.set_number(field, int(held), place)
        else:
            workshop.set_field(place, field, bool(held) if field in _SWITCHES else held)
        if field == "kind":
            self._fit_canvas()
        return []

    def press(self, command: Command) -> Effects:
        workshop, place, say = self.workshop, self.place, self.context.say
        match command:
            case Paint(column, line):
                self._paint(column, line)
                return []
            case CopyCard():
                card = workshop.card_at(place)
                like = workshop.fields_at(place) | {"picture": card.picture or named_picture(card.id, card.kind) or ""}
                copy = workshop.add_card(say("editor.copy_of", name=card_name(say, card)), like, place + 1)
                return [OpenScreen(CardPage(self.context, workshop, self.parent, copy))]
            case RemoveCard():
                workshop.remove_card(place)
                return [self.way_back]
        return []

    def show_change(self, spot: Spot) -> Effects:
        if spot.place != self.place:
            return super().show_change(spot)
        self.changed_field = spot.field
        self._fit_canvas()
        return []

    def _fit_canvas(self) -> None:
        fields = self.workshop.fields_at(self.place)
        self._canvas = canvas_for(shape_of(fields), LEAST_CANVAS)
        if fields["kind"] != "path":  # Only a path can have arrows.
            self._brush = PLAIN

    def _paint(self, column: int, line: int) -> None:
        """Paint a cell. An empty canvas is only on the screen: the card keeps its last cell until it has another."""
        self._canvas = grown(painted(self._canvas, column, line, self._brush))
        if (shape := trimmed(self._canvas)) != [BLANK]:
            self.workshop.set_field(self.place, "shape", shape)
