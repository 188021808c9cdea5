"""The reasons that a hint can give for its move."""

from enum import Enum


class Reason(Enum):
    TO_SUMMIT = "it leads to the summit this turn"
    STOPS_WIN = "it stops {seat} from walking to the summit"
    TO_SAFETY = "it takes you out of a hazard's way"
    ENDS_DANGER = "it stops a hazard that would hit you"
    CLIMBS = "it takes you up to {cell}"
    HIGHER = "it gets you higher"
    SHORTENS = "it shortens the way to the summit"
    KNOCKS_DOWN = "it knocks {seat} down"
    THREATENS = "it sends a hazard at {seat}"
    HINDERS = "it lengthens the way up for {seat}"
    HELPS = "it shortens the way up for {seat}"
    STEALS = "it takes a card from {seat}"
    TROUBLES = "it costs {seat} an action"
    WARDS_OFF = "it cancels the blow"
    MORE_CARDS = "it gives you more cards to choose from"
    FETCHES = "it brings a card back from the discards"
    MORE_ACTIONS = "it gives you one more action"
    KEEPS_CARDS = "it keeps your cards for later"
    NEEDED_LEAST = "you can best spare this card"
    NOTHING_BETTER = "nothing else looks better this turn"
    LOOKS_BEST = "it looks best for the turns to come"
