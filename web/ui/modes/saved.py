"""Which mode a saved game is played in. Its record says."""

from game.session.storage.saves import Slot
from game.session.table.session import Session
from ui.context import Context
from ui.effects import Effects
from ui.modes.daily import DAILY
from ui.modes.free_play import FREE_PLAY
from ui.table.screen import sit_down


def sit_down_to_saved(context: Context, session: Session, slot: Slot) -> Effects:
    return sit_down(context, DAILY if session.record.daily else FREE_PLAY, session, slot)
