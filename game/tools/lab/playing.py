"""Playing the games, on every core."""

import signal
from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from multiprocessing import Pool
from typing import NamedTuple

from game.bots.levels import choose
from game.rules.deal import deal
from game.rules.deck import Difficulty
from game.rules.events import Ended, Events, Fell
from game.rules.moves import NOBODY, Move, Seat
from game.rules.play import after
from game.rules.shuffle import roll
from game.rules.state import Result, Ruleset, State
from game.rules.view import view_of


class Trial(NamedTuple):
    ruleset: Ruleset
    bots: tuple[str, ...]
    seed: int = 0
    difficulty: Difficulty = "rulebook"
    swap_seats: bool = False  # each deal is played once for each rotation of the bots
    detailed: bool = False  # following cards and leads costs as much as a random move does


class Details(NamedTuple):
    held: list[set[str]]  # by seat
    played: list[set[str]]
    falls: int
    lead_changes: int
    half_time_leader: Seat  # a leader stays one until overtaken; NOBODY if no one has led yet
    was_level: bool  # at half-time


class Outcome(NamedTuple):
    bots: tuple[str, ...]
    result: Result
    rounds: int
    moves: int
    by_nightfall: bool
    details: Details | None


def play_games(trial: Trial, games: int, jobs: int) -> Iterator[Outcome]:
    """In order. A game depends only on the seed and its number, however the work is shared out."""
    jobs = min(jobs, games)
    if jobs == 1:
        yield from (play_game(trial, number) for number in range(games))
        return
    size = 1 if "expert" in trial.bots else max(1, min(games // (4 * jobs), 20))
    with Pool(jobs, _adopt, (trial,)) as pool:
        yield from pool.imap(_play_adopted, range(games), size)


def play_game(trial: Trial, number: int) -> Outcome:
    bots = trial.bots
    if trial.swap_seats:
        number, turned = divmod(number, len(bots))
        bots = bots[turned:] + bots[:turned]
    seed, _ = roll(roll(trial.seed, 1 << 62)[0] + number, 1 << 62)
    state = deal(trial.ruleset, seed, trial.difficulty)
    watcher = _Watcher(state) if trial.detailed else None
    bot_seed, _ = roll(~seed, 1 << 32)  # The deal's own seed would tell a bot the cards.
    moves = 0
    events: Events = []
    while state.result is None:
        seat = state.to_act
        move = choose(view_of(state, seat), bots[seat], bot_seed + moves)
        events.clear()
        state = after(state, move, events)
        moves += 1
        if watcher:
            watcher.note(seat, move, events, state)
    by_nightfall = any(isinstance(event, Ended) and event.by_nightfall for event in events)
    return Outcome(bots, state.result, state.round, moves, by_nightfall, watcher.details() if watcher else None)


class _Watcher:
    def __init__(self, state: State) -> None:
        self.held = [{card.id for card in hand} for hand in state.hands]
        self.played: list[set[str]] = [set() for _ in state.hands]
        self.falls = 0
        self.leaders: list[Seat] = []  # at the end of each round

    def note(self, seat: Seat, move: Move, events: Events, state: State) -> None:
        if move.verb == "play":
            self.played[seat].add(move.card.id)
        for held, hand in zip(self.held, state.hands, strict=True):
            held.update(card.id for card in hand)
        self.falls += sum(isinstance(event, Fell) for event in events)
        if state.round - 1 > len(self.leaders) or state.result is not None:
            rows = [state.cliff.grid.row(cell) for cell in state.at]
            self.leaders.append(rows.index(max(rows)) if Counter(rows)[max(rows)] == 1 else NOBODY)

    def details(self) -> Details:
        clear = [leader for leader in self.leaders if leader != NOBODY]
        changes = sum(earlier != later for earlier, later in pairwise(clear))
        first_half = self.leaders[: (len(self.leaders) + 1) // 2]
        leader = next((leader for leader in reversed(first_half) if leader != NOBODY), NOBODY)
        return Details(self.held, self.played, self.falls, changes, leader, first_half[-1] == NOBODY)


_adopted: list[partial[Outcome]] = []


def _adopt(trial: Trial) -> None:
    """A worker keeps one copy of the deck, whose tables of moves fill as it plays."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent ends the pool on Ctrl-C.
    _adopted.append(partial(play_game, trial))


def _play_adopted(number: int) -> Outcome:
    return _adopted[0](number)
