"""What a hint can say that its plan gains."""

from enum import Enum
from typing import NamedTuple

from game.rules.moves import NOBODY, Seat


class Reason(Enum):
    TO_SUMMIT = "takes you to the top"
    TAKES_GEM = "picks up a gem"
    LEAVES_GEM = "ends the game, but leaves a gem behind"
    STOPS_WIN = "stops {seat} from walking to the top"
    CLIMBS = "takes you up to row {row}"
    KNOCKS_DOWN = "knocks {seat} down"
    TO_SAFETY = "keeps you safe from a hazard"
    WARDS_OFF = "blocks the attack"
    THREATENS = "sends a hazard at {seat}"
    STEALS = "takes a card from {seat}"
    TROUBLES = "slows {seat} down"
    SHORTENS = "makes your way to the top shorter"
    HINDERS = "makes the way up longer for {seat}"
    HELPS = "makes the way up shorter for {seat}"
    MORE_CARDS = "gets you more cards"
    KEEPS_CARDS = "keeps your cards for later"
    TAKES_HIT = "lets the attack happen"
    WAITS = "waits for your next turn"
    STAYS_IN_DANGER = "leaves you in a hazard's way, as I have found nothing better"
    NO_BETTER = "is the best that I can find"
    NEEDED_LEAST = "keeps your best cards"
    LOOKS_BEST = "gets you ready for your next turn"


class Gain(NamedTuple):
    reason: Reason
    seat: Seat = NOBODY  # the other player whom the reason names, if it names one
    row: int = 0  # where the climber ends up, counted from 1
    rows: int = 0  # how many were climbed
