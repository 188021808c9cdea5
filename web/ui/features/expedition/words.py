"""What the expedition says about a climb."""

from game.decks import shipped_deck
from game.session.modes.expedition import Climb, climbs
from game.session.modes.goals import Star
from ui.core.language import Language
from ui.words.cards import card_name


def climb_title(say: Language, climb: Climb) -> str:
    return f"{list(climbs()).index(climb.id) + 1}. {say(f'climb.{climb.id}')}"


def star_text(say: Language, climb: Climb, star: Star) -> str:
    """What the star is given for."""
    if star == "top":
        return say("deed.top_with_gems" if climb.gems else "deed.top")
    if star == "quick":
        return say("deed.quick", count=climb.par)
    name, argument = climb.feat_and_argument
    if card := shipped_deck("canopy").cards.get(argument):
        return say(f"deed.{name}", card=card_name(say, card))
    return say(f"deed.{name}", count=int(argument or 0))
