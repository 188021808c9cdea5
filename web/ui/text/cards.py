"""A card's name and text. They are made from its data, so they stay true when a deck is retuned."""

from functools import lru_cache

from game.rules.cards import Card
from ui.text.language import Language
from ui.text.shapes import is_ring, leg_up_cells, reach


class CardName(str):
    """In a catalogue, `{card:object}` is its form as the object of a verb, and `{card:goes|go}` agrees with it."""

    as_object: str
    is_plural: bool

    def __format__(self, form: str) -> str:
        if not form:
            return str(self)
        if form == "object":
            return self.as_object
        singular, plural = form.split("|")
        return plural if self.is_plural else singular


def card_name(say: Language, card: Card) -> CardName:
    id = card.id.casefold()
    is_ours = not card.name and say.has(f"card.{id}")
    name = CardName(say(f"card.{id}") if is_ours else card.name or id.replace("-", " ").replace("_", " ").capitalize())
    name.is_plural = is_ours and id in say("grammar.plural").split()
    is_declined = is_ours and say.has(f"as_object.{id}")
    name.as_object = say(f"as_object.{id}") if is_declined else say("grammar.any_object", card=str(name))
    return name


def card_line(say: Language, card: Card, as_trap: bool = False) -> str:
    """The few words that fit on a card in the hand."""
    if card.effect == "dodge" and card.cost:
        return say("line.paid_dodge")
    if card.effect:
        return say(f"line.{card.effect}_trap" if as_trap else f"line.{card.effect}")
    if card.kind == "hazard":
        if card.moves == "steered":
            return say("line.steered")
        return say("line.moves", count=card.steps, way=say(f"way.{card.moves}"))
    if card.kind == "obstacle":
        return say("line.obstacle")
    if card.leg_up:
        return say("line.leg_up_once" if card.pulled_up else "line.leg_up", count=leg_up_cells(card))
    columns, rows = reach(card)
    if card.pulled_up:
        return say("line.pulled_up", count=rows) if rows >= columns else say("line.cross_once", count=columns)
    if card.arrows:
        ways = set(card.arrows.values())
        if len(ways) == 1:
            return say(f"line.carries_{ways.pop()}")
        return say("line.carries_round" if is_ring(card) else "line.carries_along")
    return say("line.climb", count=rows) if rows >= columns else say("line.cross", count=columns)


@lru_cache(maxsize=256)
def card_text(say: Language, card: Card, as_trap: bool = False, says_when: bool = True) -> str:
    """What the card does, and unless it is a trap, when it may be played."""
    if card.text:
        return card.text
    if as_trap and card.kind == "event" and card.is_trap:
        return say(f"text.{card.effect}_trap")
    text = _what_it_does(say, card)
    return f"{text} {say('text.from_behind')}" if card.from_behind and says_when and not as_trap else text


def _what_it_does(say: Language, card: Card) -> str:
    traits = [say(f"text.{card.effect}")] if card.effect else []
    traits += [say("text.leg_up", count=leg_up_cells(card))] if card.leg_up else []
    if card.pulled_up:
        traits = [*(traits or [say("text.path")]), say("text.pulled_up")]
    if traits:
        return " ".join(traits)
    if card.kind == "hazard":
        if card.moves == "steered":
            moves = say("text.moves_steered", count=card.steps)
        else:
            moves = say("text.moves", count=card.steps, way=say(f"way.{card.moves}"))
        return f"{moves} {say(f'text.wrecks_{card.wrecks}' if card.wrecks else 'text.knocks')}"
    if card.arrows and is_ring(card):
        return say("text.ring")
    if card.arrows:
        return say("text.conveyor" if all(card.shape.values()) else "text.part_conveyor")
    return say(f"text.{card.kind}")


def card_cost(say: Language, card: Card) -> str:
    return say("play.cost", count=card.cost) if card.cost else say("play.free")
