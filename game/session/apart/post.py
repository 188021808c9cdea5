"""What has left this device of a game that is played apart. It is kept in the save, and is never sent."""

from typing import NamedTuple

from game.rules.moves import NOBODY, Seat
from game.session.table.session import Session


class Post(NamedTuple):
    sealed: int = 0  # how many moves may be on another device, and so cannot be undone
    sent: int | None = None  # how many moves the last link had, whether it went from here or came here
    came: bool = False  # The last link came here, so it was somebody else who sent it.

    def has_sent(self, session: Session) -> bool:
        """Whether the game as it stands has reached another device."""
        return self.sent == session.moves_made

    def needs_stand_in(self, session: Session) -> bool:
        """Whether somebody who is away is asked out of turn. This device answers for them, to spare two messages."""
        if not session.seats.is_away(session.to_act) or self.has_sent(session):
            return False
        view = session.view()
        return view.question != "start" and view.to_act != view.turn


def addressee(session: Session) -> Seat:
    """Whom a link is for: whoever must move. A result is for all who are away, so it is named only if that is one."""
    if not session.seats.here:
        return NOBODY
    if session.result is None:
        return session.seats.here[0] if session.seats.pending_bot else session.to_act
    away = list(filter(session.seats.is_away, range(len(session.table.players))))
    return away[0] if len(away) == 1 else NOBODY
