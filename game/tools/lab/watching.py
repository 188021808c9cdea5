"""Following a game's cards, falls and lead."""

from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from game.rules.events import Events, Fell
from game.rules.legal import legal_moves
from game.rules.moves import END, NOBODY, Move, Seat
from game.rules.state import State
from game.tools.lab.obvious import is_refused_for_length
from game.tools.lab.thought import thought_pays


class Details(NamedTuple):
    held: list[set[str]]  # by seat
    played: list[set[str]]
    falls: int  # A hazard that knocks a climber down cell after cell in one move counts once.
    falls_by_hazards: int
    turns: int
    turns_sharing: int  # turns after which two climbers stood on one cell
    lead_changes: int
    half_time_leader: Seat  # a leader stays one until overtaken; NOBODY if no one has led yet
    was_level: bool  # whether the lead was shared at half-time
    turns_without_gain: int  # turns whose actions left the climber no higher
    rows_at_round_five: list[int]  # counted from 1, or at the end of a shorter game
    first_cards: int  # held as each player's first actions began
    first_cards_unplayable: int
    turns_begun: int  # by somebody who was not yet home
    turns_without_card: int
    turns_where_thought_pays: int
    has_refused_path: bool  # An upright path would not go just above its holder, for being too long.


class Watcher:
    def __init__(self, state: State) -> None:
        self._held = [{card.id for card in hand} for hand in state.hands]
        self._played: list[set[str]] = [set() for _ in state.hands]
        self._hazard_falls: set[object] = set()
        self._other_falls = self._turns = self._turns_sharing = 0
        self._leaders: list[Seat] = []  # at the end of each round
        self._turn: tuple[int, Seat] | None = None  # the round and the seat whose actions have begun
        self._row_at_start = self._turns_without_gain = self._first_cards = self._first_cards_unplayable = 0
        self._rows_at_round_five: list[int] = []
        self._start: State | None = None  # as the actions of the turn that is under way began
        self._has_played = self._has_refused_path = False
        self._turns_begun = self._turns_without_card = self._turns_where_thought_pays = 0

    def note(self, before: State, move: Move, events: Events, state: State) -> None:
        self._note_choice(before, move, state)
        self._note_climb(before, move, state)
        if move.verb == "play":
            self._played[before.to_act].add(move.card.id)
        for held, hand in zip(self._held, state.hands, strict=True):
            held.update(card.id for card in hand)
        for event in events:
            if isinstance(event, Fell):
                if event.cause.kind == "hazard":
                    self._hazard_falls.add((state.round, state.turn, event.seat, event.cause))
                else:
                    self._other_falls += 1
        if move == END:
            self._turns += 1
            if len(set(before.at)) < len(before.at):
                self._turns_sharing += 1
        if state.round - 1 > len(self._leaders) or state.result is not None:
            rows = [state.cliff.grid.row(cell) for cell in state.at]
            self._leaders.append(rows.index(max(rows)) if Counter(rows)[max(rows)] == 1 else NOBODY)

    def _note_choice(self, before: State, move: Move, state: State) -> None:
        if before.question == "action":
            self._has_refused_path |= is_refused_for_length(before)
            if self._turn != (before.round, before.turn) and not before.is_home(before.turn):
                self._start, self._has_played = before, False
        self._has_played |= move.verb in ("play", "grip") and before.to_act == before.turn
        if self._start and (move == END or state.result is not None):
            self._turns_begun += 1
            self._turns_without_card += not self._has_played
            self._turns_where_thought_pays += thought_pays(self._start, before if move == END else state)
            self._start = None

    def _note_climb(self, before: State, move: Move, state: State) -> None:
        row, seat = before.cliff.grid.row, before.turn
        if before.question == "action" and self._turn != (before.round, seat):
            self._turn, self._row_at_start = (before.round, seat), row(before.at[seat])
            if before.round == 1:
                playable = {move.card for move in legal_moves(before) if move.verb == "play"}
                self._first_cards += len(before.hands[seat])
                self._first_cards_unplayable += sum(card not in playable for card in before.hands[seat])
        if move == END and row(before.at[seat]) <= self._row_at_start and not before.is_home(seat):
            self._turns_without_gain += 1
        if before.round < 5:
            self._rows_at_round_five = [row(cell) + 1 for cell in state.at]

    def details(self) -> Details:
        clear = [leader for leader in self._leaders if leader != NOBODY]
        first_half = self._leaders[: (len(self._leaders) + 1) // 2]
        return Details(
            self._held,
            self._played,
            len(self._hazard_falls) + self._other_falls,
            len(self._hazard_falls),
            self._turns,
            self._turns_sharing,
            sum(earlier != later for earlier, later in pairwise(clear)),
            next((leader for leader in reversed(first_half) if leader != NOBODY), NOBODY),
            first_half[-1] == NOBODY,
            self._turns_without_gain,
            self._rows_at_round_five,
            self._first_cards,
            self._first_cards_unplayable,
            self._turns_begun,
            self._turns_without_card,
            self._turns_where_thought_pays,
            self._has_refused_path,
        )
