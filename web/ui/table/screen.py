"""The table as a screen, and the way to it."""

from game.session.storage.slot import Slot
from game.session.table.session import Session
from ui.core.commands import Command
from ui.core.context import Context
from ui.core.effects import Effects, KeepStorage, OpenScreen, SaveGame, Write
from ui.core.routes import SitDown, ToReview
from ui.table.commands import LookBack, StepThrough
from ui.table.mode import PlayMode
from ui.table.model import Model
from ui.table.scene import TableScene
from ui.table.update import begin, update
from ui.table.view import view


class TableScreen:
    has_game = True

    def __init__(self, model: Model) -> None:
        self.model = model

    @property
    def keeps_awake(self) -> bool:
        return not self.model.is_over

    def begin(self) -> Effects:
        return begin(self.model)

    def update(self, command: Command) -> Effects:
        model = self.model
        if isinstance(command, LookBack | StepThrough) and model.is_over and model.mode.layout == "game":
            return [ToReview(model.session, self, model.captions.look), command]
        return update(model, command)

    def view(self) -> TableScene:
        return view(self.model)

    @staticmethod
    def drawer() -> type:
        from ui.table.live.drawer import TableDrawer

        return TableDrawer


def sit_down(context: Context, mode: PlayMode, session: Session) -> Effects:
    """Open the table for a game that is not saved."""
    return [OpenScreen(TableScreen(Model(context, mode, session, slot=None)))]


def sit_down_to_saved(
    context: Context, mode: PlayMode, game: SitDown, kind: type[TableScreen] = TableScreen
) -> Effects:
    """Open the table for a game that is saved at each move, and unless it is only looked at, now."""
    session, slot = game.session, game.slot or Slot.new(context.store, game.session.record.id)
    keeping = SaveGame(slot, session) if slot.is_new and game.saves_at_once else Write(slot.note_shown)
    return [OpenScreen(kind(Model(context, mode, session, slot))), keeping, KeepStorage()]
