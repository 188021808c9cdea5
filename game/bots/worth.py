"""What a bot thinks things are worth, in actions. The thrifty figures were fitted by self-play."""

from typing import NamedTuple

from game.rules.cards import UNKNOWN, Card, Mode
from game.rules.deck import Deck


class Weights(NamedTuple):
    rise: float = 0.64  # a cell of height on a path card in the hand
    carry: float = 0.58  # more, if the card carries its climber up
    flat: float = 0.39  # the least that a path card is worth
    spare_paths: float = 0.2  # the share of their worth that counts for more paths than the climb needs
    paths_needed: float = 0.95  # of the actions that the missing paths cost, the share that a hand can save
    hazard: float = 0.23
    attack: float = 0.8
    guard: float = 0.63
    dodge: float = 1.45
    tool: float = 0.46
    tricks_needed: float = 0.37  # the most that the other cards are worth, per action still to go
    action: float = 0.9  # an action not yet used
    exposure: float = 0.14  # the chance of a fall that nothing on the board foretells
    foresight: float = 0.43  # how much a climber suffers from a hazard that they have time to avoid
    guarded: float = 0.54  # the share of a fall that is feared with a card against it
    patience: float = 13.5  # the higher, the more a bot plays against its rivals, and the less for its own climb
    calm: float = 2.7  # the higher, the less the leader is feared


_TEAM = Weights(flat=0.5, paths_needed=0.43, guard=0.72, dodge=1.0, tool=0.58, tricks_needed=0.43, foresight=0.7)
# Races are decided in the last few rows, so the expert saves its tricks for them. The others enjoy playing cards.
THRIFTY: dict[Mode, Weights] = {"race": Weights(), "coop": _TEAM}
EAGER: dict[Mode, Weights] = {
    "race": Weights(hazard=0.03, attack=0.25, guard=0.3, dodge=0.5, tool=0.15),
    "coop": _TEAM,
}


class Worth(NamedTuple):
    as_path: float
    as_trick: float


def card_worths(deck: Deck, mode: Mode, players: int, weights: Weights) -> dict[Card, Worth]:
    """An unknown card is worth the average of the deck."""
    worths = {card: _worth(card, players, weights) for card in deck.cards.values()}
    as_path = as_trick = copies = 0.0
    for _, card in sorted(deck.cards.items()):
        if card.only in (None, mode) and not (mode == "coop" and card.is_trap):
            copies += card.count
            as_path += card.count * worths[card].as_path
            as_trick += card.count * worths[card].as_trick
    worths[UNKNOWN] = Worth(as_path / max(copies, 1), as_trick / max(copies, 1))
    return worths


def leads_down(card: Card) -> bool:
    arrows = card.arrows.values()
    return "down" in arrows and "up" not in arrows


def _worth(card: Card, players: int, weights: Weights) -> Worth:
    # Harm done to one rival helps the others as much as its doer.
    spite = 2 / max(players, 2)
    if card.kind == "path" and not leads_down(card):
        return Worth(max(card.height * weights.rise + card.lifts * weights.carry - card.cost, weights.flat), 0)
    match card.effect:
        case None:
            trick = weights.hazard * spite
        case "dodge":
            trick = weights.dodge
        case "charm" | "look-out":
            trick = weights.guard
        case "machete" | "petrify" | "backpack":
            trick = weights.tool
        case _:
            trick = weights.attack * spite
    return Worth(0, trick / (1 + card.cost))
