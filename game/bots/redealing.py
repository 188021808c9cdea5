"""Guessing at the cards that a seat cannot see."""

from collections import Counter

from game.rules.cards import UNKNOWN, Card, Pile
from game.rules.shuffle import roll, shuffled
from game.rules.state import State
from game.rules.traps import drawn_trap, late_ones_last
from game.rules.view import View


def redeal(view: View, rng: int) -> tuple[State, int]:
    """Deal the view's unknown cards at random. Return that state, and the generator's next state."""
    ruleset = view.ruleset
    copies = ruleset.deck.copies(ruleset.mode, ruleset.players)
    unseen = Counter(copies)
    unseen.subtract([piece.card.whole for piece in view.cliff.pieces])
    for pile in (*view.hands, view.discard, view.traps, view.trap_discard, filter(None, [drawn_trap(view)])):
        unseen.subtract(pile)

    def stock(traps: bool, needed: int) -> list[Card]:
        nonlocal rng
        cards = [card for card in unseen.elements() if card.is_trap_in(ruleset.mode) == traps]
        # A made-up position may hold more cards than its deck has.
        spare = [card for card in copies if card.is_trap_in(ruleset.mode) == traps] or [UNKNOWN]
        while len(cards) < needed:
            cards += spare
        pile, rng = shuffled(rng, cards)
        return list(pile)

    def filled(pile: Pile, cards: list[Card]) -> Pile:
        return tuple([cards.pop() if card is UNKNOWN else card for card in pile])

    world = view.copy()
    cards = stock(False, sum(pile.count(UNKNOWN) for pile in (view.deck, *view.hands)))
    world.hands = tuple([filled(hand, cards) for hand in view.hands])
    world.deck = filled(view.deck, cards)
    world.traps = late_ones_last(filled(view.traps, stock(True, len(view.traps))))
    world.rng, rng = roll(rng, 1 << 62)
    return world, rng
