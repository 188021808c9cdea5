"""What the editor's pages share: the fields, undo and redo, and the frame round them."""

from abc import ABC, abstractmethod

from game.session.editor.workshop import Spot, Workshop
from ui.core.commands import Command
from ui.core.common import Back, LeaveField, Redo, Undo
from ui.core.context import Context
from ui.core.effects import Effect, Effects, OpenScreen
from ui.core.html import NOTHING, Html
from ui.core.routes import ToStart
from ui.features.editor.commands import LeavePage, Nudge, SetField
from ui.features.editor.fields import Fields, field_id, heading
from ui.features.editor.flaws import warnings
from ui.features.editor.scene import EditorParts, EditorScene
from ui.words.decks import deck_names


class EditorPage(ABC):
    has_game = False
    keeps_awake = False
    place: int | None = None  # in the deck, of the card that the page is about

    def __init__(self, context: Context, workshop: Workshop, parent: "EditorPage | None" = None) -> None:
        self.context = context
        self.workshop = workshop
        self.parent = parent
        self.way_back: Effect = OpenScreen(parent) if parent else ToStart()
        self.changed_field = ""  # It is brought into sight, as after an undo. The next command clears it.
        self._typed_in = ""
        self._name_of_copy = ""  # under which the deck is kept, if another tab has changed the original

    @abstractmethod
    def view(self) -> EditorScene: ...

    @staticmethod
    def drawer() -> type:
        from ui.features.editor.drawer import EditorDrawer

        return EditorDrawer

    @abstractmethod
    def set_field(self, field: str, held: str) -> Effects: ...

    def show_change(self, spot: Spot) -> Effects:
        """Bring what undo or redo has changed into sight, on whichever page it is."""
        return self.parent.show_change(spot) if self.parent else []

    def begin(self) -> Effects:
        self._typed_in = ""
        self._note_if_copy()
        return []

    @abstractmethod
    def press(self, command: Command) -> Effects:
        """Act on a command that is this page's own."""

    def update(self, command: Command) -> Effects:
        effects = self._act_on(command)
        self._note_if_copy()
        return effects

    def _note_if_copy(self) -> None:
        if self.workshop.is_copy:
            names = deck_names(self.context.say, self.context.store)
            self._name_of_copy = names.get(self.workshop.key, self.workshop.deck.name)

    def _act_on(self, command: Command) -> Effects:
        self.changed_field = ""
        if isinstance(command, LeaveField | Undo | Redo | Nudge):
            self._typed_in = ""
        match command:
            case SetField(field, held):
                self._typed_in = field_id(field)
                return self.set_field(field, held)
            case Nudge(field, by):
                self.workshop.set_number(field, self.workshop.number(field, self.place) + by, self.place)
            case Undo() if self.workshop.can_undo:
                return self.show_change(self.workshop.undo())
            case Redo() if self.workshop.can_redo:
                return self.show_change(self.workshop.redo())
            case LeavePage() | Back():
                return [self.way_back]
            case _:
                return self.press(command)
        return []

    def framed(
        self, title: str, form: Fields, foot: Html, faults: list[str], preview: Html = NOTHING, results: Html = NOTHING
    ) -> EditorScene:
        say, workshop = self.context.say, self.workshop
        if workshop.is_copy:
            faults = [say("editor.kept_apart", name=self._name_of_copy), *faults]
        head = heading(say, title, workshop.can_undo, workshop.can_redo)
        parts = EditorParts(head, preview, warnings(faults), form.html, results, foot)
        in_view = field_id(self.changed_field) if self.changed_field else ""
        return EditorScene(id(self), parts, form.values, self._typed_in, in_view)
