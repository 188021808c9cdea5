"""Which pictures make up one cell of a path: timber, rope, vine or stone."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ui.board.units import use
from ui.core.html import Html, joined, tag


class Tile(NamedTuple):
    """One cell of a shape, and the sides on which the shape goes on."""

    up: bool
    down: bool
    left: bool
    right: bool


Motif = Callable[[Tile], Html]


def motif_of(picture: str) -> Motif:
    """How to draw the cells of a card with this picture."""
    motifs: dict[str, Motif] = {
        "ladder": _timber,
        "stairs": _stairs,
        "altar": _altar,
        "rope": partial(_hanging, "rope"),
    }
    motifs["vine"] = motifs["swing"] = partial(_hanging, "vine")  # A swing comes here only if it is not one ride.
    return motifs.get(picture) or (lambda _: use(picture))


def _part(has_one_before: bool, has_one_after: bool) -> str:
    """Which part of a run of cells this is."""
    if has_one_before:
        return "middle" if has_one_after else "last"
    return "first" if has_one_after else "alone"


def _timber(tile: Tile) -> Html:
    planks = use(f"planks-{_part(tile.left, tile.right)}") if tile.left or tile.right else ""
    ladder = use(f"ladder-{_part(tile.up, tile.down)}") if tile.up or tile.down or not planks else ""
    return joined(planks, ladder)


def _hanging(name: str, tile: Tile) -> Html:
    """A vine or a rope, with a branch to each side on which the card goes on."""
    branches = [use(f"{name}-{side}") for side, goes_on in (("left", tile.left), ("right", tile.right)) if goes_on]
    return joined(*branches, use(f"{name}-{_part(tile.up, tile.down)}"))


def _stairs(tile: Tile) -> Html:
    """Steps that rise towards the side on which the card goes up."""
    is_in_row = tile.left or tile.right
    if is_in_row and tile.up:
        return use("masonry")
    if not is_in_row:
        return use("top-steps")
    return tag("g", use("steps"), transform="matrix(-1 0 0 1 40 0)" if tile.left else None)


def _altar(tile: Tile) -> Html:
    return use(f"altar-{_part(tile.left, tile.right)}")
