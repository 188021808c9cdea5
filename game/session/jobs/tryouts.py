"""Trying a deck out: `normal` bots play it, and the games are counted up."""

from collections import Counter
from time import monotonic
from typing import NamedTuple

from game.formats.record import Record, Table
from game.rules.cards import Mode
from game.rules.deck import Deck
from game.rules.notation import write_move
from game.rules.play import after
from game.rules.state import Result, State
from game.rules.view import view_of
from game.session.jobs.replaying import replayed

GAMES = 200
SECONDS = 1  # of one batch of moves: a strange deck's game may be very long
Z = 1.959964  # for 95%


class TriedGame(NamedTuple):
    result: Result
    rounds: int
    is_by_summit: bool
    held: list[str]
    played: list[str]


class Tryout:
    def __init__(self, deck: Deck, mode: Mode, players: int) -> None:
        start = {"setup": {"mode": mode, "players": players}}
        self.deck, self.mode, self.players = deck, mode, players
        self.record = Record(deck, start, 0, Table.from_data({}, players))  # the game in hand
        self.record.first_state()  # A deck that cannot be dealt is refused now.
        self.outcomes: list[TriedGame] = []

    def add(self, moves: list[str], outcome: TriedGame | None) -> None:
        self.record = self.record._replace(moves=(*self.record.moves, *moves))
        if outcome:
            self.outcomes.append(TriedGame(*outcome))
            self.record = self.record._replace(seed=len(self.outcomes), moves=())

    def wins(self) -> list[int]:
        """How many games each seat has won or, in co-op, the team."""
        results = Counter(outcome.result for outcome in self.outcomes)
        return [results["won"]] if self.mode == "coop" else [results[seat] for seat in range(self.players)]

    def rounds(self) -> tuple[int, int, int]:
        """The games' length in rounds: the low end of the median's 95% interval, the median, and the high end."""
        rounds = sorted(outcome.rounds for outcome in self.outcomes)
        outer = max(int((len(rounds) - Z * len(rounds) ** 0.5) / 2) - 1, 0)
        return rounds[outer], rounds[len(rounds) // 2], rounds[-1 - outer]

    def uses(self) -> dict[str, tuple[int, int]]:
        """For each card that was held, the games in which it was played and those in which it was held."""
        held = Counter(card for outcome in self.outcomes for card in outcome.held)
        played = Counter(card for outcome in self.outcomes for card in outcome.played)
        return {card: (played[card], held[card]) for card in sorted(held, key=lambda it: (played[it] / held[it], it))}


def interval(hits: int, tries: int) -> list[float]:
    """Wilson's 95% interval of a share."""
    spread = Z * (hits * (tries - hits) / tries + Z**2 / 4) ** 0.5
    ends = [round((hits + Z**2 / 2 + side * spread) / (tries + Z**2), 4) for side in (-1, 1)]
    return [abs(end) for end in ends]  # Rounding can give -0.0.


def play_on(record_json: str) -> tuple[list[str], TriedGame | None]:
    from game.bots.levels import choose

    record, known = replayed(record_json)
    states, moves, deadline = list(known), list[str](), monotonic() + SECONDS
    while (state := states[-1]).result is None and (not moves or monotonic() < deadline):
        move = choose(view_of(state, state.to_act), "normal", record.seed * 1_000_003 + len(states))
        moves.append(write_move(move, state.cliff.grid))
        states.append(after(state, move))
    return moves, _outcome(states, [*record.moves, *moves])


def _outcome(states: list[State], moves: list[str]) -> TriedGame | None:
    last = states[-1]
    if last.result is None:
        return None
    held = {card.id for state in states for hand in state.hands for card in hand}
    played = {move.split()[1] for move in moves if move.startswith("play ")}
    is_by_summit = last.result == "won" or (isinstance(last.result, int) and last.is_home(last.result))
    return TriedGame(last.result, last.round, is_by_summit, sorted(held), sorted(played))
