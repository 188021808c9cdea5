"""Puzzles: positions with nothing hidden and nothing to draw. The rules say whether a line works."""

import json
import pkgutil
from collections.abc import Mapping
from functools import cache
from typing import Literal, NamedTuple

from game.decks import shipped_deck
from game.formats.record import CLIMBERS, Player, Record, Table
from game.rules.legal import legal_moves
from game.rules.moves import END, PASS, Move
from game.rules.play import after
from game.rules.state import State

Theme = Literal["summit", "stop", "team"]
Verdict = Literal["solved", "failed"]

DECK = "jungle"
SOLVER, RIVAL = 0, 1


class Puzzle(NamedTuple):
    id: str
    theme: Theme
    idea: str  # the set that it is in
    position: Mapping[str, object]
    solution: list[str]  # from the start until the verdict, or until the rival's turn

    @property
    def record(self) -> Record:
        climbers, is_race = self.position["players"], self.theme != "team"
        assert isinstance(climbers, list)
        players = [Player(CLIMBERS[seat], bot="expert" if is_race and seat else None) for seat in range(len(climbers))]
        return Record(shipped_deck(DECK), {"position": self.position}, 0, Table(tuple(players), open_hands=True))


@cache
def puzzles() -> dict[str, Puzzle]:
    """All puzzles by their ids. Within a set the easiest come first."""
    return {it["id"]: Puzzle(**it) for it in json.loads(pkgutil.get_data(__package__, "puzzles.json") or b"")}


def sets() -> dict[str, list[Puzzle]]:
    by_idea: dict[str, list[Puzzle]] = {}
    for puzzle in puzzles().values():
        by_idea.setdefault(puzzle.idea, []).append(puzzle)
    return by_idea


def number_of(puzzle: Puzzle) -> int:
    """Its number within its set, from 1."""
    return sets()[puzzle.idea].index(puzzle) + 1


def next_unsolved(solved: set[str], after: Puzzle | None = None) -> Puzzle | None:
    listed = list(puzzles().values())
    place = listed.index(after) + 1 if after else 0
    return next((it for it in listed[place:] + listed[:place] if it.id not in solved and it != after), None)


def verdict(theme: Theme, first: State, state: State) -> Verdict | None:
    if state.result is not None:
        return "solved" if state.has_won(SOLVER) else "failed"
    if theme == "team":
        has_had_turn = range(len(state.at) if state.round > first.round else state.turn)
        return None if all(map(state.is_home, has_had_turn)) else "failed"
    if theme == "summit":
        return None if state.turn == SOLVER else "failed"
    return "solved" if state.turn == RIVAL and rivals_way_home(state) is None else None


def rivals_move(state: State) -> Move:
    """The move of a puzzle's rival, who takes any way home.

    Out of turn, as after a fall onto a ring, they stay as high as they can.
    """
    if state.turn == RIVAL and (way := rivals_way_home(state)):
        return way[0]
    return max(legal_moves(state), key=lambda move: move.cell)


def rivals_way_home(state: State) -> tuple[Move, ...] | None:
    """The moves that win in the rival's present turn. They hold no cards, so there are few lines, and all are tried."""
    if state.result is not None:
        return () if state.has_won(RIVAL) else None
    moves = legal_moves(state)
    if state.to_act != RIVAL and PASS in moves:
        moves = [PASS]
    for move in moves:
        if move is not END and (rest := rivals_way_home(after(state, move))) is not None:
            return (move, *rest)
    return None
