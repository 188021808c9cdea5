"""How likely a climber is to reach the summit on their next turn. Near the top, a race turns on little else."""

from functools import lru_cache

from game.bots.evaluation.judge import Judge
from game.bots.evaluation.standing import Standing
from game.bots.search.finishing import helps_dash, way_home
from game.rules.cards import NO_CARD, UNKNOWN, Card, Pile
from game.rules.cliff import Cliff, Piece
from game.rules.grid import Cell, Cells, Grid, cells_of, each_cell
from game.rules.shuffle import shuffled
from game.rules.state import HAND_LIMIT, Ruleset, State

HANDS = 8  # how many sample hands stand in for a hand with unknown cards
DASH_ROWS = 5  # from further below the summit, hardly any hand wins in one turn
DASH_COLUMNS = 2  # to either side
EFFORT = 25
REMEMBERED = 20_000


class Dashes:
    """Counts winning dashes. It looks only above the climber and close by, so most plans share one cached answer."""

    def __init__(self, ruleset: Ruleset) -> None:
        self._start = State(ruleset, 0)
        self._start.ruleset = ruleset._replace(players=1)  # The climber dashes alone, on the cliff of the whole table.
        self._judge = Judge(ruleset)
        cards = [card for card in ruleset.deck.copies(ruleset.mode) if not card.is_trap_in(ruleset.mode)]
        pile = shuffled(0, cards)[0] * (HANDS * HAND_LIMIT // max(len(cards), 1) + 1)
        self._fillers = [pile[hand * HAND_LIMIT : (hand + 1) * HAND_LIMIT] for hand in range(HANDS)]
        self._counts: dict[object, int] = {}
        self._wins: dict[object, bool] = {}

    def count(self, cliff: Cliff, climber: Standing, hand: Pile) -> int:
        """How many of the `HANDS` ways to fill in the hand's unknown cards get the climber home in one turn."""
        grid, cell = cliff.grid, climber.cell
        if not 0 < grid.rows_above(cell) <= DASH_ROWS:
            return 0
        near = _within_dash(grid, cell)
        top = frozenset([piece for piece in cliff.pieces if piece.cells & near and cliff.holds(piece)])
        key = (top, cell, climber.steps, hand)
        if key not in self._counts:
            if len(self._counts) > REMEMBERED:
                self._counts.clear()
                self._wins.clear()
            known, unknown = [card for card in hand if card is not UNKNOWN], hand.count(UNKNOWN)
            hands = [[*known, *filler[:unknown]] for filler in self._fillers] if unknown else [known]
            wins = [self._gets_home(top, cell, climber.steps, cards) for cards in hands]
            self._counts[key] = sum(wins) * HANDS // len(hands)
        return self._counts[key]

    def _gets_home(self, top: frozenset[Piece], cell: Cell, steps: int, cards: list[Card]) -> bool:
        useful = [card for card in cards if helps_dash(card)]
        if self._start.ruleset.deck.has_handholds:  # For a handhold, one useless card is as good as another.
            useful += [NO_CARD] * min(len(cards) - len(useful), steps)
        hand = tuple(sorted(useful, key=lambda card: card.id))
        key = (top, cell, steps, hand)
        if key not in self._wins:
            state = self._start.copy()
            state.cliff = _cliff_of(state.cliff, top)
            state.at, state.hands, state.actions, state.question = (cell,), (hand,), steps, "action"
            self._wins[key] = way_home(state, self._judge, EFFORT) is not None
        return self._wins[key]


@lru_cache(maxsize=1)
def dashes_for(ruleset: Ruleset) -> Dashes:
    return Dashes(ruleset)


@lru_cache(maxsize=256)
def _within_dash(grid: Grid, cell: Cell) -> Cells:
    return cells_of(
        other
        for other in each_cell(grid.board)
        if grid.row(other) >= grid.row(cell) and abs(grid.column(other) - grid.column(cell)) <= DASH_COLUMNS
    )


@lru_cache(maxsize=16)
def _cliff_of(bare: Cliff, pieces: frozenset[Piece]) -> Cliff:
    cliff = bare
    for piece in sorted(pieces, key=lambda piece: (piece.serial, piece.corner, piece.card.id)):
        cliff = cliff.adding(piece)
    return cliff
