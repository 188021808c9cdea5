"""The daily climbs: solo deals that the expert has won from its own view, so without seeing a hidden card."""

from game.decks import shipped_deck
from game.rules.deal import deal
from game.rules.notation import write_move
from game.rules.state import Ruleset
from game.session.modes.daily import DECK, FIRST_SEED, PARS
from game.tools.lab.playing import moves_of


def winning_climb(number: int) -> tuple[int, list[str]] | None:
    """The par and the expert's moves for this deal; None if it loses, or wins too quickly or too slowly."""
    first = deal(Ruleset(shipped_deck(DECK), "coop", 1), FIRST_SEED + number)
    moves = []
    for move, state in moves_of(first, ("expert",), FIRST_SEED + number):
        moves.append(write_move(move, first.cliff.grid))
        if state.round not in PARS and state.round > PARS.start:
            return None
    return (state.round, moves) if state.result == "won" and state.round in PARS else None
