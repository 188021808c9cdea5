"""What the expedition says about a climb."""

from collections.abc import Container

from game.decks import shipped_deck
from game.session.modes.expedition import DECK, Climb, climbs
from game.session.modes.goals import STARS, Star
from ui.core.html import Html, classes, labelled, tag
from ui.core.language import Language
from ui.words.cards import card_name


def climb_title(say: Language, climb: Climb) -> str:
    return f"{list(climbs()).index(climb.id) + 1}. {say(f'climb.{climb.id}')}"


def star_text(say: Language, climb: Climb, star: Star) -> str:
    """What the star is given for."""
    if star == "top":
        return say("deed.top_with_gems" if climb.has_gems else "deed.top")
    if star == "quick":
        return say("deed.quick", count=climb.par)
    name, argument = climb.feat_and_argument
    if card := shipped_deck("canopy" if climb.is_remade else DECK).cards.get(argument):
        return say(f"deed.{name}", card=card_name(say, card))
    return say(f"deed.{name}", count=int(argument or 0))


def deeds(say: Language, climb: Climb, won: Container[Star], won_before: Container[Star] = ()) -> Html:
    """Each star, with what it is given for. One that only an earlier game has won is told apart."""
    items = []
    for star in STARS:
        sign = labelled(say("expedition.won" if star in won else "expedition.not_won"), "★" if star in won else "☆")
        before = tag("small", " ", say("expedition.won_before")) if star in won_before and star not in won else ""
        items.append(
            tag("li", sign, " ", tag("span", star_text(say, climb, star), before), class_=classes(won=star in won))
        )
    return tag("ul", *items, class_="deeds")
