"""The rules, and the gallery of a deck's cards."""

from game.rules.deck import Deck
from ui.hand import gallery, in_order
from ui.language import Language
from ui.markup import button, tag


def rules_sheet(say: Language, deck: Deck, with_cards: bool) -> str:
    tabs = button("rules", say("table.rules_tab"), css_class="main" * (not with_cards))
    tabs += button("gallery", say("table.cards_tab"), css_class="main" * with_cards)
    if with_cards:
        body = gallery(say, [(card, card.count) for card, _ in in_order(deck.cards.values())])
    else:
        body = "".join(
            tag("h3", heading) + "".join(tag("p", text.format(rounds=deck.rounds)) for text in paragraphs)
            for heading, *paragraphs in say.catalogue["rules"].values()
        )
    return f'<div class="row">{tabs}</div>{body}'
