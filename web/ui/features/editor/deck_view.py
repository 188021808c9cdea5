"""The form of the whole deck."""

from game.rules.cards import Card
from game.rules.deck import PLAYER_COUNTS, Deck
from ui.board.faces import card_face
from ui.board.terrain import cliff_thumbnail
from ui.core.buttons import Button, button, group
from ui.core.html import Html, classes, icon, joined, tag
from ui.core.language import Language
from ui.features.editor.commands import AddCard, DownloadDeck, OpenCard, OpenCliff, OpenTryout, PlayWithDeck, ShareDeck
from ui.features.editor.fields import Fields


def deck_form(say: Language, deck: Deck) -> Fields:
    form = Fields(say)
    form.text("name", deck.name)
    form.html += Button(OpenCliff(), say("editor.open_cliff"), "", icon("pencil"))
    form.html += tag("h3", say("play.cards_tab"))
    cards = [_card_button(say, card, place) for place, card in enumerate(deck.cards.values())]
    add = Button(AddCard(), say("editor.add"), "add", icon("more"))
    form.html += group("deck-cards", add, *cards)
    form.switch("handholds", deck.has_handholds)
    form.number("bananas", deck.bananas)
    form.number("chests", deck.chests)
    form.number("second_wind", deck.second_wind)
    form.html += tag("small", say("editor.second_wind_note"))
    form.number("rain", deck.rain)
    form.html += tag("small", say("editor.rain_note"))
    form.number("rounds", deck.rounds)
    form.html += group(
        "links",
        Button(DownloadDeck(), say("page.save_file"), "quiet", icon("download")),
        Button(ShareDeck(), say("page.share"), "quiet", icon("send")),
    )
    return form


def deck_preview(say: Language, deck: Deck, cliff: list[str]) -> Html:
    race, coop = (len(deck.copies(mode)) for mode in PLAYER_COUNTS)
    return cliff_thumbnail("", tuple(cliff)) + tag("p", say("editor.totals", race=race, coop=coop))


def deck_foot(say: Language) -> Html:
    return joined(Button(OpenTryout(), say("editor.try")), Button(PlayWithDeck(), say("editor.play"), "main"))


def _card_button(say: Language, card: Card, place: int) -> Html:
    css_class = classes("card", card.kind, idle=not card.count)
    return button(
        OpenCard(place), card_face(say, card), tag("span", f"×{card.count}", class_="copies"), class_=css_class
    )
