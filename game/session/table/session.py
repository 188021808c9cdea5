"""A game in progress at one device. It never waits for anybody: it says who must decide, and is brought the answer.

It keeps the true state to itself, and hands out only views, and events as a seat saw them.
"""

from typing import Literal

from game.errors import GameError
from game.formats.record import Level, Record, Table
from game.rules.events import Events
from game.rules.legal import legal_moves
from game.rules.moves import END, NOBODY, PASS, Move, Seat
from game.rules.play import after
from game.rules.refusals import checked, checked_move
from game.rules.state import Result, State, replaced
from game.rules.view import View, event_for, view_of
from game.session.table.apart import Apart
from game.session.table.history import History

PlayedBy = Literal["person", "away"] | Level
AWAY: PlayedBy = "away"


class Session:
    def __init__(self, record: Record, apart: Apart | None = None, up_to_bad_move: bool = False) -> None:
        self._record = record._replace(to="")
        self.apart = apart  # None while nobody is away
        self.table: Table = record.table
        self._history = history = History(record.first_state())
        self.ruleset = history.state.ruleset
        self.holder: Seat = NOBODY  # who has said that the device is in their hands
        self.last_holder: Seat = NOBODY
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
        if apart and apart.sealed:
            history.seal(apart.sealed)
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
        """The seats of those who play at this device."""
        return [seat for seat, player in enumerate(self.table.players) if not (player.bot or self.is_away(seat))]

    def played_by(self, seat: Seat) -> PlayedBy:
        return self.table.players[seat].bot or (AWAY if self.is_away(seat) else "person")

    def is_away(self, seat: Seat) -> bool:
        if not self.apart or seat == NOBODY:
            return False
        return seat not in self.apart.here and not self.table.players[seat].bot

    @property
    def is_sent(self) -> bool:
        """Whether the game as it stands has reached another device."""
        return self.apart is not None and self.apart.sent == self.moves_made

    @property
    def needs_stand_in(self) -> bool:
        """Whether somebody who is away is asked out of turn. Their standing choice answers, to spare two messages."""
        state = self._history.state
        is_out_of_turn = state.question != "start" and state.to_act != state.turn
        return self.is_away(state.to_act) and is_out_of_turn and not self.is_sent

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
        """Whether somebody at this device must decide, and has yet to ask for their hand."""
        return self.may_peek and not self.is_away(self.to_act)

    @property
    def is_covered(self) -> bool:
        """Whether the game goes on with every hand hidden, so that everybody may look at the screen."""
        return self.hides_hands and self.holder == NOBODY and self.result is None

    @property
    def may_peek(self) -> bool:
        """Whether anybody at this device may ask to see their own hand."""
        return self.is_covered and not self.pending_bot

    @property
    def viewer(self) -> Seat:
        """Whose hand is on show."""
        if self.result is not None:
            return NOBODY
        return self.holder if self.hides_hands else self.to_act

    @property
    def may_move(self) -> bool:
        return self.viewer == self.to_act and self.to_act in self.people

    def view(self, after_moves: int | None = None) -> View:
        state = self._history.state_after(self.moves_made if after_moves is None else after_moves)
        return view_of(state, self.viewer, self.table.open_hands)

    def open_view(self, after_moves: int) -> View:
        """A view with every hand in it. Only a game that is over has one."""
        assert self.result is not None
        return view_of(self._history.state_after(after_moves), NOBODY, open_hands=True)

    def events(self, move_number: int, reader: Seat | None) -> Events:
        """What a move, counted from 0, made happen, as the reader saw it. Once the game is over, None sees all."""
        events = self._history.steps[move_number].events
        if not self.hides_hands or (reader is None and self.result is not None):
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
        """With open hands, or with no reader, a move of anybody at this device counts as the reader's own."""
        step = self._history.steps[move_number]
        is_shared = reader == NOBODY or not self.hides_hands
        return not step.is_automatic and (step.seat in self.people if is_shared else step.seat == reader)

    def legal_moves(self) -> list[Move]:
        """What can be done on the screen as it is. Choosing a cell or taking a hit needs no look at a hand."""
        is_public = self.is_curtained and self._history.state.question in ("start", "stop", "interrupt")
        return legal_moves(self.view()) if self.may_move or is_public else []

    @property
    def turn_is_spent(self) -> bool:
        """Whether the turn may end by itself. It waits if there is a new card to read, or its end was just undone."""
        history = self._history
        may_end_by_itself = self.table.auto_end and not (self.pending_bot or history.can_redo)
        return may_end_by_itself and legal_moves(history.state) == [END] and not history.has_cards_to_read

    def end_spent_turn(self) -> None:
        """The end is not the player's own move, so one undo takes back the move before it too."""
        self._play(END, is_automatic=True)

    def read(self, text: str) -> Move:
        """The legal move that the text names. Its error can tell of a hidden hand, so it is not for a typed move."""
        return checked_move(text, self._history.state)

    def play(self, move: Move) -> None:
        """Make the move of the seat to act, and the obvious answers that follow."""
        self._play(checked(move, self._history.state), is_automatic=False)

    def cover(self) -> None:
        if self.holder != NOBODY and (self.uses_curtains or self.holder not in self.people):
            self.holder = NOBODY

    def cover_for_newcomer(self) -> None:
        """Anybody may have opened a link, so even a lone player must first say who they are."""
        self.holder = NOBODY

    def reveal(self, seat: Seat) -> None:
        """Somebody says who they are: the seat to act, or another that only wants to look at its hand."""
        self.holder = self.last_holder = seat
        if seat == self.to_act and seat != self._history.last_decider:
            self._history.seal()

    def may_hand_over(self, seat: Seat, player: PlayedBy) -> bool:
        if player == AWAY:
            return any(other != seat for other in self.people)
        # Once links have gone round, a hand that is not this device's own stays hidden from it.
        is_elsewhere = self.apart is not None and seat not in self.apart.here and self._has_secrets_elsewhere
        return player != "person" or not is_elsewhere

    def hand_over(self, seat: Seat, player: PlayedBy) -> None:
        """Give the seat to a person here, to a bot, or to somebody who is away and plays by links."""
        if player == self.played_by(seat):
            return
        here = set(self.apart.here if self.apart else self.people)
        level = None
        if player == "person":
            here.add(seat)
        elif player == "away":
            here.discard(seat)
        else:
            level = player
        players = replaced(self.table.players, seat, self.table.players[seat]._replace(bot=level))
        is_anybody_away = any(other not in here and not it.bot for other, it in enumerate(players))
        is_apart = is_anybody_away or self._has_secrets_elsewhere
        self.apart = (self.apart or Apart(()))._replace(here=tuple(sorted(here))) if is_apart else None
        self.table = self.table._replace(players=players, apart=is_apart)
        self._history.seal()
        self._history.forget_undone()
        self._answer_the_obvious()
        self._cover_if_passed_on()

    @property
    def _has_secrets_elsewhere(self) -> bool:
        return self.apart is not None and self.apart.sealed is not None and self.hides_hands

    def choose_defence(self, saves_cards: bool) -> None:
        """Set the standing choice of everybody at this device."""
        players = tuple(
            player._replace(saves_cards=saves_cards) if seat in self.people else player
            for seat, player in enumerate(self.table.players)
        )
        self.table = self.table._replace(players=players)

    def seal(self) -> None:
        """Put the moves so far beyond undo, as when they may reach another device."""
        if self.apart:
            self.apart = self.apart._replace(sealed=self.moves_made)
        self._history.seal()
        self._history.forget_undone()

    def note_sent(self) -> None:
        """Whoever sends a turn has played their seat, so it is no longer a guess."""
        assert self.apart
        self.apart = self.apart._replace(sent=self.moves_made, is_guess=False)

    @property
    def can_undo(self) -> bool:
        """Somebody who has only borrowed the device to look at their hand may not undo another's move."""
        history = self._history
        is_own_game = self.may_move or self.is_curtained or self.viewer == history.state.turn
        is_about_to_send = self.is_away(self.to_act) and self.viewer in (NOBODY, self.to_act, history.last_decider)
        return (is_own_game or is_about_to_send) and history.can_undo

    @property
    def can_redo(self) -> bool:
        return self.may_move and self._history.can_redo

    def undo(self) -> None:
        self._history.undo()
        self._cover_if_passed_on()

    def redo(self) -> None:
        before = self._history.state
        self._history.redo()
        self._cover_after(before)

    def _play(self, move: Move, is_automatic: bool) -> None:
        before = self._history.state
        self._make(move, is_automatic)
        self._answer_the_obvious()
        self._cover_after(before)

    def _cover_after(self, before: State) -> None:
        """Everybody looks at the screen when a turn ends, even if its player is then asked to interrupt."""
        if self._history.state.turn != before.turn:
            self.cover()
        self._cover_if_passed_on()

    def _cover_if_passed_on(self) -> None:
        awaits_bot = self.pending_bot and self._history.state.turn == self.holder and self.holder in self.people
        if not (self.may_move or awaits_bot):
            self.cover()

    def _answer_the_obvious(self) -> None:
        while move := self._only_answer():
            self._make(move, is_automatic=True)

    def _only_answer(self) -> Move | None:
        """The move to make for the seat to act, if it has no choice and need not be asked."""
        state = self._history.state
        if state.question in ("action", "over"):
            return None
        moves = legal_moves(state)
        if len(moves) > 1 or (moves == [PASS] and self._must_ask_every_victim()):
            return None
        return moves[0]

    def _must_ask_every_victim(self) -> bool:
        """Whether another person would see that the victim was not asked, and so learn what they hold (D18)."""
        return self.hides_hands and any(seat != self.to_act for seat in self.people)

    def _make(self, move: Move, is_automatic: bool) -> None:
        events: Events = []
        self._add(move, events, after(self._history.state, move, events), is_automatic)

    def _add(self, move: Move, events: Events, state: State, is_automatic: bool) -> None:
        is_made_for_another = not is_automatic and self.to_act not in self.people
        self._history.add(move, events, state, is_automatic)
        # Otherwise a blow could be tried, to learn whether a victim who is away has an answer, and then taken back.
        tells_of_away_hand = self.hides_hands and state.question == "interrupt" and self.is_away(state.to_act)
        if is_made_for_another or tells_of_away_hand:
            self._history.seal()
