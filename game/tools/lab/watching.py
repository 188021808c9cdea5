"""Following a game's cards, falls and lead."""

from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from game.rules.events import Events, Fell
from game.rules.moves import END, NOBODY, Move, Seat
from game.rules.state import State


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


class Watcher:
    def __init__(self, state: State) -> None:
        self._held = [{card.id for card in hand} for hand in state.hands]
        self._played: list[set[str]] = [set() for _ in state.hands]
        self._hazard_falls: set[object] = set()
        self._other_falls = self._turns = self._turns_sharing = 0
        self._leaders: list[Seat] = []  # at the end of each round

    def note(self, before: State, move: Move, events: Events, state: State) -> None:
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
        )
