"""What one device knows about a game that is played by links. It is kept in the save, and is never sent."""

from typing import NamedTuple

from game.rules.moves import Seat


class Apart(NamedTuple):
    here: tuple[Seat, ...]  # the seats that are played at this device
    # How many moves may be on another device, and so cannot be undone. It is None while the game has only been here.
    sealed: int | None = None
    sent: int | None = None  # how many moves the last link had, whether it went from here or came here
    is_guess: bool = False  # The player picked the seat, as their link named none, and may pick again.
