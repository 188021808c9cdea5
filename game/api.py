"""The public face of the engine: moves, seats and cards are text, and views and records are plain data."""

import json
import os
from collections.abc import Mapping
from enum import Enum
from typing import Any, get_args

from game.decks import NAMED_DECKS, NEW_GAME_DECK, shipped_deck
from game.decks.cliffs import CLIFFS, usual_cliff
from game.errors import BadArgument, BadFile, GameError, IllegalMove, excerpt, naming
from game.formats.files import file_content
from game.formats.link import is_link
from game.formats.position import write_position
from game.formats.record import Record
from game.rules.cards import Card, Mode
from game.rules.deck import Deck, Difficulty
from game.rules.legal import legal_moves
from game.rules.moves import NOBODY, Level, Seat
from game.rules.notation import read_seat, seat_name, write_move
from game.rules.play import after
from game.rules.refusals import Refusal, checked_move
from game.rules.shuffle import fresh_seed
from game.rules.state import Question, State
from game.rules.terrain import bare_lines
from game.rules.view import view_of

# `formats.reading` and the bots are imported only where they are used: the page imports this package as it starts.

DeckSource = Deck | str | os.PathLike[str]


class Misuse(Enum):
    WRONG_TYPE = "{name} must be {wanted}, not {found}"
    UNKNOWN_LEVEL = 'level must be one of {levels}, not "{word}"'
    UNKNOWN_CLIFF = 'cliff must be one of {cliffs}, not "{word}"'
    MADE_DIRECTLY = "a game is made by Game.new or Game.from_record"
    PATH_AS_RECORD = '"{word}" is a file: pass its content, not its name'
    NO_RECORD = "a re-dealt game has no record, since no deal leads to it"


def load_deck(path: str | os.PathLike[str]) -> Deck:
    """A shipped deck by its name, or a deck file, read and validated."""
    _check("path", path, str | os.PathLike, "a deck's name or a file's path")
    if isinstance(path, str) and path.casefold() in NAMED_DECKS and not os.path.isfile(path):  # noqa: PTH113
        return shipped_deck(path.casefold())
    from game.formats.reading import read_deck

    try:
        with naming(os.fspath(path)):
            return read_deck(file_content(path))
    except GameError as error:
        if isinstance(path, str) and path.isalpha() and not os.path.exists(path):  # noqa: PTH110
            error.suggest(path, NAMED_DECKS)
        raise


