"""A card's name and text. They are made from its data, so they stay true when a deck is retuned."""

from game.rules.cards import Card
from ui.language import Language


def card_name(say: Language, card: Card) -> str:
    key = f"card.{card.id.casefold()}"
    return card.name or (say(key) if say.has(key) else card.id.replace("-", " ").replace("_", " ").capitalize())


def card_line(say: Language, card: Card) -> str:
    """The few words that fit on a card in the hand."""
    if card.effect:
        return say(f"line.{card.effect}")
    if card.kind == "hazard":
        return say("line.steered") if card.moves == "steered" else say(f"line.moves_{card.moves}", count=card.steps)
    if card.kind == "obstacle":
        return say("line.obstacle")
    if card.arrows:
        ways = set(card.arrows.values())
        return say(f"line.carries_{ways.pop()}" if len(ways) == 1 else "line.carries_round")
    return say("line.climb", count=card.height) if card.height >= card.width else say("line.cross", count=card.width)


def card_text(say: Language, card: Card) -> str:
    if card.text:
        return card.text
    if card.effect:
        return say(f"text.{card.effect}")
    if card.kind == "hazard":
        moves = say(f"text.moves_{card.moves}", count=card.steps)
        return f"{moves} {say(f'text.wrecks_{card.wrecks}' if card.wrecks else 'text.knocks')}"
    if card.arrows:
        return say("text.conveyor" if len(set(card.arrows.values())) < 4 else "text.ring")
    return say(f"text.{card.kind}")


def card_cost(say: Language, card: Card) -> str:
    return say("table.cost", count=card.cost) if card.cost else say("table.free")
