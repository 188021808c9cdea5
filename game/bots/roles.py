"""What the bots know of each effect, beyond what playing it tells them. This is the only place where they name one."""

from typing import Literal, NamedTuple

from game.rules.cards import Card
from game.rules.effects import AIMED, GUARDS

ANY_NUMBER = 99

Worth = Literal["path", "attack", "guard", "dodge", "tool"]


class Role(NamedTuple):
    """What one effect is good for.

    The defaults suit an effect of which nothing is known: every search tries it, which costs only time.
    """

    worth: Worth  # which weight prices it in a hand
    helps_climb: bool = True  # it may be part of a dash for the summit
    hinders: Literal["never", "from_near", "from_anywhere"] = "from_anywhere"  # how it can stop a rival's win
    most_rows: int = ANY_NUMBER  # that it can add to a turn's climb


_ROLES = {
    "": Role("tool", helps_climb=False, hinders="never", most_rows=0),
    "offering": Role("path", hinders="never", most_rows=1),
    "machete": Role("tool", hinders="from_near", most_rows=0),
    "petrify": Role("tool", helps_climb=False, most_rows=0),
    "club": Role("attack", helps_climb=False, hinders="from_near", most_rows=0),
    "thief": Role("attack", helps_climb=False, hinders="never", most_rows=0),
    "slip": Role("attack", helps_climb=False, most_rows=0),
    "trouble": Role("attack", helps_climb=False, most_rows=0),
    "helping-hand": Role("tool", hinders="never", most_rows=0),
    "high-five": Role("dodge", hinders="never", most_rows=2),
    "dodge": Role("dodge", hinders="never", most_rows=1),
    "charm": Role("guard", helps_climb=False, hinders="never", most_rows=0),
    "look-out": Role("guard", helps_climb=False, hinders="never", most_rows=0),
}


def role_of(card: Card) -> Role:
    if card.effect in _ROLES:
        return _ROLES[card.effect]
    if card.effect in AIMED:
        return Role("attack")
    return Role("guard" if card.effect in GUARDS else "tool")


def most_rows_from(card: Card) -> int:
    """The most rows that the card's effect can add to a turn's climb, less the actions that a trick takes to play."""
    rows = role_of(card).most_rows
    return rows if card.cells else max(rows - card.cost, 0)
