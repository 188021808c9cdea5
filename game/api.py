"""The public face of the engine: moves, seats and cards are text, and views and records are plain data."""

import json
import os
from collections.abc import Mapping
from typing import Any

from game.errors import naming
from game.formats.files import file_content
from game.formats.position import write_position
from game.formats.record import Record
from game.rules.cards import Mode
from game.rules.deck import Deck, Difficulty
from game.rules.legal import legal_moves
from game.rules.moves import NOBODY
from game.rules.notation import read_seat, seat_name, write_move
from game.rules.play import after
from game.rules.refusals import checked_move
from game.rules.shuffle import fresh_seed
from game.rules.state import State
from game.rules.view import view_of

# `formats.reading` is imported only where it is used: the page imports this package before pydantic has been fetched.


def load_deck(path: str | os.PathLike[str]) -> Deck:
    """Read and validate a deck file, to pass as `deck`."""
    from game.formats.reading import read_deck

    with naming(os.fspath(path)):
        return read_deck(file_content(path))


class Game:
    """One game. Make it with `Game.new` or `Game.from_record`."""

    def __init__(self, record: Record) -> None:
        self._record = record
        self._moves = list(record.moves)
        self._state = record.last_state()

    @classmethod
    def new(
        cls,
        mode: Mode = "race",
        players: int = 2,
        *,
        seed: int | None = None,
        deck: Deck | None = None,
        reshuffle: bool = True,
        difficulty: Difficulty = "rulebook",
    ) -> "Game":
        """Deal a game. Without a seed it is a different one each time."""
        setup = {"mode": mode, "players": players, "reshuffle": reshuffle, "difficulty": difficulty}
        return cls.from_record({"setup": setup, "seed": fresh_seed() if seed is None else seed}, deck=deck)

    @classmethod
    def from_record(cls, record: Mapping[str, Any] | str | bytes, *, deck: Deck | None = None) -> "Game":
        """Replay a record: its data, its JSON or a shared link. `deck` serves if the record carries none."""
        from game.formats.reading import read_record

        return cls(read_record(record, deck))

    def to_record(self) -> dict[str, Any]:
        """The game so far, with its deck, ready for `json.dump`. It gives away every hand."""
        record: dict[str, Any] = json.loads(self._record._replace(moves=tuple(self._moves)).to_json())
        return record

    @property
    def to_act(self) -> str | None:
        """The seat that must move now; None once the game is over."""
        return _to_act(self._state)

    @property
    def result(self) -> str | None:
        """None, the winning seat, "won" or "lost"."""
        return _result(self._state)

    def legal_moves(self) -> list[str]:
        return _legal(self._state)

    def play(self, move: str) -> None:
        """Make a move. `UnreadableMove` or `IllegalMove` says why not, and nothing has changed."""
        checked = checked_move(move, self._state)
        self._state = after(self._state, checked)
        self._moves.append(write_move(checked, self._state.cliff.grid))

    def view(self, seat: str) -> dict[str, Any]:
        """The position as the seat may know it: each hidden card is "?", and `legal` is empty unless it must move."""
        viewer = read_seat(seat, self._state.ruleset.players)
        return report(view_of(self._state, viewer), with_moves=viewer == self._state.to_act)


def report(state: State, with_moves: bool = True) -> dict[str, Any]:
    """What `replay --json` prints."""
    status = {"to_act": _to_act(state), "legal": _legal(state) if with_moves else [], "result": _result(state)}
    return write_position(state) | status


def _to_act(state: State) -> str | None:
    return None if state.to_act == NOBODY else seat_name(state.to_act)


def _result(state: State) -> str | None:
    return seat_name(state.result) if isinstance(state.result, int) else state.result


def _legal(state: State) -> list[str]:
    return [write_move(move, state.cliff.grid) for move in legal_moves(state)]
