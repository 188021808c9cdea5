"""The editor's page on which a deck's cliff is painted."""

from game.decks.cliffs import lines_on_offer
from game.rules.terrain import LEDGE
from game.session.editor.workshop import Spot, Workshop
from ui.core.commands import Command
from ui.core.context import Context
from ui.core.effects import Effects
from ui.features.editor.cliff_view import cliff_foot, cliff_form
from ui.features.editor.commands import CopyCliff, Paint
from ui.features.editor.flaws import flaw_texts
from ui.features.editor.page import EditorPage
from ui.features.editor.scene import EditorScene

CLIFF_FIELDS = ("cliff", "columns", "rows")


class CliffPage(EditorPage):
    def __init__(self, context: Context, workshop: Workshop, parent: EditorPage) -> None:
        super().__init__(context, workshop, parent)
        self._brush = LEDGE

    def view(self) -> EditorScene:
        say, workshop = self.context.say, self.workshop
        form = cliff_form(say, workshop.cliff_lines, self._brush, workshop.sizes_differ)
        faults = flaw_texts(say, workshop.deck) if workshop.cards else []
        return self.framed(say("editor.cliff"), form, cliff_foot(say), faults)

    def set_field(self, field: str, held: str) -> Effects:
        if field == "brush":
            self._brush = held
        elif held.strip().isdecimal():
            self.workshop.set_number(field, int(held))
        return []

    def press(self, command: Command) -> Effects:
        match command:
            case Paint(column, line):
                self.workshop.paint_cliff(column, line, self._brush)
            case CopyCliff(name):
                self.workshop.set_cliff(list(lines_on_offer(name)))
                self.changed_field = "cliff"  # On a phone it is out of sight, above the list.
        return []

    def show_change(self, spot: Spot) -> Effects:
        if spot.place is not None or spot.field not in CLIFF_FIELDS:
            return super().show_change(spot)
        if spot.field != "cliff":  # The painting is in sight already, and must not move under the finger.
            self.changed_field = spot.field
        return []
