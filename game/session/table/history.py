"""The moves of a game, and how far back they can be undone."""

from typing import NamedTuple

from game.formats.record import Table
from game.rules.events import Drew, Event, Events, HandedOver, Handled, Resigned, Stole
from game.rules.moves import NOBODY, PASS, Level, Move, Seat
from game.rules.notation import write_move
from game.rules.state import State, replaced

STAND_IN: Level = "normal"  # the bot that answers for somebody who is away, or climbs for one who has left a team


class Step(NamedTuple):
    seat: Seat
    move: Move
    written: str
    events: Events
    state: State  # after the move, like the table
    table: Table
    is_automatic: bool  # It was no decision of the seat to act: they had no choice, or it is a move of the table.


class History:
    def __init__(self, first_state: State, first_table: Table) -> None:
        self._first_state = first_state
        self._first_table = first_table
        self.steps: list[Step] = []
        self._undone: list[list[Step]] = []
        self._sealed = 0  # undo leaves this many steps

    @property
    def state(self) -> State:
        return self.state_after(len(self.steps))

    @property
    def table(self) -> Table:
        return self.steps[-1].table if self.steps else self._first_table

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
        table = _table_after(self.table, move, state)
        self.steps.append(Step(seat, move, write_move(move, state.cliff.grid), events, state, table, is_automatic))
        # Taking a hit is one tap on the open screen, which anybody might make by mistake, so it can be undone.
        is_out_of_turn = not is_automatic and before.question != "start" and seat != before.turn
        changes_players = any(isinstance(event, Resigned | HandedOver) for event in events)
        if (is_out_of_turn and move != PASS) or changes_players or any(map(turns_up_card, events)):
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


def _table_after(table: Table, move: Move, state: State) -> Table:
    if not (move.seating or (move.verb == "leave" and state.ruleset.mode == "coop")):
        return table
    player = table.players[move.seat]
    match move.seating:
        case None:
            player = player._replace(bot=STAND_IN)
        case "defends" | "keeps-cards" | "asks":
            player = player._replace(if_attacked=move.seating)
        case "person":
            player = player._replace(bot=None)
        case level:
            player = player._replace(bot=level)
    return table._replace(players=replaced(table.players, move.seat, player))


def turns_up_card(event: Event) -> bool:
    return isinstance(event, Drew | Stole) or (isinstance(event, Handled) and event.how in ("drew_trap", "washed_away"))
