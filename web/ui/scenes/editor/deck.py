"""The editor's page of the whole deck."""

from game.rules.cards import Card
from game.rules.deck import PLAYER_COUNTS, Deck
from ui.commands.editor import AddCard, DownloadDeck, OpenCard, OpenCliff, OpenTryout, PlayWithDeck, ShareDeck
from ui.drawing.faces import card_face
from ui.drawing.markup import Button, Html, buttons_html, classes, group, sends, tag
from ui.drawing.terrain import cliff_thumbnail
from ui.drawing.units import icon
from ui.scenes.editor.fields import Fields
from ui.text.language import Language


def deck_form(say: Language, deck: Deck) -> Fields:
    form = Fields(say)
    form.text("name", deck.name)
    form.html += Button(OpenCliff(), say("editor.open_cliff"), "", icon("pencil")).html
    form.html += tag("h3", say("play.cards_tab"))
    cards = "".join(_card_button(say, card, place) for place, card in enumerate(deck.cards.values()))
    add = Button(AddCard(), say("editor.add"), "add", icon("more")).html
    form.html += f'<div class="deck-cards">{add}{cards}</div>'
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
    return buttons_html(Button(OpenTryout(), say("editor.try")), Button(PlayWithDeck(), say("editor.play"), "main"))


def _card_button(say: Language, card: Card, place: int) -> Html:
    css_class = classes("card", card.kind, idle=not card.count)
    start = f'<button type="button" class="{css_class}" {sends(OpenCard(place))}>'
    return f"{start}{card_face(say, card)}{tag('span', f'×{card.count}', 'copies')}</button>"
