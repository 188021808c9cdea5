"""The shipped cliffs. A released one never changes, because records name it."""

import pkgutil
import tomllib

from game.decks import NEW_GAME_DECK, shipped_deck
from game.rules.deck import Deck
from game.rules.terrain import Terrain, bare_lines

ABSENT = "~"  # fills the lines above a cliff that is lower than its neighbours in the file


def _terrain(name: str, picture: str) -> Terrain:
    """The terrain that a picture shows.

    The picture has three cliffs side by side: for a race, for one climber, and for a team.
    """
    side_by_side = [line.split() for line in picture.strip().splitlines()]
    columns = zip(*side_by_side, strict=True)
    return Terrain(name, *(tuple([line for line in lines if line.strip(ABSENT)]) for lines in columns))


def _terrains(file: str) -> dict[str, Terrain]:
    pictures: dict[str, str] = tomllib.loads((pkgutil.get_data(__package__, file) or b"").decode())
    return {name: _terrain(name, picture) for name, picture in pictures.items()}


_OFFERED = _terrains("cliffs.toml")
TERRAINS = _OFFERED | _terrains("old_cliffs.toml")
CLIFFS = tuple(TERRAINS)
OFFERED_CLIFFS = tuple(_OFFERED)
NEW_GAME_CLIFF = CLIFFS[0]
CANOPY_CLIFF = "terraces"


def usual_cliff(deck: Deck) -> str | None:
    """The cliff of a new game that names none: the one that the deck was made for, or None for the deck's own."""
    if deck is shipped_deck(NEW_GAME_DECK):
        return NEW_GAME_CLIFF
    return CANOPY_CLIFF if deck is shipped_deck("canopy") else None


def on_cliff(deck: Deck, name: str | None) -> Deck:
    """The deck on the shipped cliff of this name. With no name, it is on its own cliff."""
    return deck.on(TERRAINS[name] if name else None)


def lines_on_offer(name: str) -> tuple[str, ...]:
    """The cliff as it is pictured, and copied by the editor: for a race of two with the usual deck."""
    grid = shipped_deck(NEW_GAME_DECK).grid("race", 2)
    return TERRAINS[name].lines or tuple(bare_lines(grid.columns, grid.rows))


def next_cliff(name: str) -> str:
    if name not in OFFERED_CLIFFS:
        return NEW_GAME_CLIFF
    return OFFERED_CLIFFS[(OFFERED_CLIFFS.index(name) + 1) % len(OFFERED_CLIFFS)]
