"""A deck file's cards and board, ready for play."""

from collections.abc import Mapping
from typing import Any, Literal

from game.rules.cards import HANDHOLD, NO_CARD, UNKNOWN, Card, Mode
from game.rules.grid import DIRECTIONS, GUTTER, Grid
from game.rules.moves import Move, MovesByCells
from game.rules.terrain import BARE, Terrain

Difficulty = Literal["easier", "rulebook", "harder"]

DEFAULT_ROUNDS = 40
MOST_PLAYERS = 4
PLAYER_COUNTS: dict[Mode, range] = {"race": range(2, MOST_PLAYERS + 1), "coop": range(1, MOST_PLAYERS + 1)}  # R2, R16
# The cards kept in the co-op deck for one to four players. The "rulebook" counts are R18's.
KEPT_CARDS: dict[Difficulty, tuple[int, ...]] = {
    "easier": (18, 20, 24, 30),
    "rulebook": (12, 12, 15, 20),
    "harder": (8, 8, 10, 12),
}


class Deck:
    """The cards, and the cliff that they are played on. `data` has been validated, and is kept to be written out."""

    def __init__(self, data: Mapping[str, Any], cliff: Terrain | None = None) -> None:
        self.data = data
        self.cliff = cliff  # if one was chosen in place of the deck's own
        self.name: str = data.get("name", "")
        self.rounds: int = data.get("rounds", DEFAULT_ROUNDS)
        own = Terrain(lines=tuple(data["cliff"])) if "cliff" in data else BARE
        self.terrain = cliff or own
        is_plain = cliff is not None and not cliff.lines  # Bare Cliff is the rulebook's game, with nothing added.
        self.bananas: int = 0 if is_plain else data.get("bananas", 0)
        self.chests: int = 0 if is_plain else data.get("chests", 0)
        self.second_wind: int = 0 if is_plain else data.get("second_wind", 0)
        self.rain: int = 0 if is_plain else data.get("rain", 0)
        self.has_handholds: bool = not is_plain and data.get("handholds", False)
        lines = self.terrain.lines or own.lines
        self._board: Mapping[str, Any] = {"columns": len(lines[0]), "rows": len(lines)} if lines else data["board"]
        self._stride = max([self._board["columns"], *self._board.get("race_columns", ())]) + GUTTER
        self.cards = {id: Card(id, self._stride, **fields) for id, fields in data["cards"].items()}
        self.by_typed_id = {id.casefold(): card for id, card in self.cards.items()}
        if self.has_handholds:
            self.by_typed_id[HANDHOLD.id] = HANDHOLD
        self.steps = MovesByCells("step")
        self.plays = {card: MovesByCells("play", card) for card in self.cards.values()}
        self.discards = {card: Move("discard", card) for card in (*self.cards.values(), UNKNOWN)}
        self.grips = {
            way: {card: Move("grip", card, direction=way) for card in (*self.discards, NO_CARD)} for way in DIRECTIONS
        }
        self.aims = {card: _aims(card) for card in self.plays if card.effect}
        self._grids: dict[tuple[int, int, tuple[str, ...]], Grid] = {}

    def on(self, cliff: Terrain | None) -> "Deck":
        """The same cards on another cliff. They are made anew, since a shape's bits depend on the cliff's width."""
        return self if cliff == self.cliff else Deck(self.data, cliff)

    def grid(self, mode: Mode, players: int) -> Grid:
        lines = self.terrain.lines_for(mode == "race", players)
        key = self._side("columns", mode, players), len(lines) or self._side("rows", mode, players), lines
        if key not in self._grids:
            self._grids[key] = Grid(key[0], key[1], self._stride, lines, self.terrain.name)
        return self._grids[key]

    def head_start(self, mode: Mode, players: int) -> int:
        actions: list[int] = self.data.get("head_start", [])
        return actions[PLAYER_COUNTS[mode].index(players)] if actions and mode == "race" else 0

    def kept_cards(self, difficulty: Difficulty, players: int) -> int:
        counts: tuple[int, ...] = self.data.get("coop", {}).get(difficulty, KEPT_CARDS[difficulty])
        return counts[players - 1]

    def copies(self, mode: Mode, players: int = 2) -> list[Card]:
        """Every card that the mode uses, sorted so that the order of a file's entries cannot change a deal."""
        copies: list[Card] = []
        for _, card in sorted(self.cards.items()):
            if card.is_in(mode, players):
                copies += [card] * card.count
        return copies

    def _side(self, side: str, mode: Mode, players: int) -> int:
        by_players = self._board.get(f"{mode}_{side}")
        length: int = by_players[PLAYER_COUNTS[mode].index(players)] if by_players else self._board[side]
        return length


def _aims(card: Card) -> list[list[list[Move]]]:
    """The moves that aim the card at each rival, in turn order, indexed by the number of players and then by seat."""
    return [
        [[Move("play", card, seat=(seat + later) % players) for later in range(1, players)] for seat in range(players)]
        for players in range(MOST_PLAYERS + 1)
    ]
