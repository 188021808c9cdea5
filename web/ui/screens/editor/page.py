"""What the editor's pages share: the fields, undo and redo, and the frame round them."""

from abc import ABC, abstractmethod

from game.session.editor.workshop import Workshop
from ui.commands import Command
from ui.commands.editor import LeaveField, LeavePage, Nudge, SetField
from ui.commands.general import Back
from ui.commands.table import Redo, Undo
from ui.context import Context
from ui.drawing.markup import Html
from ui.effects import Effect, Effects
from ui.scenes import EditorParts, EditorScene
from ui.scenes.decks import warnings
from ui.scenes.editor.fields import Fields, field_id, heading


class EditorPage(ABC):
    has_game = False
    keeps_awake = False
    place: int | None = None  # in the deck, of the card that the page is about

    def __init__(self, context: Context, workshop: Workshop, way_back: Effect) -> None:
        self.context = context
        self.workshop = workshop
        self.way_back = way_back
        self._typed_in = ""

    @abstractmethod
    def view(self) -> EditorScene: ...

    @abstractmethod
    def set_field(self, field: str, held: str) -> Effects: ...

    def after_undo(self) -> Effects:
        """Called when undo or redo has changed the deck."""
        return []

    def begin(self) -> Effects:
        self._typed_in = ""
        return []

    def update(self, command: Command) -> Effects:
        if isinstance(command, LeaveField | Undo | Redo | Nudge):
            self._typed_in = ""
        match command:
            case SetField(field, held):
                self._typed_in = field_id(field)
                return self.set_field(field, held)
            case Nudge(field, by):
                self.workshop.set_number(field, self.workshop.number(field, self.place) + by, self.place)
            case Undo() if self.workshop.can_undo:
                self.workshop.undo()
                return self.after_undo()
            case Redo() if self.workshop.can_redo:
                self.workshop.redo()
                return self.after_undo()
            case LeavePage() | Back():
                return [self.way_back]
        return []

    def framed(
        self, title: str, form: Fields, foot: Html, faults: list[str], preview: Html = "", results: Html = ""
    ) -> EditorScene:
        say, workshop = self.context.say, self.workshop
        if not workshop.is_stored:
            faults = [say("editor.not_stored"), *faults]
        head = heading(say, title, workshop.can_undo, workshop.can_redo)
        parts = EditorParts(head, preview, warnings(faults), form.html, results, foot)
        return EditorScene(id(self), parts, form.values, self._typed_in)
