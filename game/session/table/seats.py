"""Who plays each seat of a game just now: a person at this device, a person who is away, or a bot."""

from typing import Literal

from game.rules.moves import NOBODY, Level, Seat, StandingChoice
from game.session.table.history import History

PlayedBy = Literal["person", "away"] | Level
AWAY: PlayedBy = "away"


class Seats:
    def __init__(self, history: History, here: tuple[Seat, ...] | None) -> None:
        self._history = history
        self.here = here  # the seats that belong to this device, if the game is played apart

    @property
    def people(self) -> list[Seat]:
        """The seats of those who are still playing at this device."""
        return [seat for seat in self.own if seat not in self._history.state.leavers]

    @property
    def own(self) -> list[Seat]:
        """The seats of the people at this device, with any who have given up."""
        players, leavers = self._history.table.players, self._history.state.leavers
        return [seat for seat, it in enumerate(players) if self.is_here(seat) and (seat in leavers or not it.bot)]

    def is_here(self, seat: Seat) -> bool:
        return self.here is None or seat in self.here

    def is_away(self, seat: Seat) -> bool:
        return seat != NOBODY and self.played_by(seat) == AWAY

    def played_by(self, seat: Seat) -> PlayedBy:
        return self._history.table.players[seat].bot or ("person" if self.is_here(seat) else AWAY)

    @property
    def pending_bot(self) -> Level | None:
        state = self._history.state
        return None if state.result is not None else self._history.table.players[state.to_act].bot

    @property
    def standing_choice(self) -> StandingChoice | None:
        """The choice that answers the blow which is now pending, or None if its player is asked.

        It answers for somebody who is away, and for somebody to whom the device would have to be passed.
        """
        state = self._history.state
        if state.question != "interrupt":
            return None
        choice = self._history.table.players[state.to_act].if_attacked
        if self.is_away(state.to_act):
            return None if state.to_act == state.turn else choice
        return choice if self.pass_device and state.to_act in self.people and choice != "asks" else None

    @property
    def pass_device(self) -> bool:
        """Whether several people share this device, and hide their hands from each other."""
        return self.hide_hands and len(self.people) > 1

    @property
    def hide_hands(self) -> bool:
        return self._history.state.ruleset.mode == "race" and not self._history.table.open_hands
