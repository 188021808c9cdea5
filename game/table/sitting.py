"""A game in progress at one device. It never waits for anybody: it says who must decide, and is brought the answer."""

from typing import Literal, NamedTuple

from game.errors import GameError
from game.formats.record import Level, Record, Table
from game.rules.events import Drew, Event, Events, Handled, Stole
from game.rules.legal import legal_moves
from game.rules.moves import NOBODY, PASS, Move, Seat
from game.rules.notation import write_move
from game.rules.play import after
from game.rules.refusals import checked_move, why_illegal
from game.rules.state import State, replaced
from game.rules.view import View, event_for, view_of

Screen = Literal["curtain", "table", "over"]


class Step(NamedTuple):
    seat: Seat
    move: Move
    written: str
    events: Events
    state: State  # after the move
    is_automatic: bool


class Sitting:
    is_lesson = False  # A lesson has no hints, no change of players and no ending of its own.

    def __init__(self, record: Record, up_to_bad_move: bool = False) -> None:
        self._record = record
        self.table: Table = record.table
        self.first_state = record.first_state()
        self.steps: list[Step] = []
        self._undone: list[list[Step]] = []
        self._floor = 0  # undo leaves this many steps
        self._seen = [0] * len(self.table.players)
        self.holder: Seat = NOBODY  # who has said that the device is in their hands
        try:
            for move, events, state in record.replay(self.first_state):
                self._append(move, events, state, is_automatic=move == self._only_answer())
        except GameError:
            if not up_to_bad_move:
                raise
        for index, step in enumerate(self.steps, 1):
            self._seen[step.seat] = index
        if self.steps and self.steps[-1].seat != self.state.to_act:
            self._floor = len(self.steps)  # The next player may have looked already.
        if len(self.people) == 1:
            self.holder = self.people[0]
        self._answer_the_obvious()

    @property
    def state(self) -> State:
        return self.steps[-1].state if self.steps else self.first_state

    @property
    def record(self) -> Record:
        return self._record._replace(table=self.table, moves=tuple([step.written for step in self.steps]))

    @property
    def people(self) -> list[Seat]:
        return [seat for seat, player in enumerate(self.table.players) if not player.bot]

    @property
    def hides_hands(self) -> bool:
        return self.first_state.ruleset.mode == "race" and not self.table.open_hands

    @property
    def uses_curtains(self) -> bool:
        return self.hides_hands and len(self.people) > 1

    @property
    def pending_bot(self) -> Level | None:
        return None if self.state.result is not None else self.table.players[self.state.to_act].bot

    @property
    def screen(self) -> Screen:
        if self.state.result is not None:
            return "over"
        return "curtain" if self.hides_hands and self.holder == NOBODY and not self.pending_bot else "table"

    @property
    def viewer(self) -> Seat:
        """Whose hand is on show."""
        if self.state.result is not None:
            return NOBODY
        return self.holder if self.hides_hands else self.state.to_act

    @property
    def may_move(self) -> bool:
        return self.screen == "table" and self.viewer == self.state.to_act and not self.pending_bot

    @property
    def may_take_blow(self) -> bool:
        """With quick interrupts, a victim may pass without lifting the curtain."""
        return self.table.quick_interrupts and self.screen == "curtain" and self.state.question == "interrupt"

    def view(self, state: State | None = None) -> View:
        return view_of(state or self.state, self.viewer, self.table.open_hands)

    def as_seen(self, event: Event, seat: Seat) -> Event:
        return event_for(event, seat) if self.hides_hands else event

    def moves(self) -> list[Move]:
        """What the person with the device may do."""
        return legal_moves(self.state) if self.may_move else []

    def read(self, text: str) -> Move:
        return checked_move(text, self.state)

    def play(self, move: Move) -> list[Step]:
        """Make the move of the seat to act, and the obvious answers that follow. `move_on` comes once it is shown."""
        if move not in legal_moves(self.state):
            raise why_illegal(self.state, move)
        before = len(self.steps)
        self._undone.clear()
        self._make(move, is_automatic=False)
        self._answer_the_obvious()
        return self.steps[before:]

    def move_on(self) -> None:
        """Drop the curtain, if the device must change hands."""
        state = self.state
        if self.holder != NOBODY and not self.pending_bot and state.to_act == self.holder:
            self._seen[self.holder] = len(self.steps)
        elif not (self.pending_bot and state.turn == self.holder and self.holder in self.people):
            self.cover()

    def cover(self) -> None:
        if self.holder != NOBODY and (self.uses_curtains or self.holder not in self.people):
            self._seen[self.holder] = len(self.steps)
            self.holder = NOBODY

    def reveal(self, seat: Seat) -> None:
        """Somebody says who they are: the seat to act, or another that only wants to look at its hand."""
        self.holder = seat
        last_mover = next((step.seat for step in reversed(self.steps) if not step.is_automatic), seat)
        if seat == self.state.to_act != last_mover:
            self._floor = len(self.steps)
            self._undone.clear()

    def unseen_from(self, seat: Seat) -> int:
        """The first step that the seat has not watched."""
        return min(self._seen[seat], len(self.steps))

    def hand_over(self, seat: Seat, level: Level | None) -> None:
        players = self.table.players
        self.table = self.table._replace(players=replaced(players, seat, players[seat]._replace(bot=level)))
        self._floor = len(self.steps)
        self._undone.clear()
        self._answer_the_obvious()
        self.move_on()

    @property
    def can_undo(self) -> bool:
        return self.state.result is None and any(not step.is_automatic for step in self.steps[self._floor :])

    @property
    def can_redo(self) -> bool:
        return bool(self._undone) and self.may_move

    def undo(self) -> None:
        start = max(index for index, step in enumerate(self.steps) if not step.is_automatic)
        self._undone.append(self.steps[start:])
        del self.steps[start:]
        self.move_on()

    def redo(self) -> list[Step]:
        steps = self._undone.pop()
        self.steps += steps
        return steps

    def _answer_the_obvious(self) -> None:
        while move := self._only_answer():
            self._make(move, is_automatic=True)

    def _only_answer(self) -> Move | None:
        """Ending a turn is always the player's own act; and to skip a lone `pass` would give a hand away (D18)."""
        if self.state.question in ("action", "over"):
            return None
        moves = legal_moves(self.state)
        if len(moves) > 1 or (moves == [PASS] and self.hides_hands and self._is_watched()):
            return None
        return moves[0]

    def _is_watched(self) -> bool:
        """Whether a person other than the seat to act would notice that it was not asked."""
        return any(seat != self.state.to_act for seat in self.people)

    def _make(self, move: Move, is_automatic: bool) -> None:
        events: Events = []
        self._append(move, events, after(self.state, move, events), is_automatic)

    def _append(self, move: Move, events: Events, state: State, is_automatic: bool) -> None:
        before = self.state
        seat = before.to_act
        if not is_automatic and any(step.seat != seat and not step.is_automatic for step in self.steps[self._floor :]):
            self._floor = len(self.steps)
        self.steps.append(Step(seat, move, write_move(move, state.cliff.grid), events, state, is_automatic))
        by_another = not is_automatic and (before.question != "start" and seat != before.turn)
        by_bot = not is_automatic and bool(self.table.players[seat].bot)
        if by_another or by_bot or any(map(_reveals, events)):
            self._floor = len(self.steps)


def _reveals(event: Event) -> bool:
    return isinstance(event, Drew | Stole) or (isinstance(event, Handled) and event.how == "drew_trap")
