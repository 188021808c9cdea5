"""Warnings about a valid deck that would play badly, such as one with no way to the summit."""

from collections.abc import Iterator
from enum import Enum

from game.errors import BadFile, GameError
from game.rules.cards import Card, Mode
from game.rules.cliff import Cliff
from game.rules.climbing import reachable
from game.rules.deck import PLAYER_COUNTS, Deck, Difficulty
from game.rules.grid import Grid
from game.rules.state import ACTIONS_PER_TURN, CARDS_DEALT


class Flaw(Enum):
    FEW_FOR_RACE = "too few cards to deal a race of {players}: that takes {needed}, and there are {available}"
    FEW_FOR_COOP = (
        "too few cards to deal co-op for {players}: that takes {needed} that are not traps, and there are {available}"
    )
    NARROW = "the foot has room for only {columns} climbers"
    FITS_NOWHERE = "the card {card} fits nowhere on a cliff of {columns} by {rows}, so it can never be laid there"
    TOO_COSTLY = "the card {card} costs more actions than a turn has"
    WALLED_OFF = "bare rock or water shuts every way to the summit"
    NO_WAY_IN_RACE = (
        "there is no way to the summit in a race: {needed} rows need a path, and all the paths climb {available}"
    )
    NO_WAY_IN_COOP = (
        "there is no way to the summit in co-op for {players}: {needed} rows need a path, "
        "and the {cards} cards that are dealt climb {available} at most"
    )
    NO_WAY_IN_HARDER_COOP = (
        "there is no way to the summit in harder co-op for {players}: {needed} rows need a path, "
        "and the {cards} cards that are dealt climb {available} at most"
    )


_NO_WAY_IN_COOP: dict[Difficulty, Flaw] = {"rulebook": Flaw.NO_WAY_IN_COOP, "harder": Flaw.NO_WAY_IN_HARDER_COOP}


def flaws(deck: Deck) -> list[GameError]:
    """The deck's flaws. Each is reported once, for the smallest number of players that it affects."""
    found: dict[object, GameError] = {}
    for mode, counts in PLAYER_COUNTS.items():
        for players in counts:
            for flaw in _flaws(deck, mode, players, deck.copies(mode, players)):
                found.setdefault((flaw.cause, flaw.details.get("card")), flaw)
    if (Flaw.NO_WAY_IN_COOP, None) in found:  # The harder game then needs no warning of its own.
        found.pop((Flaw.NO_WAY_IN_HARDER_COOP, None), None)
    return list(found.values())


def _flaws(deck: Deck, mode: Mode, players: int, copies: list[Card]) -> Iterator[GameError]:
    grid, is_race = deck.grid(mode, players), mode == "race"
    dealt = [card for card in copies if not card.is_trap_in(mode)]
    if len(dealt) < (needed := CARDS_DEALT * players):
        few = Flaw.FEW_FOR_RACE if is_race else Flaw.FEW_FOR_COOP
        yield BadFile(few, players=players, needed=needed, available=len(dealt))
    if grid.columns < players:
        yield BadFile(Flaw.NARROW, columns=grid.columns)
    if not _is_open(grid):
        yield BadFile(Flaw.WALLED_OFF)
    has_offering_place = any(card.effect == "offering" for card in deck.cards.values())
    actions = ACTIONS_PER_TURN + 1 if has_offering_place else ACTIONS_PER_TURN
    for card in dict.fromkeys(copies):
        if not _fits(card, grid):
            yield BadFile(Flaw.FITS_NOWHERE, card=card, columns=grid.columns, rows=grid.rows)
        if card.cost > actions and not card.is_trap_in(mode):
            yield BadFile(Flaw.TOO_COSTLY, card=card)
    paths = [card for card in dealt if card.kind == "path" and _fits(card, grid) and card.cost <= actions]
    paths = [card for card in paths if set(card.shape.values()) != {"down"}]
    heights = sorted((card.height for card in paths), reverse=True)
    bare_rows = sum(1 for row in range(1, grid.rows) if not grid.footing >> grid.cell(0, row) & grid.foot)
    if is_race:
        can_reuse = sum(card.pulled_up for card in paths) > 1  # A rope is discarded after use, and drawn again.
        if sum(heights) < bare_rows and not can_reuse:
            yield BadFile(Flaw.NO_WAY_IN_RACE, needed=bare_rows, available=sum(heights))
        return
    backpacks = sum(card.effect == "backpack" for card in dealt)
    heights = heights[:1] * backpacks + heights  # At best, each fetches the tallest path from the discards.
    for difficulty, flaw in _NO_WAY_IN_COOP.items():
        cards = min(len(dealt), CARDS_DEALT * players + deck.kept_cards(difficulty, players))
        if (rows := sum(heights[:cards])) < bare_rows:
            yield BadFile(flaw, players=players, needed=bare_rows, cards=cards, available=rows)
            return


def _fits(card: Card, grid: Grid) -> bool:
    return not card.cells or Cliff.untouched(grid).fits(card) != 0


def _is_open(grid: Grid) -> bool:
    """Whether a climber could reach the summit if every empty cell had a path on it."""
    paved = Cliff(grid, paths=grid.above_foot & ~grid.rock, arrows=grid.currents)
    return reachable(paved, grid.foot) & grid.summit != 0
