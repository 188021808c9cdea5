"""The tables at which the judge is fitted and checked."""

from game.decks import NAMED_DECKS, NEW_GAME_DECK, shipped_deck
from game.decks.cliffs import CLIFFS, OFFERED_CLIFFS, on_cliff
from game.rules.cards import Mode
from game.rules.state import Ruleset

PLAYERS: dict[Mode, tuple[int, ...]] = {"race": (2, 2, 3, 2, 4, 2, 2), "coop": (1, 2, 1, 3, 1, 2, 4)}
OLD_DECK_SHARE = {"jungle": 4, "starter": 1}  # against one for each cliff; the daily climbs and puzzles use `jungle`
USUAL_CLIFF_SHARE = 5


def shipped_tables(mode: Mode) -> list[Ruleset]:
    """Every shipped deck and cliff with every number of players, to be taken in turn. Usual ones come more often."""
    decks = [on_cliff(shipped_deck(NEW_GAME_DECK), cliff) for cliff in OFFERED_CLIFFS]
    decks += [decks[0]] * USUAL_CLIFF_SHARE
    decks += [on_cliff(shipped_deck("canopy"), cliff) for cliff in CLIFFS if cliff not in OFFERED_CLIFFS]
    decks += [shipped_deck(name) for name in NAMED_DECKS for _ in range(OLD_DECK_SHARE.get(name, 0))]
    counts = PLAYERS[mode]
    tables = len(decks) * len(counts)
    return [Ruleset(decks[number % len(decks)], mode, counts[number % len(counts)]) for number in range(tables)]
