"""One kind of card, as a deck file describes it."""

from collections.abc import Sequence
from typing import Literal

from game.rules.grid import Cells, Direction, Heading
from game.rules.terrain import ARROWS

Mode = Literal["race", "coop"]
Kind = Literal["path", "obstacle", "hazard", "event", "interrupt"]
Wrecks = Literal["under", "beside"]

NEEDED_FIELDS: dict[Kind, tuple[str, ...]] = {
    "path": ("shape",),
    "obstacle": ("shape",),
    "hazard": ("shape", "moves", "steps"),
    "event": ("effect",),
    "interrupt": ("effect",),
}
OPTIONAL_FIELDS: dict[Kind, tuple[str, ...]] = {
    "path": ("effect", "pulled_up", "leg_up"),
    "obstacle": ("from_behind",),
    "hazard": ("wrecks", "from_behind"),
    "event": ("from_behind",),
    "interrupt": (),
}
ONLY_ANSWERS = ("charm", "look-out")  # the effects that cannot be played as an action
# An event or an interrupt has the picture of its effect.
PICTURES: dict[Kind, tuple[str, ...]] = {
    "path": ("ladder", "rope", "vine", "stairs", "ledge"),
    "obstacle": ("thorns", "web"),
    "hazard": ("boulder", "snake", "eagle", "termites", "fireball", "golem", "spider", "bees", "coconut"),
    "event": (),
    "interrupt": (),
}


class Card:
    """Copies of a card are the same object, so cards are compared by identity."""

    def __init__(
        self,
        id: str,
        stride: int,
        *,
        kind: Kind,
        count: int,
        shape: Sequence[str] = (),
        cost: int = 1,
        moves: Heading | Literal["steered"] | None = None,
        steps: int = 0,
        wrecks: Wrecks | None = None,
        effect: str = "",
        pulled_up: bool = False,
        leg_up: int = 0,
        from_behind: bool = False,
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
        self.from_behind = from_behind
        self.only = only
        self.is_trap = trap or kind == "hazard"
        self.picture = picture
        self.name = name
        self.text = text

        self.shape = _cells_of(shape)
        self.width = max((x + 1 for x, _ in self.shape), default=0)
        self.height = max((y + 1 for _, y in self.shape), default=0)
        # The shape with its corner on cell 0 of a grid with this stride.
        self.offsets = tuple(y * stride + x for x, y in self.shape)
        self.cells: Cells = sum(1 << offset for offset in set(self.offsets))
        self.arrows = {y * stride + x: arrow for (x, y), arrow in self.shape.items() if arrow}
        self.lifts = len({y for (_, y), arrow in self.shape.items() if arrow == "up"})  # rows with an up arrow

    def is_in(self, mode: Mode) -> bool:
        return self.count > 0 and self.only in (None, mode)

    def __repr__(self) -> str:
        return self.id


def named_picture(id: str, kind: Kind) -> str | None:
    """The picture that a card's id names, if it names one."""
    return next((picture for picture in PICTURES[kind] if picture.removesuffix("s") in id.casefold()), None)


def _cells_of(rows: Sequence[str]) -> dict[tuple[int, int], Direction | None]:
    """Map each cell of a shape to its arrow, if any. A cell is a column and a row from the bottom left (D1)."""
    marks = {(x, y): mark for y, row in enumerate(reversed(rows)) for x, mark in enumerate(row) if mark != "."}
    left = min((x for x, _ in marks), default=0)
    bottom = min((y for _, y in marks), default=0)
    return {(x - left, y - bottom): ARROWS.get(mark) for (x, y), mark in marks.items()}


Pile = tuple[Card, ...]


class _Blank(Card):
    """A placeholder card. It is compared by identity and is in no deck, so a copy or a pickle must be itself."""

    def __reduce__(self) -> str:
        return "UNKNOWN" if self.id else "NO_CARD"


UNKNOWN: Card = _Blank("?", 0, kind="event", count=0)  # in a view, in place of a card that its seat may not know
NO_CARD: Card = _Blank("", 0, kind="event", count=0)


def without(pile: Pile, card: Card) -> Pile:
    """The pile less its first copy of the card."""
    index = pile.index(card)
    return pile[:index] + pile[index + 1 :]
