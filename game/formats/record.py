"""A game as it is stored: its start, its moves, and who sat at the table."""

import json
from collections.abc import Iterator, Mapping
from typing import Any, Literal, NamedTuple, get_args

from game.decks import FIRST_DECK, name_of, named_deck, shipped_deck
from game.decks.cliffs import on_cliff
from game.errors import BadFile, GameError, excerpt
from game.formats.position import read_position
from game.formats.problems import Problem
from game.rules.cards import Mode
from game.rules.deal import check_player_count, deal
from game.rules.deck import Deck
from game.rules.events import Events
from game.rules.moves import Level, Move, StandingChoice
from game.rules.play import after
from game.rules.refusals import checked_move
from game.rules.shuffle import fresh_seed
from game.rules.state import Ruleset, State

FORMAT_VERSION = 4

TIGHT = (",", ":")
# Format 3 left the gems of these climbs out of their records.
_GEMS_OF_FORMAT_3 = {
    "first-gem": "b3 e6", "treasure-wheel": "b5 f5", "grab-and-go": "a6", "gus-and-the-gem": "a4",
    "whirlwind": "f5 a6", "crosswind": "g4 a8", "fire-gems": "f3 a7",
}  # fmt: skip
_LABELS = ("id", "daily", "climb", "practice", "to")

Climber = Literal["parrot", "frog", "jaguar", "monkey", "gecko", "goat"]
CLIMBERS: tuple[Climber, ...] = get_args(Climber)
CharacterName = Literal["lulu", "gus", "zip", "momo", "pip", "rex"]


class Player(NamedTuple):
    climber: Climber
    name: str = ""  # empty: the page calls them after their climber
    bot: Level | None = None
    wins: int = 0  # in the games that this one is a rematch of
    head_start: int = 0  # turns with one more action (D33)
    if_attacked: StandingChoice = "defends"
    character: CharacterName | None = None  # whose name and style the bot has


# The fields of `Table` that are on or off, each with the modes in which it counts.
TABLE_OPTIONS: dict[str, tuple[Mode, ...]] = {
    "open_hands": ("race",),
    "auto_end": ("race", "coop"),
}
# Stored records may have these switches, which chose who was asked to interrupt. They are read and have no effect.
RETIRED_OPTIONS = ("ask_who_can", "quick_interrupts")


class Table(NamedTuple):
    """Who plays, and how they share the device. In a record it is as the game began: moves make any later change."""

    players: tuple[Player, ...]
    open_hands: bool = False
    games_played: int = 0
    auto_end: bool = False  # A turn with nothing left to do ends by itself.
    apart: bool = False  # People play on more than one device, and send each other links.

    @classmethod
    def from_data(cls, data: Mapping[str, Any], seats: int) -> "Table":
        """The table that the data describes. Whoever has no climber, or one that is taken, gets the first free one."""
        listed = data.get("players") or [{}] * seats
        if len(listed) != seats:
            raise BadFile(Problem.SEATING_MISMATCH, named=len(listed), players=seats).at("table.players")
        wanted = [player.get("climber") for player in listed]
        free = (climber for climber in CLIMBERS if climber not in wanted)
        players = tuple(
            _player(player, climber if climber and climber not in wanted[:seat] else next(free))
            for seat, (player, climber) in enumerate(zip(listed, wanted, strict=True))
        )
        options = {name: value for name, value in data.items() if name not in RETIRED_OPTIONS}
        return cls(**{**options, "players": players})

    def to_data(self) -> dict[str, Any]:
        return _given(self._asdict()) | {"players": [_chosen(player) for player in self.players]}


