"""A deck file's cards and board, ready for play."""

from collections.abc import Mapping
from typing import Any, Literal

from game.rules.cards import UNKNOWN, Card, Mode
from game.rules.grid import GUTTER, Grid
from game.rules.moves import Move, MovesByCells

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
    """A deck, built from data that `formats.models` has validated. `data` is kept, to be written into records."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        self.data = data
        self.name: str = data.get("name", "")
        self.rounds: int = data.get("rounds", DEFAULT_ROUNDS)
        self._stride = max([data["board"]["columns"], *data["board"].get("race_columns", ())]) + GUTTER
        self.cards = {id: Card(id, self._stride, **fields) for id, fields in data["cards"].items()}
        self.by_typed_id = {id.casefold(): card for id, card in self.cards.items()}
        self.steps = MovesByCells("step")
        self.plays = {card: MovesByCells("play", card) for card in self.cards.values()}
        self.discards = {card: Move("discard", card) for card in (*self.cards.values(), UNKNOWN)}
        self.aims = {card: _aims(card) for card in self.plays if card.effect}
        self._grids: dict[tuple[int, int], Grid] = {}

    def grid(self, mode: Mode, players: int) -> Grid:
        size = self._side("columns", mode, players), self._side("rows", mode, players)
        if size not in self._grids:
            self._grids[size] = Grid(*size, self._stride)
        return self._grids[size]

    def head_start(self, mode: Mode, players: int) -> int:
        actions: list[int] = self.data.get("head_start", [])
        return actions[PLAYER_COUNTS[mode].index(players)] if actions and mode == "race" else 0

    def kept_cards(self, difficulty: Difficulty, players: int) -> int:
        counts: tuple[int, ...] = self.data.get("coop", {}).get(difficulty, KEPT_CARDS[difficulty])
        return counts[players - 1]

    def copies(self, mode: Mode) -> list[Card]:
        """Every card that the mode uses, sorted so that the order of a file's entries cannot change a deal."""
        copies: list[Card] = []
        for _, card in sorted(self.cards.items()):
            if card.is_in(mode):
                copies += [card] * card.count
        return copies

    def _side(self, side: str, mode: Mode, players: int) -> int:
        by_players = self.data["board"].get(f"{mode}_{side}")
        length: int = by_players[PLAYER_COUNTS[mode].index(players)] if by_players else self.data["board"][side]
        return length


def _aims(card: Card) -> list[list[list[Move]]]:
    """The moves that aim the card at each rival, in turn order, indexed by the number of players and then by seat."""
    return [
        [[Move("play", card, seat=(seat + later) % players) for later in range(1, players)] for seat in range(players)]
        for players in range(MOST_PLAYERS + 1)
    ]
