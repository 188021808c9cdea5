"""Cards as they look in a hand and in the gallery."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import get_args

from game.rules.cards import Card, Kind, Mode
from ui.board.cards import card_picture
from ui.core.html import NOTHING, Html, icon, joined, labelled, tag
from ui.core.language import Language
from ui.words.cards import card_cost, card_line, card_name, card_text

ONE_LINE = 9  # letters
SQUARE = 0.5  # em
_KINDS = get_args(Kind)


def in_order(cards: Iterable[Card]) -> list[tuple[Card, int]]:
    """Each kind of card with its number of copies, in an order that tells nothing of how the cards came."""
    return sorted(Counter(cards).items(), key=lambda stack: (_KINDS.index(stack[0].kind), stack[0].id))


@lru_cache(maxsize=256)
def card_face(say: Language, card: Card, copies: int = 1, as_trap: bool = False) -> Html:
    """All that is printed on a card. A trap is not played, and so has no cost and no flag."""
    flag = cost = count = NOTHING
    if card.from_behind and not as_trap:
        flag = labelled(say("kind.from_behind"), icon("flag"), css_class="flag")
    if not as_trap:
        cost = labelled(card_cost(say, card), str(card.cost), css_class=f"cost cost-{card.cost}")
    if copies > 1:
        count = tag("span", f"×{copies}", class_="copies")
    name, line = tag("b", _folded(card_name(say, card))), tag("small", _folded(card_line(say, card, as_trap)))
    return joined(tag("span", card_picture(card), _shape(card), flag, class_="art"), name, " ", line, " ", cost, count)


def gallery(say: Language, stacks: Iterable[tuple[Card, int]], mode: Mode | None = None) -> Html:
    """A list of cards, each with its text. With no mode, the text covers both the race and co-op."""
    entries = []
    for card, copies in stacks:
        as_trap = card.is_trap_in(mode)
        cost = [] if as_trap else [card_cost(say, card)]
        facts = [say(f"kind.{card.kind}"), *cost, say("play.copies", count=copies)]
        facts += [say(f"kind.only_{card.only}")] if card.only else []
        text = card_text(say, card, as_trap)
        if not mode and card.is_trap and card.kind == "event" and not card.text:
            text += f" {say('text.as_trap', text=card_text(say, card, as_trap=True))}"
        words = tag("div", tag("b", card_name(say, card)), tag("p", text), tag("small", " · ".join(facts)))
        entries.append(tag("li", tag("div", whole_card(say, card, as_trap), aria_hidden=True), words))
    return tag("ul", *entries, class_="gallery") if entries else tag("p", say("play.empty_hand"))


def whole_card(say: Language, card: Card, as_trap: bool = False) -> Html:
    """A card that is only looked at. One with a shape has a red arrow, which says which way up it is laid."""
    return tag(
        "div", card_face(say, card, as_trap=as_trap), icon("up") if card.cells else "", class_=f"card {card.kind}"
    )


def _shape(card: Card) -> Html:
    """The squares that the card takes up. Pictures differ in scale, but these are of one size on every card."""
    if not card.shape:
        return NOTHING
    squares = "".join([f"M{x} {card.height - 1 - y}h1v1h-1z" for x, y in card.shape])
    size = {"width": f"{card.width * SQUARE:g}em", "height": f"{card.height * SQUARE:g}em"}
    box = f"0 0 {card.width} {card.height}"
    return tag("svg", tag("path", d=squares), class_="shape", viewBox=box, aria_hidden=True, **size)


def _folded(text: str) -> str:
    """Break the text into two lines as even as can be, unless it is short."""
    spaces = [index for index, letter in enumerate(text) if letter == " "]
    if len(text) <= ONE_LINE or not spaces:
        return text
    fold = min(spaces, key=lambda index: abs(2 * index + 1 - len(text)))
    return f"{text[:fold]}\n{text[fold + 1 :]}"