class Record(NamedTuple):
    deck: Deck
    start: Mapping[str, Mapping[str, object]]  # {"setup": …} or {"position": …}
    seed: int
    table: Table
    moves: tuple[str, ...] = ()
    id: str = ""  # the same at every moment of one game, wherever it goes
    daily: str = ""  # the date whose climb it is
    climb: str = ""  # the id of the expedition's climb that it is
    practice: bool = False  # Its deal had been seen before, so it counts for nothing.
    to: str = ""  # in a link of a game that is played apart, the seat that it is for

    @classmethod
    def from_data(cls, data: Mapping[str, Any], deck: Deck | None = None) -> "Record":
        """The record that the data describes.

        The data is trusted: it must have been validated by `reading`, or written by `to_data`.
        """
        key = "setup" if "setup" in data else "position"
        seats = data[key]["players"] if key == "setup" else len(data[key]["players"])
        check_player_count(data[key]["mode"], seats)
        if own := data.get("deck"):
            deck = named_deck(own) if isinstance(own, str) else Deck(own)
        return cls(
            on_cliff(deck or shipped_deck(FIRST_DECK), data.get("cliff")),
            {key: _with_gems(data[key], data)},
            data.get("seed", 0),
            Table.from_data(data.get("table", {}), seats),
            tuple(data.get("moves", ())),
            **{field: data[field] for field in _LABELS if field in data},
        )

    def to_data(self) -> dict[str, Any]:
        return {
            "format_version": FORMAT_VERSION,
            **_given({field: getattr(self, field) for field in _LABELS}),
            **self.start,
            **_given({"cliff": self.deck.cliff.name if self.deck.cliff else ""}),
            "seed": self.seed,
            "table": self.table.to_data(),
            "moves": list(self.moves),
            "deck": self.deck.data,
        }

    def to_json(self, indent: int | None = None) -> str:
        return json.dumps(self.to_data(), ensure_ascii=False, indent=indent, separators=None if indent else TIGHT)

    def to_short_json(self) -> str:
        """The record as compact JSON, in which a shipped deck is named, not carried."""
        data = self.to_data() | {"deck": name_of(self.deck) or self.deck.data}
        return json.dumps(data, ensure_ascii=False, separators=TIGHT)

    def first_state(self) -> State:
        state = self._state_at_start()
        if self.daily or self.climb:  # D36
            state.ruleset = state.ruleset._replace(shows_next_trap=True)
        return state

    def _state_at_start(self) -> State:
        if "position" in self.start:
            return read_position(self.start["position"], self.deck, self.seed)
        setup: Mapping[str, Any] = self.start["setup"]
        ruleset = Ruleset(self.deck, setup["mode"], setup["players"], setup.get("reshuffle", True))
        head_starts = [player.head_start for player in self.table.players]
        return deal(ruleset, self.seed, setup.get("difficulty", "rulebook"), head_starts)

    def replay(self, state: State) -> Iterator[tuple[Move, Events, State]]:
        """Each move from the first state on, with what came of it. A bad move raises an error with its number."""
        for number, text in enumerate(self.moves, 1):
            try:
                move = checked_move(text, state)
            except GameError as error:
                error.move_number = number
                raise error.at(f'"{excerpt(text.strip())}"') from None
            events: Events = []
            state = after(state, move, events)
            yield move, events, state

    def last_state(self) -> State:
        last = first = self.first_state()
        for _, _, state in self.replay(first):
            last = state
        return last


def _player(data: Mapping[str, Any], climber: Climber) -> Player:
    fields = {**data, "climber": climber}
    if fields.pop("saves_cards", False):  # The standing choice, as formats 2 and 3 have it.
        fields["if_attacked"] = "keeps-cards"
    return Player(**fields)


def _chosen(player: Player) -> dict[str, Any]:
    """The player's fields that are not at their defaults."""
    return {field: value for field, value in player._asdict().items() if value != Player._field_defaults.get(field)}


def _with_gems(start: Mapping[str, Any], data: Mapping[str, Any]) -> Mapping[str, Any]:
    if data.get("format_version") != 3 or "position" not in data or data.get("climb") not in _GEMS_OF_FORMAT_3:
        return start
    return {**start, "prizes": [f"gem {cell}" for cell in _GEMS_OF_FORMAT_3[data["climb"]].split()]}


def fresh_id() -> str:
    """A random name for a new game, or for anything else that is stored."""
    return f"{fresh_seed():012x}"


def _given(fields: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if value}
