"""A game in progress at one device. It never waits for anybody: it says who must decide, and is brought the answer.

It keeps the true state to itself, and hands out only views, and events as a seat saw them.
"""

from game.errors import GameError
from game.formats.record import Level, Record, Table
from game.rules.events import Events
from game.rules.legal import legal_moves
from game.rules.moves import END, NOBODY, PASS, Move, Seat
from game.rules.play import after
from game.rules.refusals import checked_move, why_illegal
from game.rules.state import Result, State, replaced
from game.rules.view import View, event_for, view_of
from game.session.table.history import History


class Session:
    def __init__(
        self, record: Record, up_to_bad_move: bool = False, here: tuple[Seat, ...] | None = None, sealed: int = 0
    ) -> None:
        self._record = record
        self.here = here  # the seats that are played at this device, if any are away
        self.sealed = sealed  # the moves that another device has seen
        self.table: Table = record.table
        self._history = history = History(record.first_state())
        self.ruleset = history.state.ruleset
        self.holder: Seat = NOBODY  # who has said that the device is in their hands
        try:
            for move, events, state in record.replay(history.state):
                self._add(move, events, state, is_automatic=move == self._only_answer() or self.turn_is_spent)
        except GameError:
            if not up_to_bad_move:
                raise
        if history.steps and history.steps[-1].seat != self.to_act:
            history.seal()  # The next player may have looked already.
        history.seal(sealed)
        if len(self.people) == 1:
            self.holder = self.people[0]
        self._answer_the_obvious()

    @property
    def record(self) -> Record:
        return self._record._replace(table=self.table, moves=tuple([step.written for step in self._history.steps]))

    @property
    def moves_made(self) -> int:
        return len(self._history.steps)

    @property
    def to_act(self) -> Seat:
        return self._history.state.to_act

    @property
    def result(self) -> Result | None:
        return self._history.state.result

    @property
    def people(self) -> list[Seat]:
        """At this device."""
        return [seat for seat, player in enumerate(self.table.players) if not (player.bot or self.is_away(seat))]

    def is_away(self, seat: Seat) -> bool:
        return self.here is not None and seat not in (NOBODY, *self.here) and not self.table.players[seat].bot

    @property
    def hides_hands(self) -> bool:
        return self.ruleset.mode == "race" and not self.table.open_hands

    @property
    def uses_curtains(self) -> bool:
        return self.hides_hands and len(self.people) > 1

    @property
    def pending_bot(self) -> Level | None:
        return None if self.result is not None else self.table.players[self.to_act].bot

    @property
    def is_curtained(self) -> bool:
        return self.may_peek and not self.is_away(self.to_act)

    @property
    def may_peek(self) -> bool:
        """Whether no hand is on show, and so anybody here may ask for their own."""
        return self.hides_hands and self.holder == NOBODY and self.result is None and not self.pending_bot

    @property
    def viewer(self) -> Seat:
        """Whose hand is on show."""
        if self.result is not None:
            return NOBODY
        return self.holder if self.hides_hands else self.to_act

    @property
    def may_move(self) -> bool:
        return self.viewer == self.to_act and self.to_act in self.people

    @property
    def may_take_blow(self) -> bool:
        """With quick interrupts, a victim may pass without lifting the curtain."""
        return self.table.quick_interrupts and self.is_curtained and self._history.state.question == "interrupt"

    def view(self, after_moves: int | None = None) -> View:
        state = self._history.state_after(self.moves_made if after_moves is None else after_moves)
        return view_of(state, self.viewer, self.table.open_hands)

    def open_view(self, after_moves: int) -> View:
        """With every hand, which only a game that is over may show."""
        assert self.result is not None
        return view_of(self._history.state_after(after_moves), NOBODY, open_hands=True)

    def events(self, move_number: int, reader: Seat | None) -> Events:
        """What a move, counted from 0, made happen, as the reader saw it. Once the game is over, None sees all."""
        events = self._history.steps[move_number].events
        if not self.hides_hands or (reader is None and self.result is not None):
            return events
        return [event_for(event, NOBODY if reader is None else reader) for event in events]

    def news_from(self, reader: Seat) -> int:
        """The reader's last action: they know what came before it. With open hands, people read together."""
        history = self._history
        for number in reversed(range(self.moves_made)):
            if self.is_own_move(number, reader) and history.state_after(number).question in ("action", "start"):
                return number
        return 0

    def is_own_move(self, move_number: int, reader: Seat) -> bool:
        step = self._history.steps[move_number]
        is_shared = reader == NOBODY or not self.hides_hands
        return not step.is_automatic and (step.seat in self.people if is_shared else step.seat == reader)

    def legal_moves(self) -> list[Move]:
        """What the person with the device may do. A cell can be chosen without lifting the curtain."""
        is_public = self.is_curtained and self._history.state.question in ("start", "stop")
        return legal_moves(self._history.state) if self.may_move or is_public else []

    @property
    def turn_is_spent(self) -> bool:
        """Whether it may end by itself: not if its player has a new card to look at, or has just undone its end."""
        history = self._history
        is_wanted = self.table.auto_end and not (self.pending_bot or history.can_redo)
        return is_wanted and legal_moves(history.state) == [END] and not history.has_cards_to_read

    def end_spent_turn(self) -> None:
        """Undo then takes back the move before it too."""
        self._make(END, is_automatic=True)
        self._answer_the_obvious()

    def read(self, text: str) -> Move:
        return checked_move(text, self._history.state)

    def play(self, move: Move) -> None:
        """Make the move of the seat to act, and the obvious answers that follow. `move_on` comes once it is shown."""
        if move not in legal_moves(self._history.state):
            raise why_illegal(self._history.state, move)
        self._make(move, is_automatic=False)
        self._answer_the_obvious()

    def move_on(self) -> None:
        """Drop the curtain, if the device must change hands."""
        awaits_bot = self.pending_bot and self._history.state.turn == self.holder and self.holder in self.people
        if not (self.may_move or awaits_bot):
            self.cover()

    def cover(self) -> None:
        if self.holder != NOBODY and (self.uses_curtains or self.holder not in self.people):
            self.holder = NOBODY

    def reveal(self, seat: Seat) -> None:
        """Somebody says who they are: the seat to act, or another that only wants to look at its hand."""
        self.holder = seat
        if seat == self.to_act != self._history.last_decider:
            self._history.seal()

    def hand_over(self, seat: Seat, level: Level | None) -> None:
        players = self.table.players
        self.table = self.table._replace(players=replaced(players, seat, players[seat]._replace(bot=level)))
        self._history.seal()
        self._history.forget_undone()
        self._answer_the_obvious()
        self.move_on()

    def mark_away(self, seat: Seat, is_away: bool = True) -> None:
        """A seat whose player is away is played by links."""
        here = set(self.people if self.here is None else self.here)
        self.here = tuple(sorted(here - {seat} if is_away else here | {seat}))
        self.table = self.table._replace(apart=True, ask_who_can=True)
        self.hand_over(seat, None)
        if len(self.people) == 1:
            self.holder = self.people[0]

    def seal(self) -> None:
        """The moves so far are being sent."""
        self.sealed = self.moves_made
        self._history.seal()
        self._history.forget_undone()

    @property
    def can_undo(self) -> bool:
        """Not for somebody who has only borrowed the device to look at their hand."""
        is_entitled = self.may_move or self.is_curtained or self.viewer == self._history.state.turn
        is_entitled |= self.is_away(self.to_act) and self.viewer in (NOBODY, self.to_act, self._history.last_decider)
        return is_entitled and self._history.can_undo

    @property
    def can_redo(self) -> bool:
        return self.may_move and self._history.can_redo

    def undo(self) -> None:
        self._history.undo()
        self.move_on()

    def redo(self) -> None:
        self._history.redo()

    def _answer_the_obvious(self) -> None:
        while move := self._only_answer():
            self._make(move, is_automatic=True)

    def _only_answer(self) -> Move | None:
        """To skip a lone `pass` tells a little of a hand (D18), so it takes a table that does not mind."""
        state = self._history.state
        if state.question in ("action", "over"):
            return None
        moves = legal_moves(state)
        if len(moves) > 1 or (moves == [PASS] and self.hides_hands and self._is_watched()):
            return None
        return moves[0]

    def _is_watched(self) -> bool:
        """Whether a person other than the seat to act would notice that it was not asked, and mind."""
        return not self.table.ask_who_can and any(seat != self.to_act for seat in self.people)

    def _make(self, move: Move, is_automatic: bool) -> None:
        events: Events = []
        self._add(move, events, after(self._history.state, move, events), is_automatic)

    def _add(self, move: Move, events: Events, state: State, is_automatic: bool) -> None:
        is_bots = bool(self.pending_bot) and not is_automatic
        self._history.add(move, events, state, is_automatic)
        # Or a blow could be tried, to learn whether its victim has an answer, and then taken back.
        has_told = self.table.ask_who_can and self.hides_hands and state.question == "interrupt"
        if is_bots or has_told:
            self._history.seal()
