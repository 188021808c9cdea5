"""Cards as they look in a hand and in the gallery."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from html import escape
from typing import get_args

from game.rules.cards import Card, Kind, Mode
from game.rules.events import Handled, Played, Spurred
from game.rules.moves import NOBODY
from game.session.table.feats import Feat, Shown
from ui.drawing.cards import card_picture
from ui.drawing.climbers import figure
from ui.drawing.markup import head, tag
from ui.drawing.units import icon, picture
from ui.text.cards import card_cost, card_line, card_name, card_text
from ui.text.language import Language
from ui.text.wording import Wording

ONE_LINE = 9  # letters
_KINDS = get_args(Kind)


def in_order(cards: Iterable[Card]) -> list[tuple[Card, int]]:
    """Copies are stacked. The order gives away nothing about how the cards came."""
    return sorted(Counter(cards).items(), key=lambda stack: (_KINDS.index(stack[0].kind), stack[0].id))


@lru_cache(maxsize=256)
def card_face(say: Language, card: Card, copies: int = 1, as_trap: bool = False) -> str:
    """A card is as wide as its words, so none is cut. A trap is not played, and so has no cost and no flag."""
    flag = cost = count = ""
    if card.from_behind and not as_trap:
        flag = f'<span class="flag" role="img" aria-label="{escape(say("kind.from_behind"))}">{icon("flag")}</span>'
    if not as_trap:
        label = escape(card_cost(say, card))
        cost = f'<span class="cost cost-{card.cost}" role="img" aria-label="{label}">{card.cost}</span>'
    if copies > 1:
        count = tag("span", f"×{copies}", "copies")
    name, line = tag("b", _folded(card_name(say, card))), tag("small", _folded(card_line(say, card, as_trap)))
    return f'<span class="art">{card_picture(card)}{flag}</span>{name} {line} {cost}{count}'


def card_held_up(wording: Wording, event: Shown) -> str:
    """What an event shows to everybody: a cheer, or a card, with who plays it on whom or with a trap's back."""
    match event:
        case Feat(kind, _, rows):
            return tag("b", wording.say(f"feat.{kind}", count=rows), f"feat {kind}")
        case Spurred(seat, "second_wind", actions):
            words = tag("b", wording.say("feat.second_wind")) + tag("span", wording.say("feat.actions", count=actions))
            return f'<div class="spurred">{head(wording.climbers[seat])}<p>{words}</p>{picture("second-wind")}</div>'
        case Played(seat, card, victim) if victim != NOBODY:
            striker, struck = (figure(wording.climbers[it]) for it in (seat, victim))
            return f"{striker}{whole_card(wording.say, card)}{icon('right')}{struck}"
        case Handled(_, "drew_trap", card):
            return (
                f'<div class="turned">{whole_card(wording.say, card, as_trap=True)}{picture("trap-back", "back")}</div>'
            )
        case Played(_, card) | Handled(_, "offered" | "fetched", card):
            return whole_card(wording.say, card)
    return ""


def gallery(say: Language, stacks: Iterable[tuple[Card, int]], mode: Mode | None = None) -> str:
    """With no mode, each card's text covers both the race and co-op."""
    entries = ""
    for card, copies in stacks:
        as_trap = card.is_trap_in(mode)
        cost = [] if as_trap else [card_cost(say, card)]
        facts = [say(f"kind.{card.kind}"), *cost, say("play.copies", count=copies)]
        facts += [say(f"kind.only_{card.only}")] if card.only else []
        text = card_text(say, card, as_trap)
        if not mode and card.is_trap and card.kind == "event" and not card.text:
            text += f" {say('text.as_trap', text=card_text(say, card, as_trap=True))}"
        entries += (
            f'<li><div aria-hidden="true">{whole_card(say, card, as_trap)}</div>'
            f"<div>{tag('b', card_name(say, card))}{tag('p', text)}{tag('small', ' · '.join(facts))}</div>"
        )
    return f'<ul class="gallery">{entries}</ul>' if entries else tag("p", say("play.empty_hand"))


def whole_card(say: Language, card: Card, as_trap: bool = False) -> str:
    """The red arrow says which way up a card with a shape is laid."""
    arrow = icon("up") if card.cells else ""
    return f'<div class="card {card.kind}">{card_face(say, card, as_trap=as_trap)}{arrow}</div>'


def _folded(text: str) -> str:
    """Break the text into two lines as even as can be, unless it is short."""
    spaces = [index for index, letter in enumerate(text) if letter == " "]
    if len(text) <= ONE_LINE or not spaces:
        return text
    fold = min(spaces, key=lambda index: abs(2 * index + 1 - len(text)))
    return f"{text[:fold]}\n{text[fold + 1 :]}"
