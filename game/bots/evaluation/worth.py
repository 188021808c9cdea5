"""What a bot's rules of thumb say that things are worth, in actions."""

from functools import lru_cache
from typing import NamedTuple

from game.bots.roles import role_of
from game.rules.cards import UNKNOWN, Card, Mode, Pile
from game.rules.state import Ruleset


class Weights(NamedTuple):
    rise: float = 0.64  # a cell of height on a path card in the hand
    carry: float = 0.58  # more, if the card carries its climber up
    flat: float = 0.39  # the least that a path card is worth
    spare_paths: float = 0.2  # the share of their worth that counts for more paths than the climb needs
    paths_needed: float = 0.95  # of the actions that the missing paths cost, the share that a hand can save
    handhold: float = 0.4  # what any card is worth as a path, if the deck has handholds
    hazard: float = 0.03
    attack: float = 0.25
    guard: float = 0.3
    dodge: float = 0.5
    tool: float = 0.15
    tricks_needed: float = 0.37  # the most that the other cards are worth, per action still to go
    action: float = 0.9  # an action not yet used
    exposure: float = 0.14  # the chance of a fall that nothing on the board foretells
    foresight: float = 0.75  # how much of what the hazards will do is believed, by a climber who can still act
    flinch: float = 0.15  # the share of an avoidable fall that is feared all the same
    guarded: float = 0.54  # the share of a fall that is feared with a card against it
    decay: float = 0.0  # the share of the paths ahead that traps are expected to destroy
    lure: float = 0.7  # the share of a prize that is counted on, by a climber who is just below it
    hurry: float = 0.15  # how much a team fears that rain will leave it too few rounds
    patience: float = 13.5  # the higher, the more a bot plays against its rivals, and the less for its own climb
    calm: float = 2.7  # the higher, the less the leader is feared


WEIGHTS: dict[Mode, Weights] = {
    "race": Weights(),
    "coop": Weights(flat=0.5, paths_needed=0.43, guard=0.72, dodge=1.0, tool=0.58, tricks_needed=0.43),
}


def expert_weights(ruleset: Ruleset) -> Weights:
    """The expert's weights, which differ from the other levels' only in co-op.

    There the other levels lay paths early. The expert keeps them in hand, safe from traps, if there is time.
    """
    weights = WEIGHTS[ruleset.mode]
    if ruleset.mode == "race":
        return weights
    if ruleset.deck.rain:
        return weights._replace(paths_needed=0.7, spare_paths=0.4, decay=0.2)
    return weights._replace(paths_needed=0.85, spare_paths=0.7, decay=0.45)


class Worth(NamedTuple):
    as_path: float
    as_trick: float


def card_worths(ruleset: Ruleset, weights: Weights) -> dict[Card, Worth]:
    """What each card is worth in a hand. An unknown card is worth the average of the deck."""
    deck, mode = ruleset.deck, ruleset.mode
    worths = {card: _worth(card, ruleset.players, weights) for card in deck.cards.values()}
    if deck.has_handholds:
        worths = {card: it._replace(as_path=max(it.as_path, weights.handhold)) for card, it in worths.items()}
    as_path = as_trick = copies = 0.0
    for _, card in sorted(deck.cards.items()):
        if card.is_in(mode, ruleset.players) and not card.is_trap_in(mode):
            copies += card.count
            as_path += card.count * worths[card].as_path
            as_trick += card.count * worths[card].as_trick
    worths[UNKNOWN] = Worth(as_path / max(copies, 1.0), as_trick / max(copies, 1.0))
    return worths


@lru_cache(maxsize=1024)
def spare_cards(hand: Pile, mode: Mode) -> list[Card]:
    """The kinds of card in the hand, beginning with the one that is least missed if it is given for a handhold."""
    known = [card for card in dict.fromkeys(hand) if card is not UNKNOWN]
    return sorted(known, key=lambda card: sum(_worth(card, 2, WEIGHTS[mode])) / hand.count(card))


def is_way_up(card: Card) -> bool:
    """Whether the card is a path that its holder would climb. One that only leads down is for hindering rivals."""
    return card.kind == "path" and (card.lifts > 0 or "down" not in card.arrows.values())


def _worth(card: Card, players: int, weights: Weights) -> Worth:
    if is_way_up(card):
        gain = card.height * weights.rise + min(card.lifts + card.leg_up, card.height) * weights.carry
        return Worth(max(gain - card.cost, weights.flat), 0.0)
    spite = 2 / max(players, 2)  # Harm done to one rival helps the others as much as its doer.
    if card.cells:
        return Worth(0.0, weights.hazard * spite / (1 + card.cost))
    role = role_of(card).worth
    trick: float = getattr(weights, role)
    return Worth(0.0, trick * (spite if role == "attack" else 1.0) / (1 + card.cost))
