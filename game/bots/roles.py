"""What the bots must know of each effect, beyond what playing it tells them. A test checks that none is missing."""

from typing import Literal, NamedTuple


class Role(NamedTuple):
    worth: Literal["path", "attack", "guard", "dodge", "tool"]  # which weight prices it in a hand
    helps_climb: bool  # it may be part of a dash for the summit
    hinders: Literal["never", "from_near", "from_anywhere"]  # whether it can stop a rival's walk to the summit


ROLES = {
    "offering": Role("path", helps_climb=True, hinders="never"),
    "machete": Role("tool", helps_climb=True, hinders="from_near"),
    "petrify": Role("tool", helps_climb=False, hinders="from_anywhere"),
    "club": Role("attack", helps_climb=False, hinders="from_near"),
    "thief": Role("attack", helps_climb=False, hinders="never"),
    "slip": Role("attack", helps_climb=False, hinders="from_anywhere"),
    "trouble": Role("attack", helps_climb=False, hinders="from_anywhere"),
    "backpack": Role("tool", helps_climb=True, hinders="from_anywhere"),
    "dodge": Role("dodge", helps_climb=True, hinders="never"),
    "charm": Role("guard", helps_climb=False, hinders="never"),
    "look-out": Role("guard", helps_climb=False, hinders="never"),
}
