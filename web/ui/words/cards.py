"""A card's name and text. They are made from its data, so they stay true when a deck is retuned."""

from functools import lru_cache

from game.rules.cards import Card
from game.rules.entrances import way_through
from ui.core.language import Language
from ui.words.shapes import is_ring, leg_up_cells, reach


class CardName(str):
    """A card's name. In a catalogue, `{card:object}` is its form as an object, and `{card:goes|go}` agrees with it."""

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
    if card.reach > 1 and say.has(f"line.{card.effect}_far"):
        return say(f"line.{card.effect}_far", count=card.reach)
    if card.effect:
        return say(f"line.{card.effect}_trap" if as_trap else f"line.{card.effect}")
    if card.kind == "hazard":
        if card.moves == "hunts" and card.wrecks:
            return say("line.hunts_and_wrecks")
        if card.moves in ("steered", "hunts"):
            return say(f"line.{card.moves}")
        return say("line.moves", count=card.steps, way=say(f"way.{card.moves}"))
    if card.kind == "obstacle":
        return say("line.obstacle")
    if card.arrows:
        return _conveyor_line(say, card)
    if card.leg_up:
        return say("line.leg_up_once" if card.pulled_up else "line.leg_up", count=leg_up_cells(card))
    columns, rows = reach(card)
    if card.pulled_up:
        return say("line.pulled_up", count=rows) if rows >= columns else say("line.cross_once", count=columns)
    return say("line.climb", count=rows) if rows >= columns else say("line.cross", count=columns)


def _conveyor_line(say: Language, card: Card) -> str:
    if is_ring(card):
        return say("line.carries_round")
    if gain := _gain(say, card):
        return say("line.at_once" if card.leg_up else "line.rides", gain=gain)
    ways = set(card.arrows.values())
    return say(f"line.carries_{ways.pop()}" if len(ways) == 1 else "line.carries_along")


def _gain(say: Language, card: Card) -> str:
    """Where a conveyor takes a climber who is just below its entrance: "2 up, 1 left". Empty if that would mislead."""
    way = way_through(card)
    (first, _), (last, top) = way[0], way[-1]
    if is_ring(card) or not (card.leg_up or (card.lifts and len(way) == len(card.shape))):
        return ""
    if first == last:
        return say("line.gain", up=top + 1)
    side = say("way.left" if last < first else "way.right")
    return say("line.gain_aside", up=top + 1, aside=abs(last - first), way=side)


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
    if card.kind == "hazard":
        return _what_hazard_does(say, card)
    near = say("text.within", count=card.reach) if card.reach > 1 else say("text.next_to")
    traits = [say(f"text.{card.effect}", near=near)] if card.effect else []
    if card.arrows:
        traits.append(_what_conveyor_does(say, card))
    elif card.leg_up:
        traits.append(say("text.leg_up", count=leg_up_cells(card)))
    traits = traits or [say(f"text.{card.kind}")]
    traits += [say("text.pulled_up")] if card.pulled_up else []
    traits += [say("text.trims")] if len(card.cuts) > 1 else []
    return " ".join(traits)


def _what_hazard_does(say: Language, card: Card) -> str:
    harm = say(f"text.wrecks_{card.wrecks}" if card.wrecks else "text.knocks")
    if card.moves == "hunts":
        hunts = say("text.moves_hunts", count=card.steps)
        return f"{hunts} {harm}" if card.wrecks else hunts
    if card.moves == "steered":
        return f"{say('text.moves_steered', count=card.steps)} {harm}"
    return f"{say('text.moves', count=card.steps, way=say(f'way.{card.moves}'))} {harm}"


def _what_conveyor_does(say: Language, card: Card) -> str:
    if is_ring(card):
        return say("text.ring_at_once" if card.leg_up else "text.ring")
    if gain := _gain(say, card):
        return say("text.at_once" if card.leg_up else "text.rides", gain=gain)
    return say("text.conveyor" if all(card.shape.values()) else "text.part_conveyor")


def card_cost(say: Language, card: Card) -> str:
    return say("play.cost", count=card.cost) if card.cost else say("play.free")
