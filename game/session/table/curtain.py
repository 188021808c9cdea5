"""Whose hand may be on the screen. The curtain covers every hand until somebody says who they are."""

from game.rules.moves import NOBODY, Seat
from game.rules.state import State
from game.session.table.history import History
from game.session.table.seats import Seats


class Curtain:
    def __init__(self, history: History, seats: Seats) -> None:
        self._history = history
        self._seats = seats
        self.holder: Seat = seats.people[0] if len(seats.people) == 1 else NOBODY  # who has the device in their hands
        self.last_holder: Seat = NOBODY
        self.meets_stranger = False  # Anybody may have opened the link, so nothing happens until they say who they are.

    @property
    def is_used(self) -> bool:
        """Whether it comes down whenever the device is passed."""
        return self._seats.pass_device

    @property
    def is_down(self) -> bool:
        """Whether the game goes on with no hand on show, so that everybody may look at the screen."""
        hides_all = self._seats.hide_hands and self.holder == NOBODY
        return (hides_all or self.meets_stranger) and self._history.state.result is None

    @property
    def can_be_lifted(self) -> bool:
        return self.is_down and (self.meets_stranger or not self._seats.pending_bot)

    @property
    def awaits_mover(self) -> bool:
        """Whether somebody at this device must decide, and has yet to ask for their hand."""
        return self.is_down and not self.meets_stranger and self._history.state.to_act in self._seats.people

    @property
    def viewer(self) -> Seat:
        """Whose hand is on show."""
        state = self._history.state
        if state.result is not None or self.meets_stranger:
            return NOBODY
        return self.holder if self._seats.hide_hands else state.to_act

    @property
    def shows_mover(self) -> bool:
        """Whether the hand on show is that of somebody here who must decide."""
        return self.viewer == self._history.state.to_act and self.viewer in self._seats.people

    def lift(self, seat: Seat) -> None:
        """Lift the curtain for somebody who says who they are.

        That is the seat to act, or another that only wants to look at its hand.
        """
        self.holder = self.last_holder = seat
        self.meets_stranger = False
        if seat == self._history.state.to_act and seat != self._history.last_decider:
            self._history.seal()

    def lower(self) -> None:
        if self.is_used or self.holder not in self._seats.people:
            self.holder = NOBODY

    def follow(self, before: State) -> None:
        """Come down if the turn or the question has passed on. Everybody looks at the screen when a turn ends."""
        turn, seats = self._history.state.turn, self._seats
        awaits_bot = seats.pending_bot and turn == self.holder and self.holder in seats.people
        if turn != before.turn or not (self.shows_mover or awaits_bot):
            self.lower()
