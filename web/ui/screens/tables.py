"""Which screen a game that counts is played on."""

from game.session.storage.saves import Slot
from game.session.table.session import Session
from ui.app import App
from ui.screens.play import PlayScreen


def table_for(app: App, session: Session, slot: Slot, moves_seen: int | None = None) -> PlayScreen:
    """`moves_seen` is given for a game that has just come from outside."""
    screen: PlayScreen
    if session.record.daily:
        from ui.screens.daily import DailyScreen

        screen = DailyScreen(app, session, slot)
    elif session.here is not None:
        from ui.screens.apart import ApartScreen

        screen = ApartScreen(app, session, slot, moves_seen)
    else:
        screen = PlayScreen(app, session, slot)
    if slot.is_new or moves_seen is not None:
        screen.save()
    slot.note_shown()
    return screen