class Game:
    """One game. Make it with `Game.new` or `Game.from_record`."""

    def __init__(self, record: Record | None = None, *others: object, **named: object) -> None:
        if not isinstance(record, Record) or others or named:
            raise BadArgument(Misuse.MADE_DIRECTLY)
        self._record: Record | None = record
        self._moves = record.moves
        self._state = record.last_state()

    @classmethod
    def new(
        cls,
        mode: Mode = "race",
        players: int = 2,
        *,
        seed: int | None = None,
        deck: DeckSource | None = None,
        cliff: str | None = None,
        reshuffle: bool = True,
        difficulty: Difficulty = "rulebook",
    ) -> "Game":
        """Deal a game. Without a seed it is a different one each time."""
        setup = {"mode": mode, "players": players, "reshuffle": reshuffle, "difficulty": difficulty}
        _check("cliff", cliff, str | None, "one of the names in CLIFFS")
        if cliff is not None and (cliff := cliff.strip().casefold()) not in CLIFFS:
            error = BadFile(Misuse.UNKNOWN_CLIFF, cliffs=", ".join(CLIFFS), word=excerpt(cliff))
            raise error.suggest(cliff, CLIFFS)
        cards = _deck(deck) or shipped_deck(NEW_GAME_DECK)
        record = {"setup": setup, "seed": fresh_seed() if seed is None else seed, "cliff": cliff or usual_cliff(cards)}
        return cls.from_record(record, deck=cards)

    @classmethod
    def from_record(cls, record: Mapping[str, Any] | str | bytes, *, deck: DeckSource | None = None) -> "Game":
        """Replay a record: its data, its JSON or a shared link. `deck` serves if the record carries none."""
        from game.formats.reading import read_record

        _check("record", record, Mapping | str | bytes | bytearray, "a dict, JSON as text or bytes, or a link")
        if isinstance(record, str) and os.path.isfile(record) and not is_link(record):  # noqa: PTH113
            raise BadFile(Misuse.PATH_AS_RECORD, word=excerpt(record))
        return cls(read_record(record, _deck(deck)))

    def to_record(self) -> dict[str, Any]:
        """The game so far, with its deck, ready for `json.dump`. It gives away every hand."""
        if not self._record:
            raise GameError(Misuse.NO_RECORD)
        record: dict[str, Any] = json.loads(self._record._replace(moves=self._moves).to_json())
        return record

    @property
    def to_act(self) -> str | None:
        """The seat that must move now; None once the game is over."""
        return _to_act(self._state)

    @property
    def question(self) -> Question | None:
        """What `to_act` is asked; None once the game is over."""
        return None if self._state.result is not None else self._state.question

    @property
    def result(self) -> str | None:
        """The winning seat of a race, or "won" or "lost" in co-op; None until the game is over."""
        return _result(self._state)

    @property
    def cards(self) -> dict[str, dict[str, Any]]:
        """The deck's cards by id, each with every field of a deck file."""
        deck = self._state.ruleset.deck
        return {id: _card_data(card, deck.data["cards"][id]) for id, card in deck.cards.items()}

    @property
    def cliff(self) -> list[str]:
        """The terrain as lines of text, the summit first, with the marks of a deck file's cliff."""
        grid = self._state.cliff.grid
        return list(grid.lines or bare_lines(grid.columns, grid.rows))

    def legal_moves(self) -> list[str]:
        return _legal(self._state)

    def play(self, move: str) -> None:
        """Make a move. `UnreadableMove` or `IllegalMove` says why not, and nothing has changed."""
        _check("move", move, str, 'text, such as "step c2"')
        checked = checked_move(move, self._state)
        self._state = after(self._state, checked)
        self._moves += (write_move(checked, self._state.cliff.grid),)

    def view(self, seat: str) -> dict[str, Any]:
        """The position as the seat may know it: each hidden card is "?", and `legal` is empty unless it must move."""
        viewer = self._seat(seat)
        return report(view_of(self._state, viewer), with_moves=viewer == self._state.to_act)

    def copy(self) -> "Game":
        """An independent copy of the game.

        It costs next to nothing, since states are shared, and are treated as immutable.
        """
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        return twin

    def redeal(self, seat: str, *, seed: int | None = None) -> "Game":
        """A copy in which all that the seat cannot see is dealt anew: hidden hands, the piles, later shuffles."""
        from game.bots.redealing import redeal

        return game_at(redeal(view_of(self._state, self._seat(seat)), _seed(seed))[0])

    def suggest(self, level: Level = "expert", *, seed: int | None = 0) -> str:
        """The move that a bot of this level would make for `to_act`, knowing only what that seat knows."""
        from game.bots.levels import choose

        _check("level", level, str, 'text, such as "normal"')
        if level not in get_args(Level):
            error = BadArgument(Misuse.UNKNOWN_LEVEL, levels=", ".join(get_args(Level)), word=excerpt(level))
            raise error.suggest(level, get_args(Level))
        state, seed = self._state, _seed(seed)
        if state.result is not None:
            raise IllegalMove(Refusal.GAME_OVER)
        return write_move(choose(view_of(state, state.to_act), level, seed), state.cliff.grid)

    def chances(self, seat: str) -> dict[str, float]:
        """Every seat's chance of winning, as this seat can know it. In co-op each is the team's."""
        from game.bots.chances import chances

        viewer = self._seat(seat)
        return {seat_name(other): it for other, it in enumerate(chances(view_of(self._state, viewer), viewer))}

    def _seat(self, seat: str) -> Seat:
        _check("seat", seat, str, 'text, such as "p1"')
        return read_seat(seat, self._state.ruleset.players)


def game_at(state: State) -> Game:
    """A game that starts at this state, and so has no record."""
    game = object.__new__(Game)
    game._record, game._moves, game._state = None, (), state
    return game


def report(state: State, with_moves: bool = True) -> dict[str, Any]:
    """The position with `to_act`, `legal` and `result`, as `replay --json` prints it."""
    status = {"to_act": _to_act(state), "legal": _legal(state) if with_moves else [], "result": _result(state)}
    return write_position(state) | status


def _check(name: str, value: object, kind: Any, wanted: str) -> None:
    if not isinstance(value, kind) or isinstance(value, bool):
        found = "None" if value is None else f"the {type(value).__name__} {excerpt(repr(value))}"
        raise BadArgument(Misuse.WRONG_TYPE, name=name, wanted=wanted, found=found)


def _deck(deck: DeckSource | None) -> Deck | None:
    _check("deck", deck, Deck | str | os.PathLike | None, "a deck's name, a file's path or what load_deck gave")
    return deck if deck is None or isinstance(deck, Deck) else load_deck(deck)


def _seed(seed: int | None) -> int:
    _check("seed", seed, int | None, "a whole number")
    return fresh_seed() if seed is None else seed


def _card_data(card: Card, given: Mapping[str, Any]) -> dict[str, Any]:
    fields = "kind count cost moves steps wrecks pulled_up leg_up trims from_behind late reach only picture name text"
    data = {field: getattr(card, field) for field in fields.split()}
    return data | {"shape": list(given.get("shape", ())), "effect": card.effect or None, "trap": card.is_trap}


def _to_act(state: State) -> str | None:
    return None if state.to_act == NOBODY else seat_name(state.to_act)


def _result(state: State) -> str | None:
    return seat_name(state.result) if isinstance(state.result, int) else state.result


def _legal(state: State) -> list[str]:
    return [write_move(move, state.cliff.grid) for move in legal_moves(state)]
