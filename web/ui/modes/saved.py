"""Which mode a saved game is played in. Its record says."""

from game.session.modes.counting import deal_of_day
from game.session.storage.saves import Save
from game.session.storage.slot import Slot
from game.session.table.session import Session
from ui.context import Context
from ui.effects import Effects
from ui.modes.daily import DAILY
from ui.modes.free_play import FREE_PLAY
from ui.table.mode import PlayMode
from ui.table.screen import sit_down


def mode_of(session: Session, context: Context) -> PlayMode:
    if session.record.climb:
        from game.session.modes.expedition import climb_in
        from ui.modes.expedition import climb_mode

        if climb := climb_in(session.record):
            return climb_mode(climb, context.store)
    return DAILY if deal_of_day(session.record) else FREE_PLAY


def sit_down_to_saved(context: Context, session: Session, save: Save | None) -> Effects:
    slot = Slot(context.store, save) if save else Slot.new(context.store, session.record.id)
    return sit_down(context, mode_of(session, context), session, slot)
