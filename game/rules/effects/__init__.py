"""What cards do. Each effect is one class, with its words, targets, action and refusal; a deck file names it here."""

from game.rules.effects.aimed import Club, Slip, Thief, Trouble
from game.rules.effects.guards import Charm, Dodge, LookOut
from game.rules.effects.kinds import Aimed, Effect, Guard, Trick
from game.rules.effects.offering import Offering
from game.rules.effects.teamwork import HelpingHand, HighFive
from game.rules.effects.tools import Backpack, Machete, Petrify

EFFECTS: dict[str, Effect] = {
    "offering": Offering(),
    "machete": Machete(),
    "petrify": Petrify(),
    "club": Club(),
    "thief": Thief(),
    "slip": Slip(),
    "trouble": Trouble(),
    "backpack": Backpack(),
    "helping-hand": HelpingHand(),
    "high-five": HighFive(),
    "dodge": Dodge(),
    "charm": Charm(),
    "look-out": LookOut(),
}

TRICKS = {name: effect for name, effect in EFFECTS.items() if isinstance(effect, Trick)}
AIMED = {name: effect for name, effect in EFFECTS.items() if isinstance(effect, Aimed)}
GUARDS = {name: effect for name, effect in EFFECTS.items() if isinstance(effect, Guard)}
