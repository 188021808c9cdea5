"""One kind of card, as a deck file describes it."""

from collections.abc import Sequence
from copy import copy
from typing import Literal

from game.rules.grid import Cells, Direction, Heading
from game.rules.terrain import ARROWS

Mode = Literal["race", "coop"]
Kind = Literal["path", "obstacle", "hazard", "event", "interrupt"]
Wrecks = Literal["under", "beside"]
Course = Literal[Heading, "steered", "hunts"]  # how a hazard moves
Shape = dict[tuple[int, int], Direction | None]

NEEDED_FIELDS: dict[Kind, tuple[str, ...]] = {
    "path": ("shape",),
    "obstacle": ("shape",),
    "hazard": ("shape", "moves", "steps"),
    "event": ("effect",),
    "interrupt": ("effect",),
}
OPTIONAL_FIELDS: dict[Kind, tuple[str, ...]] = {
    "path": ("effect", "pulled_up", "leg_up", "trims"),
    "obstacle": ("from_behind",),
    "hazard": ("wrecks", "from_behind", "late"),
    "event": ("from_behind", "reach"),
    "interrupt": (),
}
TEAMWORK = ("helping-hand", "high-five")  # the effects that need a teammate
ONLY_ANSWERS = ("charm", "look-out")  # the effects that cannot be played as an action
# An event or an interrupt has the picture of its effect.
PICTURES: dict[Kind, tuple[str, ...]] = {
    "path": ("ladder", "rope", "vine", "stairs", "ledge", "swing"),
    "obstacle": ("thorns", "web"),
    "hazard": ("boulder", "snake", "eagle", "termites", "fireball", "golem", "spider", "bees", "coconut"),
    "event": (),
    "interrupt": (),
}


class Card:
    """One kind of card. Copies of a card are the same object, so cards are compared by identity."""

    def __init__(
        self,
        id: str,
        stride: int,
        *,
        kind: Kind,
        count: int,
        shape: Sequence[str] = (),
        cost: int = 1,
        moves: Course | None = None,
        steps: int = 0,
        wrecks: Wrecks | None = None,
        effect: str = "",
        pulled_up: bool = False,
        leg_up: int = 0,
        trims: bool = False,
        from_behind: bool = False,
        late: bool = False,
        reach: int = 1,
        only: Mode | None = None,
        trap: bool = False,
        picture: str | None = None,
        name: str | None = None,
        text: str | None = None,
    ) -> None:
        self.id = id
        self.kind = kind
        self.count = count
        # An answer to a blow takes no action (D17), and nobody pays for a trap.
        self.has_cost = effect not in ONLY_ANSWERS and not (only == "coop" and (trap or kind == "hazard"))
        self.cost = cost if self.has_cost else 0
        self.moves = moves
        self.steps = steps
        self.wrecks = wrecks
        self.effect = effect  # a key of `effects.EFFECTS`, or empty
        self.pulled_up = pulled_up
        self.leg_up = leg_up
        self.trims = trims
        self.from_behind = from_behind
        self.late = late
        self.reach = reach  # in steps
        self.only = only
        self.is_trap = trap or kind == "hazard"
        self.picture = picture
        self.name = name
        self.text = text

        self.whole = self  # A path that has been cut to fit is a card of its own, and this is what it was cut from.
        self._stride = stride
        self._take_shape(_cells_of(shape))
        # By its number of rows less one, each form of the card, and how far its corner lies from the whole card's.
        self.cuts: list[tuple[Card, int]] = [self._cut(rows) for rows in range(1, self.height) if trims] + [(self, 0)]
        # The cells that must be free for it to be laid (D39).
        self.footprint = tuple(offset for offset in self.offsets if offset < stride or not trims)

    def is_trap_in(self, mode: Mode | None) -> bool:
        """Whether it is drawn from the traps in this mode, and never held in a hand (R17)."""
        return self.is_trap and mode == "coop"

    def is_in(self, mode: Mode, players: int = 2) -> bool:
        is_of_use = self.effect not in TEAMWORK or (mode == "coop" and players > 1)
        return self.count > 0 and self.only in (None, mode) and is_of_use

    def _take_shape(self, shape: Shape) -> None:
        self.shape = shape
        self.width = max((x + 1 for x, _ in shape), default=0)
        self.height = max((y + 1 for _, y in shape), default=0)
        # The shape with its corner on cell 0 of a grid with this stride.
        self.offsets = tuple(y * self._stride + x for x, y in shape)
        self.cells: Cells = sum(1 << offset for offset in set(self.offsets))
        self.arrows = {y * self._stride + x: arrow for (x, y), arrow in shape.items() if arrow}
        self.lifts = len({y for (_, y), arrow in shape.items() if arrow == "up"})  # rows with an up arrow

    def _cut(self, rows: int) -> tuple["Card", int]:
        kept = {(x, y): arrow for (x, y), arrow in self.shape.items() if y < rows}
        left = min(x for x, _ in kept)
        part = copy(self)
        part._take_shape({(x - left, y): arrow for (x, y), arrow in kept.items()})
        part.cuts, part.footprint = [(part, 0)], part.offsets
        return part, left

    def __repr__(self) -> str:
        return self.id


def named_picture(id: str, kind: Kind) -> str | None:
    """The picture that a card's id names, if it names one."""
    return next((picture for picture in PICTURES[kind] if picture.removesuffix("s") in id.casefold()), None)


def _cells_of(rows: Sequence[str]) -> Shape:
    """Map each cell of a shape to its arrow, if any. A cell is a column and a row from the bottom left (D1)."""
    marks = {(x, y): mark for y, row in enumerate(reversed(rows)) for x, mark in enumerate(row) if mark != "."}
    left = min((x for x, _ in marks), default=0)
    bottom = min((y for _, y in marks), default=0)
    return {(x - left, y - bottom): ARROWS.get(mark) for (x, y), mark in marks.items()}


Pile = tuple[Card, ...]


class _BuiltIn(Card):
    """A card that is in no deck. It is compared by identity, so a copy or a pickle must be itself."""

    def __reduce__(self) -> str:
        return {"?": "UNKNOWN", "": "NO_CARD", "handhold": "HANDHOLD"}[self.id]


UNKNOWN: Card = _BuiltIn("?", 0, kind="event", count=0)  # in a view, in place of a card that its seat may not know
NO_CARD: Card = _BuiltIn("", 0, kind="event", count=0)
# It is in no pile: it comes from nowhere when a climber grips, and goes nowhere afterwards (D47).
HANDHOLD: Card = _BuiltIn("handhold", 1, kind="path", count=0, shape=["#"], pulled_up=True, picture="handhold")


def without(pile: Pile, card: Card) -> Pile:
    """The pile less its first copy of the card."""
    index = pile.index(card)
    return pile[:index] + pile[index + 1 :]
