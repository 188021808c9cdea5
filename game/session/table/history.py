"""The moves of a game, and how far back they can be undone."""

from typing import NamedTuple

from game.rules.events import Drew, Event, Events, Handled, Stole
from game.rules.moves import NOBODY, PASS, Move, Seat
from game.rules.notation import write_move
from game.rules.state import State


class Step(NamedTuple):
    seat: Seat
    move: Move
    written: str
    events: Events
    state: State  # after the move
    is_automatic: bool  # The page made it for the player, who had no choice.


class History:
    def __init__(self, first_state: State) -> None:
        self._first_state = first_state
        self.steps: list[Step] = []
        self._undone: list[list[Step]] = []
        self._sealed = 0  # undo leaves this many steps

    @property
    def state(self) -> State:
        return self.state_after(len(self.steps))

    def state_after(self, moves: int) -> State:
        return self.steps[moves - 1].state if moves else self._first_state

    @property
    def last_decider(self) -> Seat:
        return next((step.seat for step in reversed(self.steps) if not step.is_automatic), NOBODY)

    @property
    def has_cards_to_read(self) -> bool:
        """Whether the last decision has brought somebody a card."""
        decided = max((index for index, step in enumerate(self.steps) if not step.is_automatic), default=0)
        return any(isinstance(event, Drew | Stole) for step in self.steps[decided:] for event in step.events)

    def add(self, move: Move, events: Events, state: State, is_automatic: bool) -> None:
        before = self.state
        seat = before.to_act
        if not is_automatic:
            self._undone.clear()
            if self.last_decider != seat:
                self.seal()
        self.steps.append(Step(seat, move, write_move(move, state.cliff.grid), events, state, is_automatic))
        # Taking a hit is one tap on the open screen, which anybody might make by mistake, so it can be undone.
        is_out_of_turn = not is_automatic and before.question != "start" and seat != before.turn
        if (is_out_of_turn and move != PASS) or any(map(turns_up_card, events)):
            self.seal()

    def seal(self, moves: int | None = None) -> None:
        """Put the moves so far, or only the first `moves` of them, beyond the reach of undo."""
        self._sealed = len(self.steps) if moves is None else max(self._sealed, min(moves, len(self.steps)))

    def forget_undone(self) -> None:
        self._undone.clear()

    @property
    def can_undo(self) -> bool:
        return self.state.result is None and any(not step.is_automatic for step in self.steps[self._sealed :])

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        start = max(index for index, step in enumerate(self.steps) if not step.is_automatic)
        self._undone.append(self.steps[start:])
        del self.steps[start:]

    def redo(self) -> None:
        self.steps += self._undone.pop()


def turns_up_card(event: Event) -> bool:
    return isinstance(event, Drew | Stole) or (isinstance(event, Handled) and event.how == "drew_trap")
