"""The table as a screen, and the way to it."""

from game.session.jobs.review import Review
from game.session.storage.slot import Slot
from game.session.table.session import Session
from ui.commands import Command
from ui.commands.review import ShowReview, Wind
from ui.context import Context
from ui.effects import Effects, KeepStorage, OpenScreen, SaveGame, Write
from ui.scenes import TableScene
from ui.table.mode import PlayMode
from ui.table.model import Model
from ui.table.update import begin, update
from ui.table.view import view


class TableScreen:
    has_game = True

    def __init__(self, model: Model) -> None:
        self.model = model
        self._review: Review | None = None  # It is kept, so that a second look need not work it out again.

    @property
    def keeps_awake(self) -> bool:
        return not self.model.is_over

    def begin(self) -> Effects:
        return begin(self.model)

    def update(self, command: Command) -> Effects:
        model = self.model
        if isinstance(command, ShowReview | Wind) and model.is_over and model.mode.layout == "game":
            from ui.screens.review import ReviewScreen

            self._review = self._review or Review(model.session.moves_made)
            return [OpenScreen(ReviewScreen(model.context, model.session, self._review, self, sit_down)), command]
        return update(model, command)

    def view(self) -> TableScene:
        return view(self.model)


def sit_down(
    context: Context, mode: PlayMode, session: Session, slot: Slot | None = None, saves_at_once: bool = True
) -> Effects:
    """Open the table. With a slot, the game is saved there at each move, and unless it is only looked at, now."""
    opening = OpenScreen(TableScreen(Model(context, mode, session, slot)))
    if not slot:
        return [opening]
    if slot.is_new and saves_at_once:
        return [opening, SaveGame(slot, session), KeepStorage()]
    return [opening, Write(slot.note_shown), KeepStorage()]
