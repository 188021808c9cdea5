"""Playing the games, on every core."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from game.rules.deal import deal
from game.rules.deck import Difficulty
from game.rules.events import Ended, Events
from game.rules.moves import Move
from game.rules.play import after
from game.rules.shuffle import roll
from game.rules.state import Result, Ruleset, State
from game.tools.cores import shared_out
from game.tools.lab.players import player
from game.tools.lab.watching import Details, Watcher


class Trial(NamedTuple):
    ruleset: Ruleset
    bots: tuple[str, ...]
    seed: int = 0
    difficulty: Difficulty = "rulebook"
    swap_seats: bool = False  # each deal is played once for each rotation of the bots
    detailed: bool = False  # following cards and leads costs as much as a random move does
    head_start: int = 0  # for the first of the bots, wherever it sits


class PlayedGame(NamedTuple):
    bots: tuple[str, ...]
    result: Result
    rounds: int
    moves: int
    by_nightfall: bool
    details: Details | None


def play_games(trial: Trial, games: int, jobs: int) -> Iterator[PlayedGame]:
    """Yield the games' outcomes in order. A game depends only on the seed and its number, not on `jobs`."""
    jobs = min(jobs, games)
    if jobs == 1:
        yield from (play_game(trial, number) for number in range(games))
        return
    size = 1 if any(name == "expert" or ":" in name for name in trial.bots) else max(1, min(games // (4 * jobs), 20))
    yield from shared_out(_play_adopted, range(games), jobs, size, partial(_adopt, trial))


def play_game(trial: Trial, number: int) -> PlayedGame:
    bots, head_starts = trial.bots, (trial.head_start,) + (0,) * (len(trial.bots) - 1)
    if trial.swap_seats:
        number, turned = divmod(number, len(bots))
        bots, head_starts = bots[turned:] + bots[:turned], head_starts[turned:] + head_starts[:turned]
    seed, _ = roll(roll(trial.seed, 1 << 62)[0] + number, 1 << 62)
    state = deal(trial.ruleset, seed, trial.difficulty, head_starts)
    watcher = Watcher(state) if trial.detailed else None
    players = _players(bots, seed)
    moves = 0
    events: Events = []
    while state.result is None:
        before, events = state, []
        move = players[state.to_act](state)
        state = after(state, move, events)
        moves += 1
        if watcher:
            watcher.note(before, move, events, state)
    by_nightfall = any(isinstance(event, Ended) and event.why == "nightfall" for event in events)
    return PlayedGame(bots, state.result, state.round, moves, by_nightfall, watcher.details() if watcher else None)


def moves_of(state: State, bots: tuple[str, ...], seed: int) -> Iterator[tuple[Move, State]]:
    """Let the bots play to the end of the game, and yield each move with the state after it."""
    players = _players(bots, seed)
    while state.result is None:
        move = players[state.to_act](state)
        state = after(state, move)
        yield move, state


def states_of(ruleset: Ruleset, bots: tuple[str, ...], seed: int) -> list[State]:
    first = deal(ruleset, seed)
    return [first, *(state for _, state in moves_of(first, bots, seed))]


def _players(bots: tuple[str, ...], seed: int) -> list[Callable[[State], Move]]:
    bot_seed, _ = roll(~seed, 1 << 32)  # The deal's own seed would tell a bot the cards.
    return [player(name, bot_seed + (seat << 32)) for seat, name in enumerate(bots)]


_adopted: list[partial[PlayedGame]] = []


def _adopt(trial: Trial) -> None:
    """Give a worker process the trial once, so that it keeps one deck, whose caches of moves fill as it plays."""
    _adopted.append(partial(play_game, trial))


def _play_adopted(number: int) -> PlayedGame:
    return _adopted[0](number)
