"""Everything that there is to know about one moment of a game."""

from typing import Literal, NamedTuple, TypeVar

from game.rules.agenda import Task
from game.rules.cards import Card, Mode, Pile
from game.rules.cliff import Cliff
from game.rules.deck import MOST_PLAYERS, Deck
from game.rules.grid import NOWHERE, Cell, Cells
from game.rules.moves import NOBODY, Seat

T = TypeVar("T")
Question = Literal["start", "action", "interrupt", "stop", "steer", "retire", "trap", "discard", "over"]
Result = Seat | Literal["won", "lost"]

ACTIONS_PER_TURN = 2
CARDS_DEALT = 5
CARDS_PER_DRAW = 2
HAND_LIMIT = 7
MARKERS: dict[Mode, int] = {"race": 1, "coop": 4}
_TURN_ORDERS = [[(*range(turn, seats), *range(turn)) for turn in range(seats)] for seats in range(MOST_PLAYERS + 1)]
_RIVALS = [[order[1:] for order in orders] for orders in _TURN_ORDERS]


class Ruleset(NamedTuple):
    """What stays the same through a game."""

    deck: Deck
    mode: Mode
    players: int
    reshuffle: bool = True  # False is the house option of D7
    head_starts: tuple[tuple[int, ...], ...] = ()  # extra actions, by round and then by seat (D29, D33)
    shows_next_trap: bool = False  # D36

    @property
    def ends_with_deck(self) -> bool:
        return self.mode == "coop" or not self.reshuffle


class Prizes(NamedTuple):
    """What hangs on the cliff to be picked up (D40)."""

    banana: Cells = 0
    chest: Cells = 0
    gem: Cells = 0

    @property
    def cells(self) -> Cells:
        return self.banana | self.chest | self.gem


