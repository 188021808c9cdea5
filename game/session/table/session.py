"""A game in progress at one device. It never waits for anybody: it says who must decide, and is brought the answer.

It keeps the true state to itself, and hands out views, and events as a seat saw them. Its `record` is not so guarded:
that has the seed, and so gives away every card.
"""

from game.errors import GameError
from game.formats.record import Record, Table
from game.rules.events import Events
from game.rules.legal import legal_moves
from game.rules.moves import END, NOBODY, PASS, TABLE_VERBS, Move, Seat
from game.rules.play import after
from game.rules.refusals import checked, checked_move
from game.rules.state import Result, State
from game.rules.turns import turns_to_come
from game.rules.view import View, event_for, view_of
from game.session.table.curtain import Curtain
from game.session.table.defence import standing_answers
from game.session.table.history import History
from game.session.table.seats import PlayedBy, Seats

PUBLIC_QUESTIONS = ("start", "stop", "steer", "interrupt")


class Session:
    def __init__(self, record: Record, here: tuple[Seat, ...] | None = None, up_to_bad_move: bool = False) -> None:
        """Replay the record. `here` has this device's seats in a game that is played apart."""
        self._record = record._replace(to="")
        self._history = history = History(record.first_state(), record.table)
        self.ruleset = history.state.ruleset
        self.seats = Seats(history, here)
        try:
            for move, events, state in record.replay(history.state):
                was_obvious = move == self._only_answer()
                ended_by_itself = move == END and self.turn_is_spent
                self._add(move, events, state, is_automatic=was_obvious or ended_by_itself)
        except GameError:
            if not up_to_bad_move:
                raise
        if history.steps and history.steps[-1].seat != self.to_act:
            history.seal()  # The next player may have looked already.
        self.curtain = Curtain(history, self.seats)
        self._answer_the_obvious()

    @property
    def record(self) -> Record:
        return self._record._replace(moves=tuple([step.written for step in self._history.steps]))

    @property
    def table(self) -> Table:
        """Who plays now."""
        return self._history.table._replace(apart=self._record.table.apart)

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
    def is_apart(self) -> bool:
        return self.seats.here is not None

    def view(self, after_moves: int | None = None) -> View:
        state = self._history.state_after(self.moves_made if after_moves is None else after_moves)
        return view_of(state, self.curtain.viewer, self._record.table.open_hands)

    def open_view(self, after_moves: int) -> View:
        """A view with every hand in it. Only a game that is over has one."""
        assert self.result is not None
        return view_of(self._history.state_after(after_moves), NOBODY, open_hands=True)

    def events(self, move_number: int, reader: Seat | None) -> Events:
        """What a move, counted from 0, made happen, as the reader saw it. Once the game is over, None sees all."""
        events = self._history.steps[move_number].events
        if not self.seats.hide_hands or (reader is None and self.result is not None):
            return events
        return [event_for(event, NOBODY if reader is None else reader) for event in events]

    def news_from(self, reader: Seat) -> int:
        """The number of the reader's last action. They have seen all that came before it."""
        history = self._history
        for number in reversed(range(self.moves_made)):
            if self.is_own_move(number, reader) and history.state_after(number).question in ("action", "start"):
                return number
        return 0

    def is_own_move(self, move_number: int, reader: Seat) -> bool:
        """Whether the move was the reader's own decision.

        With open hands, or with no reader, a move of anybody at this device counts as the reader's own.
        """
        step = self._history.steps[move_number]
        is_shared = reader == NOBODY or not self.seats.hide_hands
        return not step.is_automatic and (step.seat in self.seats.people if is_shared else step.seat == reader)

    def legal_moves(self) -> list[Move]:
        """What can be done on the screen as it is. Choosing a cell or a way, or taking a hit, needs no hand on show."""
        if self.seats.standing_choice:
            return self.standing_answers
        is_public = self.curtain.awaits_mover and self._history.state.question in PUBLIC_QUESTIONS
        return legal_moves(self.view()) if self.curtain.shows_mover or is_public else []

    @property
    def standing_answers(self) -> list[Move]:
        """What a standing choice answers to the pending blow, if one does. Of several, somebody here picks one."""
        if not (choice := self.seats.standing_choice):
            return []
        answers = standing_answers(self._history.state, choice)
        return answers[:1] if self.seats.is_away(self.to_act) else answers

    @property
    def turn_is_spent(self) -> bool:
        """Whether the turn may end by itself. It waits if there is a new card to read, or its end was just undone."""
        history = self._history
        may_end_by_itself = history.table.auto_end and not (self.seats.pending_bot or history.can_redo)
        return may_end_by_itself and legal_moves(history.state) == [END] and not history.has_cards_to_read

    def end_spent_turn(self) -> None:
        """End a turn that has nothing left to do.

        The end is not the player's own move, so one undo takes back the move before it too.
        """
        self._play(END, is_automatic=True)

    def read(self, text: str) -> Move:
        """The legal move that the text names. Its error can tell of a hidden hand, so it is not for a typed move."""
        return checked_move(text, self._history.state)

    def play(self, move: Move) -> None:
        """Make a move, and then the answers that nobody need be asked for."""
        self._play(checked(move, self._history.state), is_automatic=False)

    def hand_over(self, seat: Seat, player: PlayedBy) -> None:
        """Give the seat to a bot or to a person, which is a move. Where a person sits is this device's own affair."""
        seats, everybody = self.seats, range(len(self.table.players))
        if player == seats.played_by(seat):
            return
        here = set(seats.own if seats.here is None else seats.here)
        if player == "away":
            self._seat_here(here - {seat})
        elif player == "person":
            here.add(seat)
            began_with = self._record.table.players
            elsewhere = [it for it in everybody if it not in here and (seats.is_away(it) or not began_with[it].bot)]
            self._seat_here(here if elsewhere and self.is_apart else None)
        level = None if player == "person" or player == "away" else player
        if level != self.table.players[seat].bot:
            self.play(Move("seat", seat=seat, seating=level or "person"))
        self.seal()
        self._answer_the_obvious()
        self.curtain.follow(self._history.state)

    def seal(self, moves: int | None = None) -> None:
        """Put the moves so far, or only the first `moves` of them, beyond undo."""
        self._history.seal(moves)
        self._history.forget_undone()

    @property
    def can_undo(self) -> bool:
        """Whether the last decision can be undone from the screen as it is.

        Somebody who has only borrowed the device to look at their hand may not undo another's move.
        """
        history, curtain = self._history, self.curtain
        is_own_game = curtain.shows_mover or curtain.awaits_mover or curtain.viewer == history.state.turn
        is_own_look = curtain.viewer in (NOBODY, self.to_act, history.last_decider)
        return (is_own_game or (self.seats.is_away(self.to_act) and is_own_look)) and history.can_undo

    @property
    def can_redo(self) -> bool:
        return self.curtain.shows_mover and self._history.can_redo

    def undo(self) -> None:
        self._history.undo()
        self.curtain.follow(self._history.state)

    def redo(self) -> None:
        before = self._history.state
        self._history.redo()
        self.curtain.follow(before)

    def _seat_here(self, here: set[Seat] | None) -> None:
        self.seats.here = None if here is None else tuple(sorted(here))
        self._record = self._record._replace(table=self._record.table._replace(apart=here is not None))

    def _play(self, move: Move, is_automatic: bool) -> None:
        before = self._history.state
        self._make(move, is_automatic)
        self._answer_the_obvious()
        while len(answers := self.standing_answers) == 1:
            self._make(answers[0], is_automatic=True)
            self._answer_the_obvious()
        self.curtain.follow(before)

    def _answer_the_obvious(self) -> None:
        while move := self._only_answer():
            self._make(move, is_automatic=True)

    def _only_answer(self) -> Move | None:
        """The move to make for the seat to act, if it has no choice and need not be asked."""
        state = self._history.state
        if state.question in ("action", "over"):
            return None
        moves = legal_moves(state)
        if state.question in ("trap", "retire", "discard") and not turns_to_come(state):
            return moves[0]  # The game ends with this turn, whatever the answer.
        if len(moves) > 1 or (moves == [PASS] and self._must_ask_every_victim()):
            return None
        return moves[0]

    def _must_ask_every_victim(self) -> bool:
        """Whether another person would see that the victim was not asked, and so learn what they hold (D18)."""
        return self.seats.hide_hands and any(seat != self.to_act for seat in self.seats.people)

    def _make(self, move: Move, is_automatic: bool) -> None:
        events: Events = []
        self._add(move, events, after(self._history.state, move, events), is_automatic)

    def _add(self, move: Move, events: Events, state: State, is_automatic: bool) -> None:
        seats = self.seats
        if move.verb in TABLE_VERBS:
            is_automatic = True
            self._history.forget_undone()
        is_made_for_another = not is_automatic and self.to_act not in seats.people
        self._history.add(move, events, state, is_automatic or seats.standing_choice is not None)
        # Otherwise a blow could be tried, to learn whether its victim has an answer, and then taken back.
        is_unasked = state.question == "interrupt" and (seats.standing_choice or seats.is_away(state.to_act))
        if is_made_for_another or (seats.hide_hands and is_unasked):
            self._history.seal()