class State:
    """One moment of a game, treated as a value: only a fresh `copy()` is ever changed, by the code that made it.

    What the fields hold is treated as immutable too, so a shallow copy is enough. Nothing enforces either rule.
    """

    __slots__ = (
        "actions", "agenda", "at", "cliff", "deck", "discard", "hands", "has_laid_hazard", "last_turns", "leavers",
        "offered", "prizes", "question", "rested", "result", "rng", "round", "ruleset", "to_act", "trap_discard",
        "traps", "troubled", "turn",
    )  # fmt: skip

    def __init__(self, ruleset: Ruleset, rng: int) -> None:
        self.ruleset = ruleset
        self.rng = rng  # the state of the random number generator in `shuffle`
        self.cliff = Cliff.untouched(ruleset.deck.grid(ruleset.mode, ruleset.players))
        self.at: tuple[Cell, ...] = (NOWHERE,) * ruleset.players
        self.prizes: Prizes | None = None  # None if there never were any, which spares the rules the looking
        self.rested: tuple[int, ...] = (0,) * ruleset.players  # the row on which each one's last actions ended (D41)
        self.hands: tuple[Pile, ...] = ((),) * ruleset.players
        self.troubled: tuple[bool, ...] = (False,) * ruleset.players
        self.deck: Pile = ()  # every pile has its top card first
        self.discard: Pile = ()
        self.traps: Pile = ()
        self.trap_discard: Pile = ()
        self.round = 1
        self.turn: Seat = 0
        self.actions = ACTIONS_PER_TURN
        self.offered = False
        self.has_laid_hazard = False  # in this turn; no rule asks, but a second hazard would waste the first (D12)
        self.last_turns: int | None = None
        self.agenda: tuple[Task, ...] = ()  # next task first; the one that asked the question stays in front
        self.question: Question | None = "start"  # None only while a move is being worked out
        self.to_act: Seat = 0  # who must answer the question: not always the player whose turn it is
        self.result: Result | None = None
        self.leavers: tuple[Seat, ...] = ()  # who has given up while the others play on (D37)

    def copy(self) -> "State":
        # Written out, as it is several times faster than a loop over the slots or `copy.copy`.
        new = State.__new__(State)
        new.ruleset = self.ruleset
        new.rng = self.rng
        new.cliff = self.cliff
        new.at = self.at
        new.prizes = self.prizes
        new.rested = self.rested
        new.hands = self.hands
        new.troubled = self.troubled
        new.deck = self.deck
        new.discard = self.discard
        new.traps = self.traps
        new.trap_discard = self.trap_discard
        new.round = self.round
        new.turn = self.turn
        new.actions = self.actions
        new.offered = self.offered
        new.has_laid_hazard = self.has_laid_hazard
        new.last_turns = self.last_turns
        new.agenda = self.agenda
        new.question = self.question
        new.to_act = self.to_act
        new.result = self.result
        new.leavers = self.leavers
        return new

    def ask(self, seat: Seat, question: Question) -> None:
        self.to_act = seat
        self.question = question

    def do_next(self, *tasks: Task) -> None:
        self.agenda = tasks + self.agenda

    def take_task(self) -> Task:
        task = self.agenda[0]
        self.agenda = self.agenda[1:]
        return task

    def finish(self, result: Result) -> None:
        self.result = result
        self.agenda = ()
        self.ask(NOBODY, "over")

    def has_won(self, seat: Seat) -> bool:
        return is_win_for(seat, self.result) and seat not in self.leavers

    def gems_for(self, seat: Seat) -> Cells:
        """The gems that the seat has yet to fetch. In a race they are the first seat's alone (D40)."""
        return self.prizes.gem if self.prizes and (seat == 0 or self.ruleset.mode == "coop") else 0

    def is_out(self, seat: Seat) -> bool:
        """Whether the seat has left a race. A team cannot do without a climber, so there the seat plays on (D37)."""
        return seat in self.leavers and self.ruleset.mode == "race"

    def is_exposed(self, seat: Seat) -> bool:
        return self.cliff.grid.exposed >> self.at[seat] & 1 == 1

    def is_home(self, seat: Seat) -> bool:
        return self.at[seat] != NOWHERE and self.cliff.grid.summit >> self.at[seat] & 1 == 1

    def is_behind(self, seat: Seat) -> bool:
        """Whether another climber is on a higher row."""
        row = self.cliff.grid.row
        return row(max(self.at)) > row(self.at[seat])

    def actions_lost(self, seat: Seat) -> int:
        """How many actions Trouble will take from the seat's next turn."""
        return 1 if self.troubled[seat] else 0

    def second_wind(self, seat: Seat) -> int:
        """How many actions the seat's next turn gains, for the rows that it has lost since its last (D41)."""
        if not (rows := self.ruleset.deck.second_wind):
            return 0
        return max(self.rested[seat] - self.cliff.grid.row(self.at[seat]), 0) // rows

    def may_play(self, card: Card) -> bool:
        """Whether the player whose turn it is can pay for the card, and is where it needs them to be (D32)."""
        return card.cost <= self.actions and (not card.from_behind or self.is_behind(self.turn))

    def exposed_cells(self) -> Cells:
        """The cells of the climbers who are on neither the foot nor the summit."""
        cells = 0
        for cell in self.at:
            cells |= 1 << cell
        return cells & self.cliff.grid.exposed

    def turn_order(self) -> tuple[Seat, ...]:
        """All the seats, beginning with the player whose turn it is."""
        return _TURN_ORDERS[len(self.at)][self.turn]

    def rivals(self) -> tuple[Seat, ...]:
        """The other seats, in turn order."""
        return _RIVALS[len(self.at)][self.turn]


def is_win_for(seat: Seat, result: Result | None) -> bool:
    """Whether the result is a win for the seat, or for its team. `State.has_won` also knows who has given up."""
    return result in (seat, "won")


def replaced(values: tuple[T, ...], seat: Seat, value: T) -> tuple[T, ...]:
    changed = list(values)
    changed[seat] = value
    return tuple(changed)
